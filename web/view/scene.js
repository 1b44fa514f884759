import * as check from '../core/check.js';
import { handleOf, World } from '../core/world.js';
import { WORLD_CHECKS } from '../core/world-fields.js';
import { DrawingStage } from './drawing-stage.js';
import { FrameLoop } from './frame-loop.js';
import { LayerStage } from './layer-stage.js';
import { Looks } from './looks.js';
import { Pointer } from './pointer.js';
import { Population } from './population.js';
import { readOptions, SCENE_DEFAULTS, STYLE_CHECKS } from './settings.js';

/** @import { HitEvent, Point } from '../core/types.js' */
/** @import { Settings } from './settings.js' */
/** @import { CircleStyle, SceneOptions } from './types.js' */

const ROOM_IN_RADII = 2.2;
/** px. */
const MOST_ROOM = 200;

/** While they are set, these options take the speeds out of their range. */
const SPEED_CHANGERS = ['gravity', 'damping', 'restitution', 'friction'];

/** With the size, these options decide whether the circles have room. */
const ROOM_OPTIONS = ['radius', 'collisions', 'edges'];
/** A deep pile rests with slight overlaps. A change may multiply the deepest by this before the pile is disturbed. */
const PILE_SLACK = 2;

/** @param {unknown} a @param {unknown} b */
const isSameList = (a, b) =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => item === b[i]);

/** @param {World} world @param {HitEvent} hit */
const hasLostBody = (world, { a, b }) => !world.has(a) || (b !== null && !world.has(b));

/** A world that is drawn in a page, and runs while it is seen. */
export class Scene {
  #world;
  #stage;
  #loop;
  #pointer;
  #population;
  #looks;
  #defaults;
  #settings;
  #life = new AbortController();
  /** What the world was last given: nothing, until a hidden host is shown. @type {{ width: number, height: number } | undefined} */
  #size;
  /** Whether the picture lags behind the world. */
  #stale = false;

  /**
   * @param {Element} host An HTML element to fill, behind its children; or an <svg> whose own circles are to move.
   * @param {SceneOptions} [options]
   */
  constructor(host, options = {}) {
    const isDrawing = host?.localName === 'svg';
    if (!isDrawing && (host?.namespaceURI !== 'http://www.w3.org/1999/xhtml' || host.localName === 'canvas')) {
      check.refuse(TypeError, 'Scene: host', 'an <svg>, or an HTML element such as a <div>', host);
    }
    this.#defaults = isDrawing ? { ...SCENE_DEFAULTS, links: 0 } : SCENE_DEFAULTS;
    this.#settings = { ...this.#defaults, ...readOptions(options, this.#defaults, 'Scene') };
    const world = new World({ seed: this.#settings.seed });
    const stage = isDrawing
      ? new DrawingStage(/** @type {SVGSVGElement} */ (host), world)
      : new LayerStage(/** @type {HTMLElement} */ (host), () => this.#apply({}));
    this.#world = world;
    this.#stage = stage;
    this.#looks = new Looks(world);
    this.#population = new Population(world, stage instanceof DrawingStage ? stage.ids : []);
    this.#loop = new FrameLoop(stage.box, (dt) => this.#frame(dt), this.#life.signal);
    this.#pointer = new Pointer(world, stage, () => this.#loop.wake());
    handleOf(world).onChange = () => this.#invalidate();
    handleOf(world).onSet = (id) => this.#looks.forget(id);
    this.#apply(this.#settings);
  }

  /** Its world. Changes made to it are drawn, and wake the scene. */
  get world() {
    return this.#world;
  }

  /** Whether `pause()` has stopped it. */
  get paused() {
    return this.#loop.paused;
  }

  /** Changes the options that are given, without restarting. @param {SceneOptions} options */
  configure(options) {
    const call = 'scene.configure';
    handleOf(this.#world).address(call);
    const given = Object.entries(readOptions(options, this.#defaults, call));
    const current = /** @type {Record<string, unknown>} */ (this.#settings);
    // A range that is given again must not deal out the radii or the speeds afresh.
    const changes = given.filter(([name, value]) => !isSameList(value, current[name]));
    this.#settings = { ...this.#settings, ...Object.fromEntries(changes) };
    if (changes.some(([name]) => SPEED_CHANGERS.includes(name))) this.#population.unsettle();
    this.#apply(Object.fromEntries(changes));
  }

  /** @param {Partial<Settings>} changes */
  #apply(changes) {
    const settings = this.#settings;
    const ownsCircles = this.#stage instanceof LayerStage;
    const size = this.#changedSize(ownsCircles);
    const roomChanged = Boolean(size) || ROOM_OPTIONS.some((name) => name in changes);
    // A scene's first circles are either spawned apart, or drawn where their author put them.
    const mayOverlap = roomChanged && Boolean(this.#size);
    const tolerance = mayOverlap ? PILE_SLACK * handleOf(this.#world).deepestOverlap() : 0;

    const rules = Object.entries(changes).filter(([name]) => name in WORLD_CHECKS);
    if (rules.length) this.#world.configure(Object.fromEntries(rules));
    if (size) this.#resize(size, ownsCircles);
    if (changes.speed) this.#population.setSpeeds(settings.speed);
    if (ownsCircles) {
      if (changes.colors) this.#looks.setPalette(settings.colors);
      if (changes.radius) this.#population.setRadii(settings.radius);
      if (mayOverlap) this.#population.separate(settings, tolerance);
      if (this.#size && (roomChanged || 'count' in changes || 'density' in changes)) this.#population.recount(settings);
    } else if (mayOverlap) {
      handleOf(this.#world).separate(tolerance, []);
    }
    this.#pointer.setMode(settings.pointer);
    this.#loop.maxFps = settings.maxFps;
    this.#loop.respectsReducedMotion = settings.reducedMotion === 'pause';
    this.#draw();
    this.#loop.wake();
  }

  /** Returns the size that the world should have, if it has another now. @param {boolean} ownsCircles */
  #changedSize(ownsCircles) {
    // A host that folds shut would press the circles into a line, so the world keeps room for the largest.
    const least = ownsCircles ? Math.min(ROOM_IN_RADII * this.#settings.radius[1], MOST_ROOM) : 0;
    /** A side of 0 has not been laid out yet, and stays 0. @param {number} side */
    const roomy = (side) => (side === 0 ? 0 : Math.max(side, least));
    const { width = roomy(this.#stage.size.width), height = roomy(this.#stage.size.height) } = this.#settings;
    const isSame = width === this.#size?.width && height === this.#size.height;
    return width && height && !isSame ? { width, height } : undefined;
  }

  /** @param {{ width: number, height: number }} size @param {boolean} stretch Whether the circles follow. */
  #resize(size, stretch) {
    const before = this.#size;
    this.#size = size;
    this.#world.configure(size);
    if (stretch && before) this.#population.stretch(size.width / before.width, size.height / before.height);
  }

  /** A scene that is not running is redrawn once the script that changed it is done, with no frame. */
  #invalidate() {
    this.#loop.wake();
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      if (this.#stale && !this.#loop.active) this.#draw();
    });
  }

  #draw() {
    this.#stale = false;
    if (this.#life.signal.aborted) return;
    const hub = this.#loop.active ? this.#pointer.hub : undefined;
    try {
      this.#stage.draw({ world: this.#world, looks: this.#looks, settings: this.#settings, hub });
    } catch (error) {
      // Too many links would fail in every frame, so they are turned off.
      if (!this.#settings.links) throw error;
      console.error(/** @type {Error} */ (error).message);
      this.#settings.links = 0;
      this.#draw();
    }
  }

  /** Gives whether another frame is needed. @param {number} dt */
  #frame(dt) {
    if (!this.#size) return false;
    const world = this.#world;
    const start = performance.now();
    const pushed = this.#pointer.act(dt);
    this.#population.settle(this.#settings, pushed, dt);
    world.step(dt);
    const stepped = performance.now();
    this.#draw();
    const frame = { dt, stepMs: stepped - start, drawMs: performance.now() - stepped };

    // Any listener may dispose of the scene, or remove a body that a later hit names.
    const { signal } = this.#life;
    for (const detail of world.events()) {
      if (signal.aborted) break;
      if (detail.type === 'hit' && hasLostBody(world, detail)) continue;
      this.#stage.host.dispatchEvent(
        new CustomEvent(`carom-${detail.type}`, { detail, bubbles: true, composed: true }),
      );
    }
    if (!signal.aborted) this.#settings.onFrame?.(frame);
    return !signal.aborted && (pushed || this.#stale || !world.resting);
  }

  /**
   * Styles one circle, on top of what it was given before. Null goes back to its plain look.
   * @param {number} id
   * @param {CircleStyle | null} style
   */
  style(id, style) {
    const call = 'scene.style';
    handleOf(this.#world).body(id, call);
    const checked = style === null ? null : Object.entries(check.options(STYLE_CHECKS, style, call));
    this.#looks.setStyle(id, checked && Object.fromEntries(checked.filter(([, value]) => value !== null)));
    this.#invalidate();
  }

  /**
   * The element that shows a body, if there is one.
   * @param {number} id
   * @returns {SVGElement | undefined}
   */
  element(id) {
    if (this.#stale && !this.#stage.element(id)) this.#draw();
    return this.#stage.element(id);
  }

  /**
   * Where a point of the window, such as an event's clientX and clientY, is in the world. Undefined while the
   * scene is not shown.
   * @param {Point} client
   * @returns {Point | undefined}
   */
  toWorld(client) {
    const place = this.#stage.toWorld(check.point(client, 'scene.toWorld: point'));
    return place && { x: place.x, y: place.y };
  }

  play() {
    this.#loop.paused = false;
    this.#loop.wake();
  }

  /** Holds until `play()`, whatever else happens. */
  pause() {
    this.#loop.paused = true;
    this.#loop.wake();
    if (this.#stale) this.#draw();
  }

  /** Stops it, frees its world, and leaves the host as it was found. */
  dispose() {
    if (this.#life.signal.aborted) return;
    this.#life.abort();
    this.#pointer.setMode('none');
    this.#stage.dispose();
    this.#world.dispose();
  }
}

import * as check from '../core/check.js';
import { handleOf, World } from '../core/world.js';
import { paint } from './colors.js';
import { Figures } from './figures.js';
import { FrameLoop } from './frame-loop.js';
import { DrawingHost } from './hosts/drawing-host.js';
import { LayerHost } from './hosts/layer-host.js';
import { Looks } from './looks.js';
import { DEFAULTS, readOptions } from './options.js';
import { Picture } from './picture.js';
import { Pointer } from './pointer.js';
import { Simulation } from './simulation/simulation.js';

/** @import { Point } from '../core/types.js' */
/** @import { Host } from './interfaces.js' */
/** @import { SceneOptions, Settings } from './options.js' */
/** @import { Driver } from './simulation/simulation.js' */
/** @import { CircleStyle, Pose } from './types.js' */

/**
 * What a scene knows of its world's ids, and a snapshot does not.
 * @typedef {object} ViewState
 * @property {Map<number, CircleStyle>} looks
 * @property {Map<number, CircleStyle>} figures
 * @property {number[]} ownIds
 */

const STYLE_CHECKS = { fill: paint, stroke: paint, strokeWidth: check.length, opacity: check.fraction };

/** A world that is drawn in a page, and runs while it is seen. */
export class Scene {
  #simulation;
  /** @type {Host} */
  #host;
  #loop;
  #pointer;
  #looks;
  #figures;
  #defaults;
  #life = new AbortController();
  /** Whether the world has changed since it was drawn. */
  #stale = false;
  /** By the bytes of the snapshot that each goes with. @type {WeakMap<object, ViewState>} */
  #savedStates = new WeakMap();

  /**
   * @param {Element} host An HTML element to fill, behind its children; or an <svg> whose own circles are to move.
   * @param {SceneOptions} [options]
   */
  constructor(host, options = {}) {
    const isDrawing = host?.localName === 'svg';
    if (!isDrawing && (host?.namespaceURI !== 'http://www.w3.org/1999/xhtml' || host.localName === 'canvas')) {
      check.refuse(TypeError, 'Scene: host', 'an <svg>, or an HTML element such as a <div>', host);
    }
    this.#defaults = isDrawing ? { ...DEFAULTS, links: 0 } : DEFAULTS;
    const settings = { ...this.#defaults, ...readOptions(options, this.#defaults, 'Scene') };
    const world = new World({ seed: settings.seed });
    this.#host = isDrawing
      ? new DrawingHost(/** @type {SVGSVGElement} */ (host), world)
      : new LayerHost(/** @type {HTMLElement} */ (host), () => this.#apply({}));
    this.#simulation = new Simulation(world, settings, this.#driver(), this.#host.adopted);
    this.#looks = new Looks(world);
    this.#figures = new Figures(world);
    const callbacks = { onFrame: this.#frame.bind(this), onHalt: this.#halt.bind(this) };
    this.#loop = new FrameLoop(this.#host.box, callbacks, this.#life.signal);
    this.#pointer = new Pointer(world, this.#host, () => this.#loop.wake());
    handleOf(world).onChange = () => this.#invalidate();
    handleOf(world).onSet = (id) => {
      this.#looks.forget(id);
      this.#figures.forget(id);
    };
    handleOf(world).onSave = (bytes) => this.#save(bytes);
    handleOf(world).onRestore = (bytes) => this.#restore(this.#savedStates.get(bytes));
    this.#apply(settings);
  }

  /** @param {Uint8Array} bytes */
  #save(bytes) {
    const snapshot = this.#pointer.withoutDrag(bytes);
    this.#savedStates.set(snapshot, {
      looks: this.#looks.styles,
      figures: this.#figures.styles,
      ownIds: this.#simulation.ownIds,
    });
    return snapshot;
  }

  /** @param {Partial<ViewState>} [state] It is unknown unless this scene saved the snapshot. */
  #restore({ looks = this.#looks.styles, figures = this.#figures.styles, ownIds } = {}) {
    this.#looks.restore(looks);
    this.#figures.restore(figures);
    this.#simulation.restore(ownIds);
    this.#pointer.forgetDrag();
    this.#simulation.apply({}, this.#host.size);
  }

  /** Connects the simulation to the page. @returns {Driver} */
  #driver() {
    return {
      isRunning: () => this.#loop.active,
      isPushing: () => this.#pointer.isActing,
      push: (dt, progress) => this.#pointer.act(dt, progress),
      beforeStep: (step) => {
        // An error is reported as a listener's is. The step goes on, so that no screen takes a different number.
        try {
          this.#simulation.settings.onStep?.(step);
        } catch (error) {
          reportError(error);
        }
      },
      onEvent: (detail) => {
        const event = new CustomEvent(`carom-${detail.type}`, { detail, bubbles: true, composed: true });
        this.#host.target.dispatchEvent(event);
      },
    };
  }

  /** Its world. Changes made to it are drawn, and wake the scene. @returns {World} */
  get world() {
    return this.#simulation.world;
  }

  /** Whether `pause()` has stopped it. */
  get paused() {
    return this.#loop.paused;
  }

  get #disposed() {
    return this.#life.signal.aborted;
  }

  /** Changes the options that are given, without restarting. @param {SceneOptions} options */
  configure(options) {
    const call = 'scene.configure';
    handleOf(this.world).address(call);
    this.#apply(this.#simulation.accept(readOptions(options, this.#defaults, call)));
  }

  /** @param {Partial<Settings>} changes */
  #apply(changes) {
    const { settings } = this.#simulation;
    this.#simulation.apply(changes, this.#host.size);
    if (changes.colors && !this.#host.adopted) this.#looks.setPalette(settings.colors);
    this.#pointer.setMode(settings.pointer);
    this.#loop.maxFps = settings.maxFps;
    this.#loop.respectsReducedMotion = settings.reducedMotion === 'pause';
    this.#draw();
    this.#loop.wake();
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

  /** When frames stop, the picture must not stay in the middle of a step. */
  #halt() {
    if (this.#simulation.fraction === 1) return;
    this.#simulation.catchUp();
    this.#invalidate();
  }

  #draw() {
    this.#stale = false;
    if (this.#disposed) return;
    const simulation = this.#simulation;
    const isRunning = this.#loop.active;
    if (!isRunning) simulation.catchUp();
    try {
      this.#host.draw(new Picture(simulation, this.#looks, this.#figures, isRunning ? this.#pointer.hub : undefined));
    } catch (error) {
      // Too many links would fail in every frame, so they are turned off.
      if (!simulation.settings.links) throw error;
      console.error(/** @type {Error} */ (error).message);
      simulation.accept({ links: 0 });
      this.#draw();
    }
  }

  /** Gives whether another frame is needed. @param {number} interval The seconds since the last. */
  #frame(interval) {
    const simulation = this.#simulation;
    if (!simulation.hasSize) return false;
    const start = performance.now();
    this.#pointer.beginFrame();
    const dt = simulation.advance(interval);
    const stepped = performance.now();
    this.#draw();
    const frame = { dt, stepMs: stepped - start, drawMs: performance.now() - stepped };
    simulation.reportEvents();
    if (!this.#disposed) simulation.settings.onFrame?.(frame);
    return !this.#disposed && (this.#stale || simulation.needsFrames);
  }

  /**
   * Styles a circle, an outline or a joint, on top of what it was given before. Null gives a circle back its plain
   * look, and hides the others.
   * @param {number} id
   * @param {CircleStyle | null} style
   */
  style(id, style) {
    const call = 'scene.style';
    const { world } = this;
    handleOf(world).address(call);
    const isFigure = world.hasJoint(id) || world.get(handleOf(world).body(id, call)).outline;
    const checked = style === null ? null : Object.entries(check.options(STYLE_CHECKS, style, call));
    const known = checked && Object.fromEntries(checked.filter(([, value]) => value !== null));
    (isFigure ? this.#figures : this.#looks).setStyle(id, known);
    this.#invalidate();
  }

  /**
   * The element that shows a body or a joint, if there is one.
   * @param {number} id
   * @returns {SVGElement | undefined}
   */
  element(id) {
    if (this.#stale && !this.#host.element(id)) this.#draw();
    return this.#host.element(id);
  }

  /**
   * Where a body is in the picture. With a fixed step, that can be up to one step behind the world.
   * @param {number} id
   * @returns {Pose}
   */
  pose(id) {
    const handle = handleOf(this.world);
    return handle.poseAt(this.#simulation.fraction, handle.body(id, 'scene.pose'));
  }

  /**
   * Where a point of the window, such as an event's clientX and clientY, is in the world. Undefined while the
   * scene is not shown.
   * @param {Point} client
   * @returns {Point | undefined}
   */
  toWorld(client) {
    const place = this.#host.toWorld(check.point(client, 'scene.toWorld: point'));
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
    if (this.#disposed) return;
    this.#life.abort();
    this.#pointer.setMode('none');
    this.#host.dispose();
    this.#simulation.dispose();
  }
}

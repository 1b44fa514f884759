import * as check from '../core/check.js';
import { markSelf, seeThroughProxies } from '../core/proxies.js';
import { handleOf, World } from '../core/world.js';
import { TOO_MANY_PAIRS_CAUSE } from '../core/world-handle.js';
import { Choices } from './choices.js';
import { windowOf } from './dom.js';
import { Figures } from './figures.js';
import { FrameLoop } from './frame-loop.js';
import { checkHost } from './hosts/hosts.js';
import { Looks, PAINT_OPTIONS } from './looks.js';
import { DEFAULTS } from './options.js';
import { Page } from './page.js';
import { hasSwings, Picture } from './picture.js';
import { Pointer } from './pointer.js';
import { PointerEffects } from './pointer-effects.js';
import { paintedIds } from './renderers/svg-paint.js';
import { Simulation } from './simulation/simulation.js';
import { StillPicture } from './still-picture.js';
import { readStyle } from './styles.js';

/** @import { Point } from '../core/types.js' */
/** @import { SceneOptions, Settings } from './options.js' */
/** @import { Driver } from './simulation/simulation.js' */
/** @import { CircleStyle, Pose } from './types.js' */
/** @import { ViewState } from './view-state.js' */

/** @type {check.Check<Element>} */
const checkElement = (value, name) =>
  value?.nodeType === 1 ? value : check.refuse(TypeError, name, 'an element', value);

/** A world that is drawn in a page, and runs while it is seen. */
export class Scene {
  #simulation;
  #page;
  #loop;
  #pointer;
  #effects;
  #looks;
  #figures;
  #still;
  /** The window that it listens in, and the means to stop that. @type {{ view?: Window, listening?: AbortController }} */
  #binding = {};
  #disposed = false;
  /** Whether the world has changed since it was drawn. */
  #stale = false;
  #choices = new Choices();
  /** The seconds for which it has run. */
  #time = 0;
  /** The message of the error that the last drawing ended in. */
  #drawingError = '';
  /** By the bytes of the snapshot that each goes with. @type {WeakMap<object, ViewState>} */
  #savedStates = new WeakMap();

  static {
    seeThroughProxies(Scene);
  }

  /**
   * @param {Element} host An HTML element to fill, behind its children; or an <svg> whose own shapes are to move.
   * @param {SceneOptions} [options]
   */
  constructor(host, options = {}) {
    const settings = { ...DEFAULTS, ...this.#choices.take(options, 'Scene') };
    checkHost(host, settings);
    markSelf(this);
    const world = new World({ seed: settings.seed });
    const page = new Page(host, world, { onChange: () => this.#followPage(), redraw: () => this.#invalidate() });
    this.#page = page;
    this.#simulation = new Simulation(world, settings, this.#driver(), Boolean(page.host.drawing));
    const { entries } = page.bodies;
    // The circle of an attached element is drawn only if it has a style.
    this.#looks = new Looks(
      world,
      (id, isStyled) => (isStyled ? entries.isElement(id) : entries.ofBody(id).length > 0),
      () => this.#invalidate(),
    );
    this.#figures = new Figures(world);
    this.#still = new StillPicture(world, () => this.#wantsStillPicture);
    this.#loop = new FrameLoop({ onFrame: this.#frame.bind(this), onHalt: this.#halt.bind(this) });
    this.#effects = new PointerEffects(this.#simulation);
    this.#pointer = new Pointer(world, page, this.#loop, this.#effects);
    handleOf(world).onChange = () => {
      this.#still.noteChange();
      this.#invalidate();
    };
    handleOf(world).onSet = (id, fields) => {
      if ('container' in fields || 'sensor' in fields) this.#looks.forget(id);
      this.#figures.forget(id);
    };
    handleOf(world).onSave = (bytes) => this.#save(bytes);
    handleOf(world).onRestore = (bytes) => this.#restore(this.#savedStates.get(bytes));
    this.#bind();
    page.scan(settings);
    this.#apply(settings);
    page.warnIfNothingMoves(settings);
  }

  /** Listens in the host's window, which changes if the host is moved to an iframe. */
  #bind() {
    const { host } = this.#page;
    const view = windowOf(host.target);
    if (view === this.#binding.view) return;
    this.#binding.listening?.abort();
    const listening = new AbortController();
    this.#binding = { view, listening };
    this.#loop.listen(host.box, listening.signal);
    this.#page.listen(listening.signal);
    this.#pointer.listen();
  }

  /** Takes in what has changed in the page. */
  #followPage() {
    if (this.#disposed || !this.#page.hasChanged) return;
    this.#bind();
    if (this.#page.scan(this.#simulation.settings)) this.#apply({});
  }

  /** @param {Uint8Array} bytes */
  #save(bytes) {
    const snapshot = this.#pointer.withoutDrag(bytes);
    this.#savedStates.set(snapshot, {
      looks: this.#looks.styles,
      figures: this.#figures.styles,
      balls: this.#simulation.saveBalls(),
      elements: this.#page.bodies.entries.save(),
    });
    return snapshot;
  }

  /** @param {Partial<ViewState>} [state] It is unknown unless this scene saved the snapshot. */
  #restore({ looks = this.#looks.styles, figures = this.#figures.styles, balls, elements } = {}) {
    const { entries } = this.#page.bodies;
    entries.restore(elements);
    this.#page.invalidate();
    this.#looks.restore(looks);
    this.#figures.restore(figures);
    this.#simulation.restore(balls, entries.idsOf('ball', 'circle'));
    this.#pointer.forgetDrag();
    this.#fit({});
  }

  /** Brings the world into line with the settings and the page. @param {Partial<Settings>} changes */
  #fit(changes) {
    const page = this.#page;
    this.#simulation.apply(changes, page.host.size, (isResized) => {
      if (isResized) page.invalidate();
      return page.read(this.#simulation.settings);
    });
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
        this.#page.host.target.dispatchEvent(event);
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

  /** Changes the options that are given, without restarting. @param {SceneOptions} options */
  configure(options) {
    const call = 'scene.configure';
    handleOf(this.world).address(call);
    const changes = this.#simulation.accept(this.#choices.take(options, call));
    if ('balls' in changes || 'obstacles' in changes) {
      this.#page.invalidate();
      this.#page.scan(this.#simulation.settings);
    }
    this.#apply(changes);
  }

  /** @param {Partial<Settings>} changes */
  #apply(changes) {
    const links = this.#page.replacesCircles(this.#simulation.settings) ? 0 : DEFAULTS.links;
    if (this.#choices.chosen('links') === undefined) this.#simulation.accept({ links });
    const { settings } = this.#simulation;
    this.#loop.respectsReducedMotion = settings.reducedMotion === 'pause';
    if (!this.#loop.isStilled) this.#still.release();
    this.#fit(changes);
    if (PAINT_OPTIONS.some((name) => name in changes)) this.#looks.configure(settings);
    this.#pointer.configure(settings);
    this.#loop.maxFps = settings.maxFps;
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

  /** When frames stop, the picture must not stay in the middle of a step, nor in mid-air if that is for good. */
  #halt() {
    this.#still.settleSoon();
    if (this.#simulation.fraction === 1) return;
    this.#simulation.catchUp();
    this.#invalidate();
  }

  /** A world with `onStep` has forces of the script's own, so only the script can tell where it would come to rest. */
  get #wantsStillPicture() {
    const { hasSize, settings } = this.#simulation;
    const isStilled = this.#loop.isStilled && !this.#loop.paused && !this.#disposed;
    return isStilled && hasSize && !settings.onStep;
  }

  #draw() {
    this.#stale = false;
    if (this.#disposed) return;
    const simulation = this.#simulation;
    const isRunning = this.#loop.active;
    if (!isRunning) simulation.catchUp();
    const pointing = isRunning && { hub: this.#effects.hubAt(this.#pointer.hover), swell: this.#effects.swell };
    const moment = { time: this.#time, obstacles: this.#page.obstacles, ...pointing };
    try {
      this.#page.draw(new Picture(simulation, this.#looks, this.#figures, moment));
      this.#drawingError = '';
    } catch (error) {
      this.#reportDrawingError(/** @type {Error} */ (error));
    }
  }

  /** @param {Error} error */
  #reportDrawingError(error) {
    if (error.message?.includes(TOO_MANY_PAIRS_CAUSE) && this.#simulation.settings.links) {
      // Too many links would fail in every frame, so they are turned off.
      console.error(`${error.message}. The scene has set links to 0.`);
      this.#simulation.accept(this.#choices.take({ links: 0 }, 'Scene'));
      this.#draw();
    } else if (`${error}` !== this.#drawingError) {
      this.#drawingError = `${error}`;
      reportError(error);
    }
  }

  /**
   * No time passes in the first frame. If the picture is current, no `onStep` can change it and another frame will
   * follow, then a step and a drawing would only hold up the page's first paint.
   */
  get #showsItsStart() {
    const { needsFrames, settings } = this.#simulation;
    return this.#time === 0 && !this.#stale && !settings.onStep && needsFrames;
  }

  /** Gives whether another frame is needed. @param {number} interval The seconds since the last. */
  #frame(interval) {
    const simulation = this.#simulation;
    if (!simulation.hasSize) return false;
    this.#still.release();
    this.#page.poll();
    const start = performance.now();
    this.#time += interval;
    this.#pointer.beginFrame(interval);
    const isRepeat = this.#showsItsStart;
    const dt = isRepeat ? 0 : simulation.advance(interval);
    const stepped = performance.now();
    if (!isRepeat) this.#draw();
    const frame = { dt, stepMs: stepped - start, drawMs: performance.now() - stepped };
    simulation.reportEvents();
    if (!this.#disposed) simulation.settings.onFrame?.(frame);
    if (this.#disposed) return false;
    return this.#stale || simulation.needsFrames || this.#effects.needsFrames || hasSwings(simulation.settings);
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
    const isElement = this.#page.bodies.entries.isElement(id);
    const isFigure = world.hasJoint(id) || (world.get(handleOf(world).body(id, call)).outline && !isElement);
    const known = style === null ? null : readStyle(style, call);
    if ((isFigure || isElement) && known && ('scale' in known || 'image' in known)) {
      const kind = isElement ? 'an element, which CSS can style' : 'an outline or a joint';
      throw new RangeError(`${call}: scale and image are for the circles that a scene draws, and ${id} is ${kind}`);
    }
    (isFigure ? this.#figures : this.#looks).setStyle(id, known);
    this.#invalidate();
  }

  /**
   * The element that shows a body or a joint, if there is one.
   * @template {SVGElement | HTMLElement} [Kind=SVGElement] Give this if you know that it is one of the page's own.
   * @param {number} id
   * @returns {Kind | undefined}
   */
  element(id) {
    const find = () => this.#page.bodies.entries.ofBody(id)[0]?.element ?? this.#page.host.element(id);
    if (this.#stale && !find()) this.#draw();
    return /** @type {Kind | undefined} */ (find());
  }

  /**
   * The body of an element, or of the nearest element around it that has one.
   * @param {Element | EventTarget | null} element
   * @returns {number | undefined}
   */
  idOf(element) {
    const call = 'scene.idOf';
    handleOf(this.world).address(call);
    if (element === null) return undefined;
    const checked = checkElement(element, `${call}: element`);
    const page = this.#page;
    const painted = paintedIds.get(checked);
    if (painted) return page.host.element(painted) === checked ? painted : undefined;
    // The element may have only just arrived.
    if (!page.bodies.idOf(checked) && page.hasChanged) {
      page.hurry();
      this.#followPage();
    }
    return page.bodies.idOf(checked);
  }

  /**
   * Has an element follow a body. Null lets go of the body's elements, and puts them back.
   * @param {number} id
   * @param {Element | null} element
   */
  attach(id, element) {
    const call = 'scene.attach';
    handleOf(this.world).body(id, call);
    if (element !== null && checkElement(element, `${call}: element`).contains(this.#page.host.target)) {
      throw new RangeError(`${call}: element must not be the scene's host, or have it inside`);
    }
    const before = element && this.#page.bodies.idOf(element);
    this.#page.attach(id, element);
    for (const changed of [id, before ?? 0]) this.#looks.forget(changed);
    this.#invalidate();
  }

  /**
   * Where a body is in the picture. With a fixed step, that can be up to one step behind the world.
   * @param {number} id
   * @returns {Pose}
   */
  pose(id) {
    const handle = handleOf(this.world);
    return /** @type {Pose} */ (handle.poseAt(this.#simulation.fraction, handle.body(id, 'scene.pose')));
  }

  /**
   * Where a point of the window, such as an event's clientX and clientY, is in the world. Undefined while the
   * scene is not shown.
   * @param {Point} client
   * @returns {Point | undefined}
   */
  toWorld(client) {
    const point = check.point(client, 'scene.toWorld: point');
    const place = this.#disposed ? undefined : this.#page.windowToWorld()?.transformPoint(point);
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
    this.#disposed = true;
    this.#loop.stop();
    this.#binding.listening?.abort();
    this.#pointer.configure(DEFAULTS);
    this.#looks.dispose();
    this.#still.cancel();
    this.#page.dispose();
    this.#simulation.dispose();
  }
}

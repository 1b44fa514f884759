/** Follows the mouse or a finger over a scene, whatever lies on top of it, and acts on its world. */
import { World } from '../core/world.js';
import { windowOf } from './dom.js';
import { Gesture, hasStrayed, isMeantForScene } from './gesture.js';
import { HOVER_MODES, hasMode, PRESS_MODES } from './modes.js';

/** @import { Point } from '../core/types.js' */
/** @import { Settings } from './options.js' */
/** @import { Page } from './page.js' */
/** @import { PointerEffects } from './pointer-effects.js' */

/** Screen px around a finger within which it can take hold of a circle. */
const FINGER = 12;
/** s. A dragged circle trails by this, which evens out pointer events that do not keep time with frames. */
const TRAIL = 0.025;

export class Pointer {
  #world;
  #page;
  #loop;
  #effects;
  /** Which of its gestures the options give an effect. */
  #uses = { hover: false, drag: false, click: false };
  #listening = new AbortController();
  /** Where it is in the window. @type {Point | undefined} */
  #client;
  /** From the window to the world, as of the last event or frame. @type {DOMMatrix | undefined} */
  #toWorld;
  /** Where it was at the start of the last frame, and of this one. @type {{ from?: Point, to?: Point }} */
  #travel = {};
  /** @type {{ id: number, grip: Point } | undefined} */
  #held;
  /** The last press that took hold of a ball. @type {Gesture | undefined} */
  #gesture;
  /** The press that is a click if it ends where it is. @type {PointerEvent | undefined} */
  #click;

  /**
   * @param {World} world
   * @param {Page} page
   * @param {{ active: boolean, wake(): void }} loop
   * @param {PointerEffects} effects
   */
  constructor(world, page, loop, effects) {
    this.#world = world;
    this.#page = page;
    this.#loop = loop;
    this.#effects = effects;
  }

  /** @param {Pick<Settings, 'pointer' | 'press'>} settings */
  configure({ pointer, press }) {
    const hover = HOVER_MODES.some((mode) => hasMode(pointer, mode));
    const drag = hasMode(pointer, 'drag');
    const click = PRESS_MODES.some((mode) => hasMode(press, mode));
    const before = this.#uses;
    this.#uses = { hover, drag, click };
    if (hover !== before.hover || drag !== before.drag || click !== before.click) this.listen();
  }

  /** Starts afresh, in the host's present window. */
  listen() {
    this.#letGo();
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#client = undefined;
    this.#click = undefined;
    if (!Object.values(this.#uses).includes(true)) return;
    const { signal } = this.#listening;
    const view = windowOf(this.#page.host.target);

    /** On the window, content on top does not hide the pointer. @param {string[]} types @param {(event: any) => void} listener */
    const on = (types, listener, passive = true) => {
      for (const type of types) view.addEventListener(type, listener, { signal, passive, capture: true });
    };
    on(['pointerdown', 'pointermove'], (event) => {
      if (this.#held && event.pointerId !== this.#gesture?.pointerId) return;
      this.#moveTo({ x: event.clientX, y: event.clientY });
      if (event.type === 'pointerdown') this.#press(event);
      else if (this.#held) this.#gesture?.move(event);
      if (this.#click && hasStrayed(this.#click, event)) this.#click = undefined;
    });
    on(['pointerup', 'pointercancel'], (event) => {
      if (event.pointerId === this.#gesture?.pointerId) this.#letGo();
      if (event.pointerId === this.#click?.pointerId) this.#endClick(event);
    });
    on(['pointerout'], (event) => {
      const leftWindow = !event.relatedTarget && event.pointerType !== 'touch';
      if (leftWindow && !this.#held) this.#moveTo(undefined);
    });
    // Once a swipe scrolls the page, pointer events stop and only touch events go on.
    on(['touchmove', 'touchend', 'touchcancel'], ({ touches: [touch] }) => {
      if (!this.#held) this.#moveTo(touch && { x: touch.clientX, y: touch.clientY });
    });
    // Only dragging may hold up the page's scrolling.
    if (this.#uses.drag) on(Gesture.GUARDED, (event) => this.#gesture?.guard(event, Boolean(this.#held)), false);
  }

  /** @param {Point} [client] */
  #moveTo(client) {
    const wasOver = this.#over();
    this.#client = client;
    if (!this.#uses.hover || !this.#loop.active) return;
    this.#toWorld = this.#page.windowToWorld();
    if (wasOver || this.#over()) this.#loop.wake();
  }

  /** A point of the window in the world, and the size of a screen px there. @param {Point} [client] */
  #placeOf(client) {
    if (!client || !this.#toWorld) return undefined;
    const { x, y } = this.#toWorld.transformPoint(client);
    return { x, y, scale: Math.hypot(this.#toWorld.a, this.#toWorld.b) };
  }

  /** Its place in the world, if it is over the scene. */
  #over() {
    const place = this.#placeOf(this.#client);
    const { width, height } = this.#world.options;
    return place && place.x >= 0 && place.x <= width && place.y >= 0 && place.y <= height ? place : undefined;
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#letGo();
    this.#gesture = undefined;
    this.#click = undefined;
    if (event.button || !this.#loop.active || !(this.#uses.drag || this.#uses.click)) return;
    this.#toWorld = this.#page.windowToWorld();
    const place = this.#placeOf(this.#client);
    const path = /** @type {Element[]} */ (event.composedPath()).filter(({ localName }) => localName);
    const world = this.#world;
    const isMovable = (/** @type {number | undefined} */ id) => id && world.get(id).mass < Infinity;
    const pressed = path.map((element) => this.#page.bodies.idOf(element)).find(isMovable);
    const host = this.#page.host.target;
    if (this.#uses.click && isMeantForScene(path, host, false)) this.#click = event;
    if (!place || !this.#uses.drag || !isMeantForScene(path, host, Boolean(pressed))) return;

    const reaches = event.pointerType === 'touch' ? [0, FINGER * place.scale] : [0];
    const near = this.#over() ? reaches.flatMap((r) => world.query({ x: place.x, y: place.y, r })) : [];
    const id = pressed ?? near.find(isMovable);
    if (!id) return;
    const { x, y } = world.get(id);
    this.#held = { id, grip: { x: x - place.x, y: y - place.y } };
    this.#gesture = new Gesture(event, path[0], Boolean(pressed));
    this.#travel = { to: this.#client };
    world.drag(id, { x, y });
  }

  /**
   * A tap on a phone makes no `click` event where the page has no listener, so the release stands for it.
   * @param {PointerEvent} event
   */
  #endClick({ type }) {
    this.#click = undefined;
    const place = type === 'pointerup' && this.#loop.active && this.#over();
    if (!place) return;
    this.#effects.press(place);
    this.#loop.wake();
  }

  #letGo() {
    if (this.#held && this.#world.has(this.#held.id)) this.#world.drag(this.#held.id, null);
    this.#held = undefined;
  }

  /**
   * Returns the snapshot with the held circle let go. No pointer would hold it once that was restored.
   * @param {Uint8Array} snapshot
   */
  withoutDrag(snapshot) {
    if (!this.#held || !this.#world.has(this.#held.id)) return snapshot;
    const copy = new World();
    copy.restore(snapshot);
    copy.drag(this.#held.id, null);
    const released = copy.save();
    copy.dispose();
    return released;
  }

  /** Call this when the world has been restored, which has ended the drag. */
  forgetDrag() {
    this.#held = undefined;
  }

  /** Its place in the world, while it is over the scene and that has an effect. */
  get hover() {
    return this.#uses.hover ? this.#over() : undefined;
  }

  get #isHolding() {
    return Boolean(this.#held && this.#world.has(this.#held.id));
  }

  /** Whether it holds a circle, or pushes the circles. */
  get isActing() {
    return this.#isHolding || this.#effects.isPushing(this.hover);
  }

  /** @param {number} interval The seconds since the last frame. */
  beginFrame(interval) {
    this.#travel = { from: this.#travel.to, to: this.#client };
    // The scene may have scrolled or moved under a pointer that is still.
    if (this.#client && (this.#held || this.#uses.hover)) this.#toWorld = this.#page.windowToWorld();
    this.#effects.advance(interval, this.hover);
  }

  /** Where it was in the window. The steps of one frame share its movement evenly. @param {number} progress */
  #clientAt(progress) {
    const { from, to } = this.#travel;
    if (!from || !to) return to;
    return { x: to.x + (from.x - to.x) * (1 - progress), y: to.y + (from.y - to.y) * (1 - progress) };
  }

  /**
   * Acts on the step that is about to be taken. It must be acting.
   * @param {number} dt
   * @param {number} progress How far through the frame the step is, from 0 to 1.
   */
  act(dt, progress) {
    const world = this.#world;
    const place = this.#placeOf(this.#clientAt(progress));
    this.#effects.push(this.hover && place);
    if (!place || !this.#held || !this.#isHolding) return;
    const { id, grip } = this.#held;
    const { x, y } = world.get(id);
    const share = Math.min(dt / TRAIL, 1);
    world.drag(id, { x: x + (place.x + grip.x - x) * share, y: y + (place.y + grip.y - y) * share });
  }
}

/** Follows the mouse or a finger over a scene, whatever lies on top of it, and acts on its world. */
import { World } from '../core/world.js';

/** @import { Point } from '../core/types.js' */
/** @import { Settings } from './options.js' */
/** @import { Host } from './interfaces.js' */

/** The reach of a push in screen px, and its strength in reaches per second squared. */
const REACH = 130;
const STRENGTH = { repel: 14, attract: -5 };
/** Screen px around a finger within which it can take hold of a circle. */
const FINGER = 12;
/** s. A dragged circle trails by this, which evens out pointer events that do not keep time with frames. */
const TRAIL = 0.025;

const CONTROLS = 'a[href],button,input,select,textarea,label,summary,[contenteditable]';

export class Pointer {
  #world;
  #host;
  /** @type {Settings['pointer']} */
  #mode = 'none';
  #listening = new AbortController();
  /** Where it is in the window. @type {Point | undefined} */
  #client;
  /** Where it was at the start of the last frame, and of this one. @type {{ from?: Point, to?: Point }} */
  #travel = {};
  /** @type {{ id: number, pointerId: number, grip: Point } | undefined} */
  #held;
  #onActivity;

  /**
   * @param {World} world
   * @param {Host} host
   * @param {() => void} onActivity
   */
  constructor(world, host, onActivity) {
    this.#world = world;
    this.#host = host;
    this.#onActivity = onActivity;
  }

  /** @param {Settings['pointer']} mode */
  setMode(mode) {
    if (mode === this.#mode) return;
    this.#letGo();
    this.#listening.abort();
    this.#listening = new AbortController();
    this.#client = undefined;
    this.#mode = mode;
    if (mode !== 'none') this.#listen(this.#listening.signal);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    /** On the window and passive: content on top does not hide the pointer, and scrolling never waits. */
    const on = (/** @type {string[]} */ types, /** @type {(event: any) => void} */ listener) => {
      for (const type of types) addEventListener(type, listener, { signal, passive: true, capture: true });
    };
    on(['pointerdown', 'pointermove'], (event) => {
      if (this.#held && event.pointerId !== this.#held.pointerId) return;
      this.#moveTo({ x: event.clientX, y: event.clientY });
      if (event.type === 'pointerdown' && this.#mode === 'drag' && !event.button) this.#takeHold(event);
    });
    on(['pointerup', 'pointercancel'], (event) => {
      if (event.pointerId === this.#held?.pointerId) this.#letGo();
    });
    on(['pointerout'], (event) => {
      const leftWindow = !event.relatedTarget && event.pointerType !== 'touch';
      if (leftWindow && !this.#held) this.#moveTo(undefined);
    });
    // Once a swipe scrolls the page, pointer events stop and only touch events go on.
    on(['touchmove', 'touchend', 'touchcancel'], ({ touches: [touch] }) => {
      if (!this.#held) this.#moveTo(touch && { x: touch.clientX, y: touch.clientY });
    });
    if (this.#mode !== 'drag') return;

    // Only a press on a circle is kept from scrolling the page or selecting text.
    for (const type of ['touchmove', 'mousedown']) {
      const keep = (/** @type {Event} */ event) => {
        if (this.#held && event.cancelable) event.preventDefault();
      };
      this.#host.target.addEventListener(type, keep, { signal, passive: false });
    }
  }

  /** @param {Point} [client] */
  #moveTo(client) {
    const wasOver = this.#over();
    this.#client = client;
    if (this.#mode !== 'drag' && (wasOver || this.#over())) this.#onActivity();
  }

  /** Its place in the world, if it is over the scene. */
  #over() {
    const place = this.#client && this.#host.toWorld(this.#client);
    const { width, height } = this.#world.options;
    return place && place.x >= 0 && place.x <= width && place.y >= 0 && place.y <= height ? place : undefined;
  }

  /** @param {PointerEvent} event */
  #takeHold(event) {
    const place = this.#over();
    if (!place || /** @type {Element} */ (event.composedPath()[0]).closest?.(CONTROLS)) return;
    const world = this.#world;
    for (const r of event.pointerType === 'touch' ? [0, FINGER * place.scale] : [0]) {
      const id = world.query({ x: place.x, y: place.y, r }).find((found) => world.get(found).mass < Infinity);
      if (!id) continue;
      const { x, y } = world.get(id);
      this.#held = { id, pointerId: event.pointerId, grip: { x: x - place.x, y: y - place.y } };
      this.#travel = { to: this.#client };
      world.drag(id, { x, y });
      return;
    }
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

  /** The point that links reach out to, if there is one. */
  get hub() {
    return this.#mode === 'link' ? this.#over() : undefined;
  }

  /** Whether it holds a circle, or pushes the circles. */
  get isActing() {
    if (this.#held) return this.#world.has(this.#held.id);
    return (this.#mode === 'repel' || this.#mode === 'attract') && Boolean(this.#over());
  }

  beginFrame() {
    this.#travel = { from: this.#travel.to, to: this.#client };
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
    const client = this.#clientAt(progress);
    const place = client && this.#host.toWorld(client);
    if (!place) return;
    if (this.#held) {
      const { id, grip } = this.#held;
      const { x, y } = world.get(id);
      const share = Math.min(dt / TRAIL, 1);
      world.drag(id, { x: x + (place.x + grip.x - x) * share, y: y + (place.y + grip.y - y) * share });
    } else {
      const radius = REACH * place.scale;
      const strength = STRENGTH[/** @type {keyof typeof STRENGTH} */ (this.#mode)] * radius;
      world.repel({ x: place.x, y: place.y, radius, strength });
    }
  }
}

/** Where a scene draws in an ordinary element: a layer that fills it, behind its children. */
import { borderBoxOf } from '../../svg/coordinates.js';
import { createSvg, isolate, markAsLayer, removeCopiedLayers, setAttributes } from '../dom.js';
import { RENDERERS } from '../renderers/renderers.js';
import { Stack } from '../renderers/stack.js';
import { StylePatch } from '../style-patch.js';

/** @import { Coordinates } from '../../svg/coordinates.js' */
/** @import { Renderer } from '../interfaces.js' */
/** @import { Picture } from '../picture.js' */
/** @import { Size } from '../types.js' */

const BOX_STYLES =
  'display:none;position:absolute;inset:0;z-index:-1;overflow:hidden;border-radius:inherit;contain:strict;will-change:transform';

/**
 * From a world that is fitted in the middle of a box to the window.
 * @param {Coordinates} coordinates
 * @param {HTMLElement} box
 * @param {Size} world
 */
export function fittedInBox(coordinates, box, world) {
  const { width, height } = borderBoxOf(box);
  return coordinates
    .boxToWindow(box)
    ?.translate(width / 2, height / 2)
    .scale(Math.min(width / world.width, height / world.height))
    .translate(-world.width / 2, -world.height / 2);
}

/**
 * Writes a box's size to `size`, unless it is not laid out. Returns whether that has changed.
 * @param {HTMLElement} box
 * @param {Size} size
 */
export function readSize({ clientWidth: width, clientHeight: height }, size) {
  if (!width || !height || (width === size.width && height === size.height)) return false;
  Object.assign(size, { width, height });
  return true;
}

export class LayerHost {
  /** The layer's size in CSS px: 0 until it is laid out. */
  size = { width: 0, height: 0 };
  box = markAsLayer(isolate(document.createElement('div'), BOX_STYLES));
  #svg = isolate(createSvg('svg'), 'display:block;width:100%;height:100%;overflow:hidden');
  #stack = new Stack();
  /** @type {Renderer | undefined} */
  #renderer;
  #rendererName = '';
  #redraw;
  #patch;
  #scroll = '';

  /** @param {HTMLElement} host @param {() => void} redraw */
  constructor(host, redraw) {
    this.target = host;
    this.#redraw = redraw;
    this.#patch = new StylePatch(host);
    setAttributes(this.box, { 'aria-hidden': 'true' });
    this.box.append(this.#svg);
    removeCopiedLayers(host, ':scope >');
  }

  /** @param {string} name @param {string} value */
  #styleBox(name, value) {
    if (this.box.style.getPropertyValue(name) !== value) this.box.style.setProperty(name, value, 'important');
  }

  /** Gives whether the size has changed. */
  measure() {
    const { target, box } = this;
    // A page that replaces the host's content takes the layer out with it.
    if (!box.parentNode) (target.shadowRoot ?? target).append(box);
    if (!target.isConnected) return false;

    // The layer must be placed by the host, and stay above the host's own background.
    const { position, isolation } = getComputedStyle(target);
    if (position === 'static') this.#patch.set({ position: 'relative' });
    if (isolation === 'auto') this.#patch.set({ isolation: 'isolate' });
    this.#styleBox('display', 'block');
    this.#followScroll();
    return readSize(box, this.size);
  }

  /** A host that scrolls would take the layer along with its content. */
  #followScroll() {
    const { target } = this;
    if (target === target.ownerDocument.scrollingElement) return;
    // The layer must not be what keeps the host scrolled, when its content has shrunk.
    if (this.#scroll) this.#styleBox('translate', 'none');
    this.#scroll = target.scrollLeft || target.scrollTop ? `${target.scrollLeft}px ${target.scrollTop}px` : '';
    if (this.#scroll) this.#styleBox('translate', this.#scroll);
  }

  /** The page's own balls are cut off at the host's edges, as the layer's are, and so cannot make the page scroll. */
  clipChildren() {
    const { target } = this;
    // The overflow of these is that of the window.
    if (target.matches('html, body')) return;
    const style = getComputedStyle(target);
    const open = ['overflow-x', 'overflow-y'].filter((name) => style.getPropertyValue(name) === 'visible');
    if (open.length) this.#patch.set(Object.fromEntries(open.map((name) => [name, 'clip'])));
  }

  /** @param {Coordinates} coordinates @param {Size} world */
  worldToWindow(coordinates, world) {
    return fittedInBox(coordinates, this.box, world);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { renderer } = picture.settings;
    const { width, height } = picture.world.options;
    setAttributes(this.#svg, { viewBox: `0 0 ${width} ${height}` });
    // A world of another shape than the host's leaves margins, in which nothing is to be seen.
    const wider = (this.size.width * height) / (this.size.height * width);
    const margin = (/** @type {number} */ share) => `${Math.max(50 - 50 * share, 0)}%`;
    this.#styleBox('clip-path', wider === 1 ? 'none' : `inset(${margin(wider)} ${margin(1 / wider)})`);
    if (!this.#renderer || renderer !== this.#rendererName) {
      this.#renderer?.dispose();
      this.#rendererName = renderer;
      const layer = { box: this.box, svg: this.#svg, size: this.size, stack: this.#stack, redraw: this.#redraw };
      this.#renderer = RENDERERS[renderer](layer);
    }
    this.#renderer.draw(picture);
  }

  /** @param {number} id */
  element(id) {
    return this.#renderer?.element(id);
  }

  dispose() {
    this.#renderer?.dispose();
    this.box.remove();
    this.#patch.undo();
  }
}

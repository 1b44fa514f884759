/** Where a scene draws in an ordinary element: a layer that fills it, behind its children. */
import { RENDERERS } from '../renderers/renderers.js';
import { clientToSvg, createSvg, dropEmptyStyle, setAttributes } from '../svg.js';

/** @import { Point } from '../../core/types.js' */
/** @import { Picture } from '../picture.js' */
/** @import { Renderer } from '../interfaces.js' */

export class LayerHost {
  /** The layer's size in CSS px: 0 while it is not laid out. */
  size = { width: 0, height: 0 };
  box = document.createElement('div');
  /** Maps the pointer for either renderer. */
  #svg = createSvg('svg');
  /** @type {Renderer | undefined} */
  #renderer;
  #rendererName = '';
  #observer;
  /** The host's inline styles that were replaced. @type {Map<string, string>} */
  #replaced = new Map();

  /** @param {HTMLElement} host @param {() => void} onResize */
  constructor(host, onResize) {
    this.target = host;
    this.box.style.cssText =
      'position:absolute;inset:0;z-index:-1;margin:0;overflow:hidden;border-radius:inherit;pointer-events:none;contain:strict;will-change:transform';
    this.#svg.style.cssText = 'display:block;width:100%;height:100%';
    setAttributes(this.box, { 'aria-hidden': 'true' });
    this.box.append(this.#svg);
    (host.shadowRoot ?? host).append(this.box);
    this.#measure();
    this.#observer = new ResizeObserver(() => {
      if (this.#measure()) onResize();
    });
    this.#observer.observe(this.box);
  }

  /** Gives whether the size has changed. */
  #measure() {
    // The layer must be placed by the host, and stay above the host's own background.
    const computed = getComputedStyle(this.target);
    if (computed.position === 'static') this.#replaceStyle('position', 'relative');
    if (computed.isolation === 'auto') this.#replaceStyle('isolation', 'isolate');

    const { clientWidth: width, clientHeight: height } = this.box;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return false;
    Object.assign(this.size, { width, height });
    return true;
  }

  /** @param {string} name @param {string} value */
  #replaceStyle(name, value) {
    this.#replaced.set(name, this.target.style.getPropertyValue(name));
    this.target.style.setProperty(name, value);
  }

  /** @param {Point} client */
  toWorld(client) {
    return clientToSvg(this.#svg, client);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { renderer } = picture.settings;
    const { width, height } = picture.world.options;
    setAttributes(this.#svg, { viewBox: `0 0 ${width} ${height}` });
    // A world of another shape than the host's leaves margins, in which nothing is to be seen.
    const wider = (this.size.width * height) / (this.size.height * width);
    const margin = (/** @type {number} */ share) => `${Math.max(50 - 50 * share, 0)}%`;
    this.box.style.clipPath = wider === 1 ? '' : `inset(${margin(wider)} ${margin(1 / wider)})`;
    if (!this.#renderer || renderer !== this.#rendererName) {
      this.#renderer?.dispose();
      this.#rendererName = renderer;
      this.#renderer = RENDERERS[renderer]({ box: this.box, svg: this.#svg, size: this.size });
    }
    this.#renderer.draw(picture);
  }

  /** @param {number} id */
  element(id) {
    return this.#renderer?.element(id);
  }

  dispose() {
    this.#observer.disconnect();
    this.box.remove();
    for (const [name, value] of this.#replaced) this.target.style.setProperty(name, value);
    if (this.#replaced.size) dropEmptyStyle(this.target);
  }
}

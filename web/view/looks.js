/** How each circle looks: its colour from the palette, under whatever a script has set. */

/** @import { World } from '../core/world.js' */
/** @import { CircleStyle } from './types.js' */

/** @type {CircleStyle} */
const CONTAINER = { fill: 'none', stroke: 'currentColor' };
/** @type {CircleStyle} */
const SENSOR = { fill: 'none' };

export class Looks {
  #world;
  /** @type {CircleStyle[]} */
  #palette = [];
  /** @type {Map<number, CircleStyle>} */
  #styles = new Map();
  /** A look is replaced, never changed, so a renderer can tell by identity. @type {Map<number, CircleStyle>} */
  #looks = new Map();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {string[]} colors none leaves each circle as it is drawn */
  setPalette(colors) {
    this.#palette = colors.map((fill) => ({ fill }));
    this.forgetAll();
  }

  /** @param {number} id @param {CircleStyle | null} style */
  setStyle(id, style) {
    if (style) this.#styles.set(id, { ...this.#styles.get(id), ...style });
    else this.#styles.delete(id);
    this.forget(id);
  }

  /** Has its look worked out afresh. @param {number} id */
  forget(id) {
    this.#looks.delete(id);
  }

  /** A copy of what scripts have set. */
  get styles() {
    return new Map(this.#styles);
  }

  /** Takes these styles in place of all others, for the circles that a restored world has. @param {Map<number, CircleStyle>} styles */
  restore(styles) {
    const circles = new Set(this.#world.ids);
    this.#styles = new Map([...styles].filter(([id]) => circles.has(id)));
    this.forgetAll();
  }

  /** Has every look worked out afresh. */
  forgetAll() {
    this.#looks.clear();
  }

  /** @param {number} id */
  of(id) {
    return this.#looks.get(id) ?? this.#workOut(id);
  }

  /** @param {number} id */
  #workOut(id) {
    if (this.#looks.size > 2 * this.#world.count) this.#forgetRemoved();
    const plain = this.#plainLook(id);
    const look = this.#styles.has(id) ? { ...plain, ...this.#styles.get(id) } : plain;
    this.#looks.set(id, look);
    return look;
  }

  /** @param {number} id @returns {CircleStyle} */
  #plainLook(id) {
    const { container, sensor } = this.#world.get(id);
    if (container) return CONTAINER;
    if (sensor) return SENSOR;
    return this.#palette.length ? this.#palette[(id - 1) % this.#palette.length] : {};
  }

  #forgetRemoved() {
    for (const map of [this.#looks, this.#styles]) {
      for (const id of map.keys()) if (!this.#world.has(id)) map.delete(id);
    }
  }
}

/** How each circle looks: its colour from the palette, under whatever a script has set. */

/** @import { World } from '../core/world.js' */
/** @import { CircleStyle } from './types.js' */

/** @type {CircleStyle} */
const CONTAINER = { fill: 'none', stroke: 'currentColor' };
/** @type {CircleStyle} */
const SENSOR = { fill: 'none' };

/** The look of a circle that one of the page's elements stands for. No renderer draws it. @type {CircleStyle} */
export const UNDRAWN = {};

export class Looks {
  #world;
  #isUndrawn;
  /** @type {CircleStyle[]} */
  #palette = [];
  /** @type {Map<number, CircleStyle>} */
  #styles = new Map();
  /** A look is replaced, never changed, so a renderer can tell by identity. @type {Map<number, CircleStyle>} */
  #looks = new Map();

  /** @param {World} world @param {(id: number, isStyled: boolean) => boolean} isUndrawn */
  constructor(world, isUndrawn) {
    this.#world = world;
    this.#isUndrawn = isUndrawn;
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

  /** What scripts have set. @param {number} id */
  styleOf(id) {
    return this.#styles.get(id);
  }

  /** A copy of what scripts have set. */
  get styles() {
    return new Map(this.#styles);
  }

  /** Takes these styles in place of all others, for the bodies that a restored world has. @param {Map<number, CircleStyle>} styles */
  restore(styles) {
    this.#styles = new Map([...styles].filter(([id]) => this.#world.has(id)));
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
    const style = this.#styles.get(id);
    const plain = this.#plainLook(id);
    const drawn = style ? { ...plain, ...style } : plain;
    const look = this.#isUndrawn(id, Boolean(style)) ? UNDRAWN : drawn;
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

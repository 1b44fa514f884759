/** Figures are the outlines and joints that a script has styled. The others are not drawn, and cost nothing. */
import { shapeOf } from './outline-shapes.js';
import { mergeStyle } from './styles.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { World } from '../core/world.js' */
/** @import { Shape } from './outline-shapes.js' */
/** @import { CircleStyle } from './types.js' */

/**
 * A figure is replaced, never changed, so a renderer can tell by identity.
 * @typedef {object} Figure
 * @property {number} id
 * @property {Required<Omit<CircleStyle, 'scale' | 'image'>>} look
 * @property {Shape} [shape] An outline has one, and a joint has none.
 */

const LINE = { fill: 'none', stroke: 'currentColor', strokeWidth: 1, opacity: 1 };

export class Figures {
  #world;
  /** In the order in which they were first styled. @type {Map<number, CircleStyle>} */
  #styles = new Map();
  /** @type {Map<number, Figure>} */
  #figures = new Map();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  /** @param {number} id @param {CircleStyle | null} style */
  setStyle(id, style) {
    mergeStyle(this.#styles, id, style);
    this.forget(id);
  }

  /** Has its figure worked out afresh. @param {number} id */
  forget(id) {
    this.#figures.delete(id);
  }

  /** A copy of what scripts have set. */
  get styles() {
    return new Map(this.#styles);
  }

  /** Takes these styles in place of all others, for the figures that a restored world has. @param {Map<number, CircleStyle>} styles */
  restore(styles) {
    const world = this.#world;
    this.#styles = new Map(
      [...styles].filter(([id]) => world.hasJoint(id) || (world.has(id) && world.get(id).outline)),
    );
    this.#figures.clear();
  }

  /** Those that are still in the world, from the bottom up: the outlines, and then the joints. */
  list() {
    const outlines = [];
    const joints = [];
    for (const id of this.#styles.keys()) {
      if (this.#world.has(id)) outlines.push(this.#figures.get(id) ?? this.#workOutOutline(id));
      else if (this.#world.hasJoint(id)) joints.push(this.#figures.get(id) ?? this.#workOutJoint(id));
      else this.setStyle(id, null);
    }
    return outlines.concat(joints);
  }

  /** @param {number} id */
  #workOutOutline(id) {
    const { outline, container, sensor } = this.#world.get(id);
    const shape = shapeOf(this.#world, id, /** @type {Outline} */ (outline));
    const solid = { fill: 'currentColor', stroke: shape.hasThinWalls ? LINE.stroke : 'none' };
    const look = { ...LINE, ...(container || sensor ? {} : solid), ...this.#styles.get(id) };
    if (!shape.hasArea) look.fill = 'none';
    return this.#keep({ id, look, shape });
  }

  /** @param {number} id */
  #workOutJoint(id) {
    return this.#keep({ id, look: { ...LINE, ...this.#styles.get(id), fill: 'none' } });
  }

  /** @param {Figure} figure */
  #keep(figure) {
    this.#figures.set(figure.id, figure);
    return figure;
  }
}

/** The circles that a scene makes from its options, and the balls that are its page's elements. It leaves others alone. */
import { clamp } from '../../core/clamp.js';
import { MOST_ADDED } from '../../core/scene-limits.js';
import { handleOf } from '../../core/world.js';
import { hasMode } from '../modes.js';
import { dealt } from '../shares.js';
import { ignoresRoom } from './room.js';

/** @import { Box, Point } from '../../core/types.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */
/** @import { Pace } from './pace.js' */

/** @typedef {{ ids: number[], surplus: number }} SavedPopulation */

/** With neither `count` nor `density`. */
const DEFAULT_DENSITY = 1.5;
const DEFAULT_CAP = 200;
/** px^2 that `density` counts circles in. */
const DENSITY_AREA = 100 * 100;
/** A number of circles that is this far above a whole one is only rounded so. */
const ROUNDING = 1e-9;

/** A press looks for room in a square, whose side is doubled this many times if it finds too little. */
const MOST_WIDENINGS = 3;

/** A circle that takes up more than this share of a side could start only near the middle of it. */
const BULKY = 0.5;

export class Population {
  #world;
  /** The circles that it has made. @type {number[]} */
  #ids = [];
  /** The balls that are elements. They get their speeds from the options too, but nothing else. @type {number[]} */
  #adopted = [];
  /** Whether it makes circles even if the options do not say how many. */
  fillsByDefault = true;
  /** How many more circles presses have added than removed. */
  #surplus = 0;
  #pace;

  /** @param {World} world @param {Pace} pace */
  constructor(world, pace) {
    this.#world = world;
    this.#pace = pace;
  }

  /** Takes these as the balls that are elements, and gives the new ones their speeds. @param {number[]} ids @param {Settings} settings */
  adopt(ids, { speed }) {
    const known = new Set(this.#adopted);
    const newcomers = ids.filter((id) => !known.has(id));
    this.#adopted = ids;
    this.#pace.spread(newcomers, speed);
    this.#pace.start(newcomers);
  }

  /** The balls that take their speeds from the options. Some may have been removed. */
  get paced() {
    return this.#adopted.length ? this.#ids.concat(this.#adopted) : this.#ids;
  }

  /** @returns {SavedPopulation} */
  save() {
    return { ids: [...this.#living()], surplus: this.#surplus };
  }

  /**
   * Takes as its own those of its circles that a restored world has.
   * @param {number[]} adopted
   * @param {SavedPopulation} [saved]
   */
  restore(adopted, { ids, surplus } = { ids: this.#ids, surplus: 0 }) {
    this.#surplus = surplus;
    const circles = new Set(this.#world.ids);
    for (const id of adopted) circles.delete(id);
    this.#adopted = adopted;
    this.#ids = ids.filter((id) => circles.has(id));
  }

  /** Makes up its number with balls that it could have created, so that it does not add as many again. @param {Settings} settings */
  claim(settings) {
    const own = new Set([...this.#ids, ...this.#adopted]);
    const asked = this.#asked(settings);
    const missing = Math.max(asked + (hasMode(settings.press, 'add') ? MOST_ADDED : 0) - this.#ids.length, 0);
    const [least, most] = settings.radius;
    const likely = Array.from(this.#world.ids).filter((id) => {
      const { r = 0, mass } = this.#world.get(id);
      return !own.has(id) && mass < Infinity && r >= least && r <= most;
    });
    this.#ids = this.#ids.concat(likely.slice(0, missing));
    this.#surplus = clamp(this.#ids.length - asked, 0, MOST_ADDED);
  }

  /** Without those that a script has removed. */
  #living() {
    this.#ids = this.#ids.filter((id) => this.#world.has(id));
    return this.#ids;
  }

  /** The number of circles that the options ask for. @param {Settings} settings */
  #asked({ count, density }) {
    if (density === undefined && count !== undefined) return count;
    if (density === undefined && !this.fillsByDefault) return 0;
    const { width, height } = this.#world.options;
    const exact = (width * height * (density ?? DEFAULT_DENSITY)) / DENSITY_AREA;
    return Math.min(Math.ceil(exact * (1 - ROUNDING)), count ?? DEFAULT_CAP);
  }

  /** @param {Settings} settings */
  #wanted(settings) {
    return Math.max(this.#asked(settings) + this.#surplus, 0);
  }

  /** Returns how many there was room for. @param {number} count @param {Settings} settings @param {Box} [within] */
  #spawn(count, settings, within) {
    const { radius, speed, spin } = settings;
    const { width, height } = this.#world.options;
    // A spawned circle lies wholly in the box. One that needs no room is placed by its centre, and sized after.
    const isBulky = !within && ignoresRoom(settings) && 2 * radius[1] > BULKY * Math.min(width, height);
    const ids = this.#world.spawn({ count, radius: isBulky ? Math.min(radius[0], 0.1) : radius, speed, within });
    if (isBulky) this.setRadii(radius, ids);
    if (spin.some(Boolean)) this.setSpins(spin, ids);
    this.#pace.start(ids);
    this.#ids = this.#ids.concat(ids);
    return ids.length;
  }

  /** @param {number[]} ids */
  #remove(ids) {
    for (const id of ids) this.#world.remove(id);
  }

  /**
   * Removes the newest circles, or adds some, to reach the count. It stops early if no more fit.
   * @param {Settings} settings
   */
  recount(settings) {
    this.#trim(settings);
    const missing = this.#wanted(settings) - this.#ids.length;
    if (missing) this.#spawn(missing, settings);
  }

  /** Has the next count ignore what presses have added and removed. */
  forgetPresses() {
    this.#surplus = 0;
  }

  /** Removes all of its circles, so that the next count starts afresh. */
  clear() {
    this.#remove(this.#living().splice(0));
  }

  /** Adds the circles of one press, as near to it as there is room. @param {Point} point @param {Settings} settings */
  addNear({ x, y }, settings) {
    const { pressCount, radius, collisions } = settings;
    let missing = pressCount;
    let side = 2 * radius[1] * (collisions === 'none' ? 1.01 : 1 + Math.sqrt(pressCount));
    for (let widenings = 0; missing && widenings <= MOST_WIDENINGS; widenings++, side *= 2) {
      missing -= this.#spawn(missing, settings, { x: x - side / 2, y: y - side / 2, width: side, height: side });
    }
    const asked = this.#asked(settings);
    this.#remove(this.#living().splice(asked, this.#ids.length - asked - MOST_ADDED));
    this.#surplus = Math.min(this.#surplus + pressCount - missing, MOST_ADDED);
  }

  /** Removes the circles that are nearest to a press. @param {Point} point @param {Settings} settings */
  removeNear(point, { pressCount }) {
    const circles = this.#living().map((id) => {
      const { x, y, r = 0 } = this.#world.get(id);
      return { id, gap: Math.hypot(x - point.x, y - point.y) - r };
    });
    const nearest = circles.sort((a, b) => a.gap - b.gap).slice(0, pressCount);
    this.#remove(nearest.map(({ id }) => id));
    this.#surplus -= nearest.length;
  }

  /** @param {Settings} settings */
  #trim(settings) {
    this.#remove(this.#living().splice(this.#wanted(settings)));
  }

  /**
   * Moves all of the world's balls apart, and removes those of its own that are surplus or have no room.
   * @param {Settings} settings
   * @param {number} tolerance An overlap up to this many px is left alone.
   */
  separate(settings, tolerance) {
    this.#trim(settings);
    handleOf(this.#world).separate(tolerance, this.#ids);
  }

  /**
   * Keeps each at its share of the way across a box that has changed by these factors.
   * @param {number} x
   * @param {number} y
   * @param {Set<number>} exempt
   */
  stretch(x, y, exempt) {
    for (const id of [...this.#living(), ...this.#adopted]) {
      if (exempt.has(id) || !this.#world.has(id)) continue;
      const body = this.#world.get(id);
      this.#world.set(id, { x: body.x * x, y: body.y * y });
    }
  }

  /** Spreads the radii evenly over a new range. @param {[number, number]} range */
  setRadii(range, ids = this.#living()) {
    for (const id of ids) this.#world.set(id, { r: dealt(id, 'radius', range) });
  }

  /** Circles that spin also start at every angle, and the others stand upright. @param {[number, number]} range */
  setSpins(range, ids = this.#living()) {
    const angles = [0, range.some(Boolean) ? 2 * Math.PI : 0];
    for (const id of ids) this.#world.set(id, { spin: dealt(id, 'spin', range), angle: dealt(id, 'angle', angles) });
  }
}

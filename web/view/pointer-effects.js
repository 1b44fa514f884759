/** What the pointer and its presses do to the balls, and how that fades in time. It has no DOM. */
import { clamp } from '../core/clamp.js';
import { hasMode } from './modes.js';

/** @import { Point } from '../core/types.js' */
/** @import { Simulation } from './simulation/simulation.js' */

/** @typedef {Point & { scale: number }} Place A point of the world, and the size of a screen px there. */
/** @typedef {Point & { reach: number }} Area */

/** In screen px, unless the option `reach` says otherwise. */
const REACH = 130;
/** In reaches per second squared. */
const STRENGTH = { repel: 14, attract: -5 };
const FORCES = /** @type {const} */ (['repel', 'attract']);
/** s. Balls take this long to grow when the pointer comes, and to shrink when it goes. */
const GROWING_TIME = 0.2;

export class PointerEffects {
  #simulation;
  /** Where the pointer is, while it is over the scene. @type {Place | undefined} */
  #hover;
  /** Where it was last, and how far the balls there have grown, from 0 to 1. @type {Place | undefined} */
  #lastHover;
  #growth = 0;
  /**
   * The last press, while it may have an effect, and its age in seconds.
   * @type {{ place: Place, age: number } | undefined}
   */
  #press;

  /** @param {Simulation} simulation */
  constructor(simulation) {
    this.#simulation = simulation;
  }

  /** @param {'repel' | 'attract' | 'link' | 'grow'} mode @param {Place} place @returns {Area} */
  #areaOf(mode, { x, y, scale }) {
    const { reach, links } = this.#simulation.settings;
    const given = typeof reach === 'number' ? reach : reach?.[mode];
    return { x, y, reach: given ?? (mode === 'link' ? links : REACH * scale) };
  }

  get #wantedGrowth() {
    return Number(Boolean(this.#hover) && hasMode(this.#simulation.settings.pointer, 'grow'));
  }

  /**
   * How far through `pressDuration` the last press is, if presses have this mode. Otherwise Infinity.
   * @param {string} mode
   */
  #progressOf(mode) {
    const { press, pressDuration } = this.#simulation.settings;
    return this.#press && hasMode(press, mode) ? this.#press.age / pressDuration : Infinity;
  }

  /** Moves on by a frame. @param {number} interval In seconds. @param {Place} [hover] */
  advance(interval, hover) {
    this.#hover = hover;
    this.#lastHover = hover ?? this.#lastHover;
    const most = interval / GROWING_TIME;
    this.#growth = clamp(this.#wantedGrowth, this.#growth - most, this.#growth + most);
    if (this.#press) this.#press.age += interval;
    if (this.#progressOf('repel') >= 1 && this.#progressOf('grow') >= 2) this.#press = undefined;
  }

  /** Whether another frame would change anything. */
  get needsFrames() {
    return Boolean(this.#press) || this.#growth !== this.#wantedGrowth;
  }

  /** @param {Place} place */
  press(place) {
    const simulation = this.#simulation;
    this.#press = { place, age: 0 };
    if (hasMode(simulation.settings.press, 'remove')) simulation.removeNear(place);
    if (hasMode(simulation.settings.press, 'add')) simulation.addNear(place);
  }

  /** The area that the pointer links to. @param {Place} [hover] */
  hubAt(hover) {
    return hover && hasMode(this.#simulation.settings.pointer, 'link') ? this.#areaOf('link', hover) : undefined;
  }

  /**
   * The area in which balls are grown, and how far. A press grows them for its duration, and shrinks them for as long.
   */
  get swell() {
    const pressed = Math.max(1 - Math.abs(this.#progressOf('grow') - 1), 0);
    const place = this.#growth >= pressed ? this.#lastHover : this.#press?.place;
    const growth = Math.max(this.#growth, pressed);
    return place && growth ? { ...this.#areaOf('grow', place), growth } : undefined;
  }

  /** Whether `push` would act. @param {Place} [hover] */
  isPushing(hover) {
    const { pointer } = this.#simulation.settings;
    return this.#progressOf('repel') < 1 || (Boolean(hover) && FORCES.some((mode) => hasMode(pointer, mode)));
  }

  /** Applies the forces of the step that is about to be taken. @param {Place} [hover] */
  push(hover) {
    for (const mode of FORCES) {
      if (hover && hasMode(this.#simulation.settings.pointer, mode)) this.#applyForce(mode, hover, 1);
    }
    const rest = 1 - this.#progressOf('repel');
    if (this.#press && rest > 0) this.#applyForce('repel', this.#press.place, rest);
  }

  /** @param {'repel' | 'attract'} mode @param {Place} place @param {number} share */
  #applyForce(mode, place, share) {
    const { x, y, reach } = this.#areaOf(mode, place);
    this.#simulation.world.repel({ x, y, radius: reach, strength: STRENGTH[mode] * reach * share });
  }
}

/**
 * Catches the moves that no observer reports, such as those of a CSS animation or a new style sheet. It runs at the
 * start of a frame, when reading the layout costs the browser little.
 */
import { isInDrawing } from '../../svg/tree.js';
import { isWall } from './entries.js';
import { Survey } from './survey.js';

/** @import { Host } from '../interfaces.js' */
/** @import { Size } from '../types.js' */
/** @import { Entry } from './entries.js' */

/** Balls are checked once in this many frames. If one has shifted, they are checked again in the next. */
const FRAMES_PER_CHECK = 8;
/** Each check takes this many balls, in turn. */
const BALLS_PER_CHECK = 16;

export class LayoutPoll {
  #host;
  /** @type {Entry[]} */
  #balls = [];
  /** @type {Element[]} */
  #walls = [];
  #wallPlaces = '';
  #next = 0;
  #wait = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Iterable<Entry>} all */
  follow(all) {
    const entries = [...all];
    this.#balls = entries.filter((entry) => !isWall(entry));
    // The outline of a drawing's wall can be costly to build, so it is not followed through an animation.
    this.#walls = entries.filter((entry) => isWall(entry) && !isInDrawing(entry.element)).map(({ element }) => element);
  }

  #haveWallsMoved() {
    if (!this.#walls.length) return false;
    const corner = this.#host.box.getBoundingClientRect();
    const before = this.#wallPlaces;
    this.#wallPlaces = this.#walls
      .map((wall) => wall.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x - corner.x, y - corner.y, width, height].map((px) => px.toFixed(1)))
      .join();
    return this.#wallPlaces !== before;
  }

  /** @param {Size} world */
  #haveBallsMoved(world) {
    if (!this.#balls.length || this.#wait-- > 0) return false;
    const survey = new Survey(this.#host, world);
    for (let i = Math.min(BALLS_PER_CHECK, this.#balls.length); i > 0; i--) {
      this.#next %= this.#balls.length;
      if (this.#balls[this.#next].followers[0].locate(survey)) return true;
      this.#next++;
    }
    this.#wait = FRAMES_PER_CHECK - 1;
    return false;
  }

  /** @param {Size} world */
  hasShifted(world) {
    const haveBallsMoved = this.#haveBallsMoved(world);
    return this.#haveWallsMoved() || haveBallsMoved;
  }
}

/**
 * Catches the moves that no observer reports, such as those of a CSS animation or a new style sheet. It runs at the
 * start of a frame, when reading the layout costs the browser nothing.
 */
import { isInDrawing } from '../../svg/matrices.js';
import { Survey } from './survey.js';

/** @import { Host } from '../interfaces.js' */
/** @import { Size } from '../types.js' */
/** @import { Entry } from './page-bodies.js' */

/** One ball is checked in this many frames, or in every frame while it keeps moving. */
const FRAMES_PER_BALL = 8;

export class LayoutPoll {
  #host;
  /** @type {Entry[]} */
  #balls = [];
  /** @type {Element[]} */
  #walls = [];
  #wallPlaces = '';
  #turn = 0;
  #wait = 0;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
  }

  /** @param {Iterable<Entry>} all */
  follow(all) {
    const entries = [...all];
    this.#balls = entries.filter(({ followers }) => followers.length);
    // The outline of a drawing's wall can be costly to build, so it is not followed through an animation.
    this.#walls = entries
      .filter(({ followers, element }) => !followers.length && !isInDrawing(element))
      .map(({ element }) => element);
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
  #hasBallMoved(world) {
    if (!this.#balls.length || this.#wait-- > 0) return false;
    const [follower] = this.#balls[this.#turn % this.#balls.length].followers;
    if (follower.locate(new Survey(this.#host, world))) return true;
    this.#turn++;
    this.#wait = FRAMES_PER_BALL - 1;
    return false;
  }

  /** @param {Size} world */
  hasShifted(world) {
    const hasBallMoved = this.#hasBallMoved(world);
    return this.#haveWallsMoved() || hasBallMoved;
  }
}

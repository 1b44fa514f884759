/** Keeps the picture settled while a visitor's preference for reduced motion stops the scene. */
import { Landing } from './simulation/landing.js';

/** @import { World } from '../core/world.js' */

/** ms. A pile of a few hundred lands within the first turn, before it is painted. A larger one lets the page run. */
const FIRST_TURN = 250;
const LATER_TURNS = 30;

export class StillPicture {
  #landing;
  /** Whether the world has changed since it was last settled. */
  #isUnsettled = true;
  #isWorking = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isWanted;
  #isDue = false;

  /** @param {World} world @param {() => boolean} isWanted Whether the picture should be settled now. */
  constructor(world, isWanted) {
    this.#isWanted = isWanted;
    this.#landing = new Landing(world);
  }

  /** Call this whenever the world changes. */
  noteChange() {
    if (this.#isWorking) return;
    this.#isUnsettled = true;
    this.cancel();
  }

  /** Settles the world once the running script is done, if that is wanted and it has changed. */
  settleSoon() {
    if (this.#isDue || !this.#isUnsettled || !this.#isWanted()) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      if (!this.#isWanted()) return;
      this.#isUnsettled = false;
      this.#landing.start();
      this.#work(FIRST_TURN);
    });
  }

  /** @param {number} ms */
  #work(ms) {
    this.#isWorking = true;
    try {
      if (this.#landing.advance(ms)) this.#timer = setTimeout(() => this.#work(LATER_TURNS));
    } finally {
      this.#isWorking = false;
    }
  }

  /** Call this when the scene may move again. */
  release() {
    this.cancel();
    this.#landing.undo();
    this.#isUnsettled = true;
  }

  cancel() {
    if (this.#timer) clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#landing.cancel();
  }
}

/** Shows the mean cost of the latest frames, in a row for each renderer. */

/** @import { Frame } from 'carom' */

/** A row is written anew once its frames have taken this many ms. */
const PERIOD = 500;

export class CostTable {
  #table;
  /** @type {Element | null} */
  #row = null;
  /** @type {Frame[]} */
  #frames = [];
  #start = 0;

  /** @param {Element} table */
  constructor(table) {
    this.#table = table;
  }

  /** Has the frames from now on go into one row. @param {string} renderer */
  follow(renderer) {
    this.#row?.classList.remove('chosen');
    this.#row = this.#table.querySelector(`.${renderer}`);
    this.#row?.classList.add('chosen');
    this.#start = 0;
  }

  clear() {
    for (const cell of this.#table.querySelectorAll('td'))
      cell.textContent = '';
  }

  /** @param {Frame} frame @param {number} circles */
  add(frame, circles) {
    const now = performance.now();
    // The first frame after a change or a pause says nothing of the others.
    if (!this.#start || !frame.dt) {
      this.#frames = [];
      this.#start = now;
      return;
    }
    const count = this.#frames.push(frame);
    if (now - this.#start < PERIOD) return;

    const mean = (/** @type {'stepMs' | 'drawMs'} */ name) =>
      this.#frames.reduce((sum, each) => sum + each[name], 0) / count;
    const rate = (1000 * count) / (now - this.#start);
    const texts = [
      circles.toLocaleString('en'),
      rate.toFixed(0),
      mean('stepMs').toFixed(1),
      mean('drawMs').toFixed(1),
    ];
    this.#row?.querySelectorAll('td').forEach((cell, i) => {
      cell.textContent = texts[i];
    });
    this.#frames = [];
    this.#start = now;
  }
}

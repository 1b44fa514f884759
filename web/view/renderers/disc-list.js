/** The circles in the order of painting, with their styles. A frame in which neither has changed visits no circle. */
import { DISC_STYLE } from '../../core/structs.js';
import { handleOf } from '../../core/world.js';
import { UNDRAWN } from '../looks.js';
import { DISC } from '../shapes.js';
import { PixelColors } from './pixel-colors.js';

/** @import { Discs } from '../../core/pixels.js' */
/** @import { Look } from '../looks.js' */
/** @import { Picture } from '../picture.js' */
/** @import { CanvasSurface } from './canvas-surface.js' */
/** @import { Stack } from './stack.js' */

/** The styles and colours are started afresh when there are this many more than the circles could be using. */
const SPARE_STYLES = 256;

/** @param {number} color 0xRRGGBBAA @param {number} opacity */
const faded = (color, opacity) => color - (color % 256) + Math.round((color % 256) * opacity);

export class DiscList {
  /** Whether it has met a look that is not a disc. */
  hasOtherShapes = false;
  colors;
  #stack;
  /** The revisions of the world's bodies and of the looks that the list is of. */
  #listed = { bodies: -1, looks: -1 };
  #ids = new Uint32Array();
  #styleOf = new Uint32Array();
  /** The index of each look's style. Looks that are painted alike share one. @type {WeakMap<Look, number>} */
  #indexByLook = new WeakMap();
  /** @type {Map<string, number>} */
  #indexByValue = new Map();
  #styles = new Uint8Array(16 * DISC_STYLE.size);

  /** @param {CanvasSurface} surface @param {Stack} stack */
  constructor(surface, stack) {
    this.colors = new PixelColors(surface);
    this.#stack = stack;
  }

  /** @param {Parameters<typeof DISC_STYLE.write>[2]} style */
  #addStyle(style) {
    const index = this.#indexByValue.size;
    if ((index + 1) * DISC_STYLE.size > this.#styles.length) {
      const larger = new Uint8Array(2 * this.#styles.length);
      larger.set(this.#styles);
      this.#styles = larger;
    }
    DISC_STYLE.write(new DataView(this.#styles.buffer), index * DISC_STYLE.size, style);
    return index;
  }

  /** Returns the index of the look's style. @param {Look} look */
  #takeLook(look) {
    const { scale, strokeWidth = 1, opacity = 1 } = look;
    const style = {
      scale: look === UNDRAWN ? 0 : scale,
      strokeWidth,
      fill: faded(this.colors.of(look.fill), opacity),
      stroke: faded(this.colors.of(look.stroke), opacity),
      keepsOpacity: look.opacity !== undefined,
    };
    const value = Object.values(style).join();
    const index = this.#indexByValue.get(value) ?? this.#addStyle(style);
    this.#indexByValue.set(value, index);
    this.#indexByLook.set(look, index);
    this.hasOtherShapes ||= look.shape !== DISC;
    return index;
  }

  /** @param {Picture} picture @returns {Discs} */
  update({ world, looks }) {
    const bodies = handleOf(world).bodyRevision;
    const hasNewBodies = bodies !== this.#listed.bodies;
    if (hasNewBodies) {
      const { ids } = world;
      this.#ids = new Uint32Array(this.#stack.rowsOf(ids)).map((row) => ids[row]);
    }
    const isCluttered = Math.max(this.#indexByValue.size, this.colors.size) > 3 * this.#ids.length + SPARE_STYLES;
    const startsAfresh = isCluttered || this.colors.haveChanged;
    if (startsAfresh) {
      this.colors.forget();
      this.#indexByLook = new WeakMap();
      this.#indexByValue.clear();
    }
    if (startsAfresh || hasNewBodies || looks.revision !== this.#listed.looks) {
      this.#styleOf = this.#ids.map((id) => {
        const look = looks.of(id);
        return this.#indexByLook.get(look) ?? this.#takeLook(look);
      });
    }
    this.#listed = { bodies, looks: looks.revision };
    const styles = this.#styles.subarray(0, this.#indexByValue.size * DISC_STYLE.size);
    return { ids: this.#ids, styleOf: this.#styleOf, styles };
  }
}

/** The circles in the order of painting, with their styles. A frame in which neither has changed visits no circle. */
import { DiscStyles } from '../../core/pixels.js';
import { handleOf } from '../../core/world.js';
import { UNDRAWN } from '../looks.js';
import { DISC } from '../shapes.js';

/** @import { Discs } from '../../core/pixels.js' */
/** @import { Look } from '../looks.js' */
/** @import { Picture } from '../picture.js' */
/** @import { PixelColors } from './pixel-colors.js' */
/** @import { Stack } from './stack.js' */

/** The styles and colours are started afresh when there are this many more than the circles could be using. */
const SPARE_STYLES = 256;

/** @param {number} color 0xRRGGBBAA @param {number} opacity */
const faded = (color, opacity) => color - (color % 256) + Math.round((color % 256) * opacity);

export class DiscList {
  /** Whether it has met a look that is not a disc. */
  hasOtherShapes = false;
  #colors;
  #stack;
  /** The revisions of the world's bodies and of the looks that the list is of. */
  #listed = { bodies: -1, looks: -1 };
  #ids = new Uint32Array();
  #styleOf = new Uint32Array();
  /** The index of each look's style. @type {WeakMap<Look, number>} */
  #indexByLook = new WeakMap();
  #styles = new DiscStyles();

  /** @param {PixelColors} colors @param {Stack} stack */
  constructor(colors, stack) {
    this.#colors = colors;
    this.#stack = stack;
  }

  /** Returns the index of the look's style. @param {Look} look */
  #takeLook(look) {
    const { scale, strokeWidth = 1, opacity = 1 } = look;
    const style = {
      scale: look === UNDRAWN ? 0 : scale,
      strokeWidth,
      fill: faded(this.#colors.of(look.fill), opacity),
      stroke: faded(this.#colors.of(look.stroke), opacity),
      keepsOpacity: look.opacity !== undefined,
    };
    const index = this.#styles.indexOf(style);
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
    const isCluttered = Math.max(this.#styles.count, this.#colors.size) > 3 * this.#ids.length + SPARE_STYLES;
    const startsAfresh = isCluttered || this.#colors.haveChanged;
    if (startsAfresh) {
      this.#colors.forget();
      this.#indexByLook = new WeakMap();
      this.#styles = new DiscStyles();
    }
    if (startsAfresh || hasNewBodies || looks.revision !== this.#listed.looks) {
      this.#styleOf = this.#ids.map((id) => {
        const look = looks.of(id);
        return this.#indexByLook.get(look) ?? this.#takeLook(look);
      });
    }
    this.#listed = { bodies, looks: looks.revision };
    return { ids: this.#ids, styleOf: this.#styleOf, styles: this.#styles };
  }
}

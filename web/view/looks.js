/**
 * How each circle looks: its colour and its shape from the options, under whatever a script has set. What changes from
 * frame to frame is not here, but in the columns of a picture.
 */
import { handleOf } from '../core/world.js';
import { halfSizeOf, Images } from './images.js';
import { readShape } from './shape-text.js';
import { DISC } from './shapes.js';
import { dealt } from './shares.js';
import { mergeStyle } from './styles.js';

/** @import { World } from '../core/world.js' */
/** @import { Settings } from './options.js' */
/** @import { BallShape } from './shapes.js' */
/** @import { CircleStyle } from './types.js' */

/**
 * @typedef {{ element: HTMLImageElement, x: number, y: number }} FittedImage It reaches x and y radii from the centre.
 */

/**
 * A look is replaced, never changed, so a renderer can tell by identity.
 * @typedef {Omit<CircleStyle, 'image'> & { shape: BallShape, scale: number, image?: FittedImage }} Look
 */

/** @type {Look} */
const SENSOR = { fill: 'none', shape: DISC, scale: 1 };
/** @type {Look} */
const CONTAINER = { ...SENSOR, stroke: 'currentColor' };

/** The look of a circle that one of the page's elements stands for. No renderer draws it. @type {Look} */
export const UNDRAWN = { ...SENSOR };

/** The options that the plain looks come from. */
export const PAINT_OPTIONS = ['colors', 'shapes', 'stroke', 'strokeWidth'];

export class Looks {
  /** This goes up whenever a look may have changed. */
  revision = 0;
  #world;
  #isUndrawn;
  #images;
  /** @type {Pick<Look, 'fill' | 'stroke' | 'strokeWidth'>[]} */
  #paints = [];
  /** @type {ReturnType<typeof readShape>[]} */
  #shapes = [];
  /** Circles of one colour and shape share a look. @type {Map<number, Look>} */
  #plainLooks = new Map();
  /** @type {Map<number, CircleStyle>} */
  #styles = new Map();
  /** @type {Map<number, Look>} */
  #looks = new Map();

  /**
   * @param {World} world
   * @param {(id: number, isStyled: boolean) => boolean} isUndrawn
   * @param {() => void} redraw It is called when an image has loaded or failed.
   */
  constructor(world, isUndrawn, redraw) {
    this.#world = world;
    this.#isUndrawn = isUndrawn;
    this.#images = new Images({
      onSettled: () => {
        this.forgetAll();
        redraw();
      },
      listUsed: () => [
        ...this.#shapes.map(({ shape }) => shape.url),
        ...Array.from(this.#styles.values(), ({ image }) => image?.toString()),
      ],
    });
  }

  /** @param {Settings} settings */
  configure({ colors, shapes, stroke, strokeWidth }) {
    this.#paints = colors.map((fill) => (stroke ? { fill, stroke, strokeWidth } : { fill }));
    this.#shapes = shapes.map(readShape);
    this.forgetAll();
  }

  /** @param {number} id @param {CircleStyle | null} style */
  setStyle(id, style) {
    mergeStyle(this.#styles, id, style);
    this.forget(id);
  }

  /** Has its look worked out afresh. @param {number} id */
  forget(id) {
    this.#looks.delete(id);
    this.revision++;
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
    this.#plainLooks.clear();
    this.revision++;
  }

  /** @param {number} id */
  of(id) {
    return this.#looks.get(id) ?? this.#workOut(id);
  }

  /** @param {number} id */
  #workOut(id) {
    if (this.#looks.size > 2 * this.#world.count) this.#forgetRemoved();
    const style = this.#styles.get(id);
    const look = this.#isUndrawn(id, Boolean(style)) ? UNDRAWN : this.#styled(this.#plainLook(id), style);
    this.#looks.set(id, look);
    return look;
  }

  /** @param {number} id @returns {Look} */
  #plainLook(id) {
    const role = handleOf(this.#world).roleOf(id);
    if (role !== 'solid') return role === 'container' ? CONTAINER : SENSOR;
    const paint = (id - 1) % this.#paints.length;
    const shape = Math.floor(dealt(id, 'shape', [0, this.#shapes.length]));
    const key = shape * this.#paints.length + paint;
    const look = this.#plainLooks.get(key) ?? this.#withImage({ ...this.#paints[paint], ...this.#shapes[shape] });
    this.#plainLooks.set(key, look);
    return look;
  }

  /** @param {Look} plain @param {CircleStyle} [style] @returns {Look} */
  #styled(plain, style) {
    if (!style) return plain;
    const { image, ...paint } = style;
    const look = { ...plain, ...paint };
    return image ? this.#withImage({ ...look, image: undefined, shape: { url: `${image}` } }) : look;
  }

  /** A look has its image only once that has loaded, and is a disc if it fails. @param {Look} look @returns {Look} */
  #withImage(look) {
    if (!look.shape.url) return look;
    const { state, element } = this.#images.request(look.shape.url);
    if (state === 'failed') return { ...look, shape: DISC };
    return state === 'loaded' ? { ...look, image: { element, ...halfSizeOf(element) } } : look;
  }

  dispose() {
    this.#images.dispose();
  }

  #forgetRemoved() {
    for (const map of [this.#looks, this.#styles]) {
      for (const id of map.keys()) if (!this.#world.has(id)) map.delete(id);
    }
  }
}

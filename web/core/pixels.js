/** Has the core draw a world in an image. */
import { struct } from './c-types.js';
import { DISC_STYLE, DISCS, IMAGE, LINK_STYLE, LOOK_OPTIONS, OUT_OF_MEMORY, POINT } from './structs.js';
import { arrayAt, core, scratch, succeed, withArray, write, writeArgument } from './wasm.js';
import { TOO_MANY_PAIRS, writeLookOptions } from './world-handle.js';

/** @import { Point } from './types.js' */
/** @import { WorldHandle } from './world-handle.js' */

/**
 * The size of an image in pixels, and where the world is in it. See carom_image.
 * @typedef {Record<'width' | 'height' | 'scaleX' | 'scaleY' | 'offsetX' | 'offsetY', number>} Viewport
 */

/**
 * See carom_discs.
 * @typedef {{ ids: Uint32Array, styleOf: Uint32Array, styles: DiscStyles }} Discs
 */

const BYTES_PER_PIXEL = 4;

/** An array of carom_disc_style, in which equal styles share an item. */
export class DiscStyles {
  /** @type {Map<string, number>} */
  #indices = new Map();
  #bytes = new Uint8Array(16 * DISC_STYLE.size);

  get count() {
    return this.#indices.size;
  }

  /** @returns {Uint8Array} */
  get bytes() {
    return this.#bytes.subarray(0, this.count * DISC_STYLE.size);
  }

  /** Returns the style's index, and adds it if it is new. @param {Parameters<typeof DISC_STYLE.write>[2]} style */
  indexOf(style) {
    const value = Object.values(style).join();
    const known = this.#indices.get(value);
    if (known !== undefined) return known;
    const index = this.count;
    if ((index + 1) * DISC_STYLE.size > this.#bytes.length) {
      const larger = new Uint8Array(2 * this.#bytes.length);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    DISC_STYLE.write(new DataView(this.#bytes.buffer), index * DISC_STYLE.size, style);
    this.#indices.set(value, index);
    return index;
  }
}

/** The pixels follow this, in the same block of memory. */
const HEADER = struct({ image: IMAGE, looks: LOOK_OPTIONS, hub: POINT });

/**
 * A clear image in wasm memory, which lasts for one frame. All the scenes of a page thus take turns with the same
 * memory.
 */
export class PixelBuffer {
  #world;
  #fraction;
  #address;
  #bytes;

  /** @param {WorldHandle} handle @param {number} fraction Of the last step. @param {Viewport} viewport */
  constructor(handle, fraction, viewport) {
    const length = viewport.width * viewport.height * BYTES_PER_PIXEL;
    this.#world = handle.address('Scene');
    this.#fraction = fraction;
    this.#address = core().carom_alloc(HEADER.size + length);
    succeed(this.#address ? 0 : OUT_OF_MEMORY, 'Scene');
    const pixels = this.#address + HEADER.size;
    core().carom_image_defaults(this.#address);
    write(IMAGE, this.#address, { ...viewport, pixels });
    this.#bytes = arrayAt(Uint8ClampedArray, pixels, length);
    this.#bytes().fill(0);
  }

  /** A view, which lasts until the next call of the core. @returns {Uint8ClampedArray<ArrayBuffer>} */
  get bytes() {
    return /** @type {Uint8ClampedArray<ArrayBuffer>} */ (this.#bytes());
  }

  /**
   * See carom_world_draw_links.
   * @param {{ distance: number, width: number, opacity: number, color: number, fades: boolean }} style
   * @param {Point} [hub] With it, only the links that reach it are drawn.
   */
  drawLinks(style, hub) {
    core().carom_link_style_defaults(scratch.argument);
    const argument = writeArgument(LINK_STYLE, style);
    const point = hub && write(POINT, this.#address + HEADER.offsetOf('hub'), hub);
    const status = point
      ? core().carom_world_draw_hub_links(this.#world, this.#fraction, argument, point, this.#address)
      : core().carom_world_draw_links(this.#world, this.#fraction, argument, this.#address);
    succeed(status, 'Scene', TOO_MANY_PAIRS);
  }

  /**
   * See carom_world_draw_discs.
   * @param {Discs} discs
   * @param {Record<string, number | boolean | undefined>} [lookOptions]
   */
  drawDiscs(discs, lookOptions) {
    if (!discs.ids.length) return;
    const looks = lookOptions ? writeLookOptions(this.#address + HEADER.offsetOf('looks'), lookOptions) : 0;
    const counts = { count: discs.ids.length, styleCount: discs.styles.count };
    const status = withArray(Uint32Array, discs.ids, (ids) =>
      withArray(Uint32Array, discs.styleOf, (styleOf) =>
        withArray(Uint8Array, discs.styles.bytes, (styles) => {
          const argument = writeArgument(DISCS, { ...counts, ids, styleOf, styles });
          return core().carom_world_draw_discs(this.#world, this.#fraction, argument, looks, this.#address);
        }),
      ),
    );
    succeed(status, 'Scene');
  }

  free() {
    core().carom_free(this.#address);
  }
}

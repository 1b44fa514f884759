/** Has the core draw a world in an image. */
import { struct } from './c-types.js';
import { DISC_STYLE, DISCS, IMAGE, LINK_STYLE, LOOK_OPTIONS, OUT_OF_MEMORY, POINT } from './structs.js';
import { arrayAt, core, succeed, withArray, write, writeArgument } from './wasm.js';
import { TOO_MANY_PAIRS, writeLookOptions } from './world-handle.js';

/** @import { Point } from './types.js' */
/** @import { WorldHandle } from './world-handle.js' */

/**
 * The size of an image in pixels, and where the world is in it. See carom_image.
 * @typedef {Record<'width' | 'height' | 'scaleX' | 'scaleY' | 'offsetX' | 'offsetY', number>} Viewport
 */

/**
 * See carom_discs. `styles` holds the bytes of its structs.
 * @typedef {{ ids: Uint32Array, styleOf: Uint32Array, styles: Uint8Array }} Discs
 */

const BYTES_PER_PIXEL = 4;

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
   * @param {Point} [hub]
   */
  drawLinks(style, hub) {
    const point = hub ? write(POINT, this.#address + HEADER.offsetOf('hub'), hub) : 0;
    const argument = writeArgument(LINK_STYLE, style);
    const status = core().carom_world_draw_links(this.#world, this.#fraction, argument, point, this.#address);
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
    const counts = { count: discs.ids.length, styleCount: discs.styles.length / DISC_STYLE.size };
    const status = withArray(Uint32Array, discs.ids, (ids) =>
      withArray(Uint32Array, discs.styleOf, (styleOf) =>
        withArray(Uint8Array, discs.styles, (styles) => {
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

/** Turns CSS colours into the numbers that the core paints with. */

/** @import { CanvasSurface } from './canvas-surface.js' */

/**
 * A canvas gives a colour back as #rrggbb or as rgba(). It keeps a newer form, such as oklch(), as it is, but a mix in
 * sRGB comes back as color(srgb) with channels from 0 to 1.
 * @param {CanvasRenderingContext2D} context
 * @param {string} color
 * @returns {number} 0xRRGGBBAA
 */
function pack(context, color) {
  const normalise = (/** @type {string} */ text) => {
    // A canvas ignores a colour that it cannot read, which then comes out black, as in the other renderers.
    context.fillStyle = 'black';
    context.fillStyle = text;
    return `${context.fillStyle}`;
  };
  const text = normalise(color);
  if (text.startsWith('#')) return Number.parseInt(`${text.slice(1)}ff`, 16);
  const isLegacy = text.startsWith('rgb');
  const inRgb = isLegacy ? text : normalise(`color-mix(in srgb, ${text}, ${text})`);
  const [red, green, blue, alpha = 1] = (inRgb.match(/-?[\d.]+(e-?\d+)?|none/g) ?? []).map(Number);
  const scale = isLegacy ? 1 : 255;
  const bytes = Uint8ClampedArray.of(red * scale, green * scale, blue * scale, alpha * 255);
  return new DataView(bytes.buffer).getUint32(0);
}

export class PixelColors {
  #surface;
  /** @type {Map<string, number>} */
  #packed = new Map();
  /** The colours that depend on the page, each as the page last had it. @type {Map<string, string>} */
  #contextual = new Map();

  /** @param {CanvasSurface} surface */
  constructor(surface) {
    this.#surface = surface;
  }

  /** @param {string} [color] */
  of(color = 'none') {
    if (color === 'none') return 0;
    let packed = this.#packed.get(color);
    if (packed !== undefined) return packed;
    const resolved = this.#surface.resolve(color);
    if (resolved !== color) this.#contextual.set(color, resolved);
    packed = pack(this.#surface.context, resolved);
    this.#packed.set(color, packed);
    return packed;
  }

  /** How many colours it holds. */
  get size() {
    return this.#packed.size;
  }

  /** Whether the page has changed any colour that was given out. */
  get haveChanged() {
    return [...this.#contextual].some(([color, resolved]) => this.#surface.resolve(color) !== resolved);
  }

  forget() {
    this.#packed.clear();
    this.#contextual.clear();
    this.#surface.keepSwatches(new Set());
  }
}

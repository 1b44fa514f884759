/** Has the core draw links and discs in an image, and hands that to a canvas. Figures are SVG, below it. */
import { PixelBuffer } from '../../core/pixels.js';
import { handleOf } from '../../core/world.js';
import { CanvasSurface } from './canvas-surface.js';
import { DiscList } from './disc-list.js';
import { linkOpacities } from './links.js';
import { PixelColors } from './pixel-colors.js';
import { SvgFigures } from './svg-figures.js';

/** @import { Picture } from '../picture.js' */
/** @import { Layer } from './layer.js' */

/** This is enough for a 4K screen, and takes 32 MiB. A larger host is drawn less sharply. */
const MAX_PIXELS = 2 ** 23;

export class PixelRenderer {
  #surface;
  #colors;
  #discs;
  #figures = new SvgFigures();
  #hasWarned = false;

  /** @param {Layer} layer */
  constructor(layer) {
    this.#surface = new CanvasSurface(layer, MAX_PIXELS);
    this.#colors = new PixelColors(this.#surface);
    this.#discs = new DiscList(this.#colors, layer.stack);
    layer.svg.append(this.#figures.group);
  }

  /** @param {PixelBuffer} buffer @param {Picture} picture */
  #drawLinks(buffer, picture) {
    const { settings, hub } = picture;
    const opacities = linkOpacities(picture);
    if (!opacities.pairs && !opacities.hub) return;
    const line = {
      width: settings.linkWidth,
      color: this.#colors.of(settings.linkColor),
      fades: settings.linkFade,
    };
    picture.blockingLinks(() => {
      if (opacities.pairs) buffer.drawLinks({ ...line, distance: settings.links, opacity: opacities.pairs });
      if (hub && opacities.hub) buffer.drawLinks({ ...line, distance: hub.reach, opacity: opacities.hub }, hub);
    });
  }

  #warnOfOtherShapes() {
    if (this.#hasWarned || !this.#discs.hasOtherShapes) return;
    this.#hasWarned = true;
    console.warn(
      'Scene: the renderer "pixels" draws every shape and image as a disc; "canvas" and "svg" draw them all',
    );
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#figures.draw(picture.figures.list(), picture);
    const viewport = this.#surface.fit(picture.world.options);
    if (!viewport) return;
    const discs = this.#discs.update(picture);
    this.#warnOfOtherShapes();
    const buffer = new PixelBuffer(handleOf(picture.world), picture.fraction, viewport);
    try {
      this.#drawLinks(buffer, picture);
      buffer.drawDiscs(discs, picture.lookOptions());
      this.#surface.context.putImageData(new ImageData(buffer.bytes, viewport.width), 0, 0);
    } finally {
      buffer.free();
    }
  }

  /** Only a figure has an element. @param {number} id */
  element(id) {
    return this.#figures.element(id);
  }

  dispose() {
    this.#figures.group.remove();
    this.#surface.dispose();
  }
}

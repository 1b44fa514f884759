/** A Sprite is a ball's element, and what it shows. Numbers go to `baseVal`, which is cheaper than an attribute. */
import { createSvg, setAttributes } from '../dom.js';
import { createPainted, setPaint, writePaint } from './svg-paint.js';

/** @import { Look } from '../looks.js' */
/** @import { Picture } from '../picture.js' */

/** A screen shows this many steps of opacity. Their text is made once, so that a frame makes none. */
const OPAQUE = 255;
/** @type {string[]} */
const OPACITY_TEXTS = [];

/** @param {number} level */
function opacityText(level) {
  OPACITY_TEXTS[level] ??= (level / OPAQUE).toFixed(3);
  return OPACITY_TEXTS[level];
}

/** Stroke widths are made once too, in steps of about 1%. */
const WIDTHS_PER_DOUBLING = 64;
/** @type {Map<number, string>} */
const WIDTH_TEXTS = new Map();

/** @param {number} width */
function widthText(width) {
  const step = Math.round(WIDTHS_PER_DOUBLING * Math.log2(width));
  if (!WIDTH_TEXTS.has(step)) WIDTH_TEXTS.set(step, (2 ** (step / WIDTHS_PER_DOUBLING)).toPrecision(4));
  return WIDTH_TEXTS.get(step);
}

/** All sprites pass their transforms through this one. @type {DOMMatrix | undefined} */
let sharedMatrix;

/** @param {Look} look */
function tagOf({ shape }) {
  if (shape.url) return 'image';
  return shape.path ? 'path' : 'circle';
}

export class Sprite {
  /** Whether it has yet to be put in the page. */
  isNew = true;
  /** A <circle> has these. @type {SVGLength | undefined} */
  #cx;
  /** @type {SVGLength | undefined} */
  #cy;
  /** Any other element has radius 1 and lies at the origin, under this. @type {SVGTransform | undefined} */
  #transform;
  #x = NaN;
  #y = NaN;
  #r = NaN;
  #angle = NaN;
  #level = OPAQUE;

  /** @param {number} id @param {Look} look It is shown once `dress` is called. */
  constructor(id, look) {
    const tag = tagOf(look);
    this.look = look;
    this.element = createPainted(tag, id);
    if (tag === 'circle') {
      const { cx, cy } = /** @type {SVGCircleElement} */ (this.element);
      this.#cx = cx.baseVal;
      this.#cy = cy.baseVal;
    } else {
      this.element.setAttribute('transform', 'scale(0)');
      this.#transform = this.element.transform.baseVal.getItem(0);
    }
  }

  /** @param {Look} look */
  canShow(look) {
    return tagOf(look) === this.element.localName;
  }

  /** @param {Look} look @param {string} fill The look's colour, or the reference to its gradient. */
  dress(look, fill) {
    const { shape, image, stroke, strokeWidth, opacity } = look;
    this.look = look;
    // A fill-opacity that a script has set on the element is left alone.
    if (this.#level !== OPAQUE) writePaint(this.element, 'fill-opacity', undefined);
    this.#level = OPAQUE;
    this.#r = NaN;
    if (this.#transform) setAttributes(this.element, { d: shape.path, href: image?.element.src });
    if (image) setAttributes(this.element, { x: -image.x, y: -image.y, width: 2 * image.x, height: 2 * image.y });
    setPaint(this.element, { fill, stroke, 'stroke-width': strokeWidth, opacity });
  }

  /** @param {ReturnType<Picture['circles']>} circles @param {number} row */
  show(circles, row) {
    const x = circles.x[row];
    const y = circles.y[row];
    const r = circles.r[row] * this.look.scale;
    if (this.#cx && this.#cy) {
      if (x !== this.#x) this.#cx.value = x;
      if (y !== this.#y) this.#cy.value = y;
      if (r !== this.#r) /** @type {SVGCircleElement} */ (this.element).r.baseVal.value = r;
    } else if (x !== this.#x || y !== this.#y || r !== this.#r || circles.angle[row] !== this.#angle) {
      this.#place(x, y, r, circles.angle[row]);
    }
    this.#x = x;
    this.#y = y;
    this.#r = r;

    const level =
      circles.opacity && this.look.opacity === undefined ? Math.round(OPAQUE * circles.opacity[row]) : OPAQUE;
    if (level === this.#level) return;
    this.#level = level;
    writePaint(this.element, this.look.shape.url ? 'opacity' : 'fill-opacity', opacityText(level));
  }

  /** @param {number} x @param {number} y @param {number} r @param {number} angle */
  #place(x, y, r, angle) {
    sharedMatrix ??= createSvg('svg').createSVGMatrix();
    const cos = r * Math.cos(angle);
    const sin = r * Math.sin(angle);
    sharedMatrix.a = cos;
    sharedMatrix.b = sin;
    sharedMatrix.c = -sin;
    sharedMatrix.d = cos;
    sharedMatrix.e = x;
    sharedMatrix.f = y;
    this.#transform?.setMatrix(sharedMatrix);
    this.#angle = angle;
    // The transform scales the stroke too.
    const { stroke, strokeWidth = 1 } = this.look;
    if (stroke && strokeWidth && r && r !== this.#r)
      writePaint(this.element, 'stroke-width', widthText(strokeWidth / r));
  }
}

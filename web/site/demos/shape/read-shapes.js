/** Picks the shapes that a drawing shows. Only their geometry enters the page. */
import { Outline } from 'carom';
import { ADVICE, renderText } from './render-text.js';

/** @typedef {SVGGeometryElement} Shape */

const SHAPES = 'path, circle, ellipse, rect, polygon, polyline';
const LENGTHS = 'cx cy r rx ry x y width height'.split(' ');
/** What is inside these is not drawn where it stands. */
const TEMPLATES = 'defs, symbol, clipPath, mask, pattern, marker';
const UNREAD = 'text, use, image, foreignObject, [clip-path], [mask]';

/** @param {Element | null} element @returns {boolean} */
function isShown(element) {
  if (!element) return true;
  const { display, opacity } = getComputedStyle(element);
  return (
    display !== 'none' && opacity !== '0' && isShown(element.parentElement)
  );
}

/** @param {Shape} shape @param {'fill' | 'stroke'} paint */
function hasPaint(shape, paint) {
  const style = getComputedStyle(shape);
  const isClear = /^none$|^rgba\(.*, 0\)$/.test(style[paint]);
  const isFaded = style[`${paint}Opacity`] === '0';
  return style.visibility === 'visible' && !isClear && !isFaded;
}

/**
 * Editors often save a page-sized rectangle behind the picture.
 * @param {Shape[]} shapes In the order in which they are painted.
 */
function hasBackground([first, ...rest]) {
  if (!rest.length) return false;
  const { x, y, width, height } = first.getBBox();
  const fillsItsCorners = [0.01, 0.99].every((across) =>
    [0.01, 0.99].every((down) =>
      first.isPointInFill(new DOMPoint(x + width * across, y + height * down)),
    ),
  );
  const page = first.getBoundingClientRect();
  const isOnPage = (/** @type {Shape} */ shape) => {
    const { left, top, right, bottom } = shape.getBoundingClientRect();
    const overhang = [page.left - left, right - page.right];
    return Math.max(...overhang, page.top - top, bottom - page.bottom) < 1;
  };
  return fillsItsCorners && rest.every(isOnPage);
}

/** @param {string} data */
function checkPath(data) {
  try {
    new Outline(data).dispose();
  } catch (error) {
    const cause = /** @type {Error} */ (error).message.replace('Outline: ', '');
    throw new Error(`This path cannot be used: ${cause}.`);
  }
}

/** @param {Shape & Record<string, any>} shape */
function copyGeometry(shape) {
  const copy = document.createElementNS(shape.namespaceURI, shape.localName);
  for (const { name, value } of shape.attributes) {
    if (name === 'd') checkPath(value);
    if (name === 'd' || name === 'points') copy.setAttribute(name, value);
    // The browser has turned units and percentages into numbers.
    if (LENGTHS.includes(name) && shape[name])
      copy.setAttribute(name, shape[name].baseVal.value);
  }
  const { a, b, c, d, e, f } = shape.getScreenCTM() ?? new DOMMatrix();
  copy.setAttribute('transform', `matrix(${[a, b, c, d, e, f]})`);
  if (getComputedStyle(shape).fillRule === 'evenodd')
    copy.setAttribute('fill-rule', 'evenodd');
  return copy;
}

/** @param {SVGSVGElement} svg */
function pickShapes(svg) {
  const all = /** @type {Shape[]} */ ([...svg.querySelectorAll(SHAPES)]);
  const drawn = all.filter(
    (shape) => !shape.closest(TEMPLATES) && isShown(shape),
  );
  const wide = drawn.filter((shape) => shape.getBBox().width > 0);
  // A broken path is empty too, and is kept if it is all that there is.
  const candidates = wide.length ? wide : drawn;
  const painted = candidates.filter(
    (shape) => hasPaint(shape, 'fill') || hasPaint(shape, 'stroke'),
  );

  const notes = [];
  if (svg.querySelector(UNREAD))
    notes.push('Text, images, clips, masks and <use> are left out.');
  if (!painted.length)
    throw new Error(['There is no shape to fill.', ...notes, ADVICE].join(' '));
  if (hasBackground(painted)) {
    painted.shift();
    notes.push('The rectangle behind the picture is left out.');
  }
  const filled = painted.filter((shape) => hasPaint(shape, 'fill'));
  if (!filled.length)
    notes.push('It has only strokes, so the area inside them is used.');
  else if (filled.length < painted.length)
    notes.push('Shapes that have no fill are left out.');
  const shapes = (filled.length ? filled : painted).map(copyGeometry);
  return { shapes, notes };
}

/** Returns the shapes, and notes on what is left out. @param {string} text */
export const readShapes = (text) => renderText(text, pickShapes);

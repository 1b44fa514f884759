/** Reads how an SVG shape is painted, from its computed style. */
import * as check from './check.js';
import { NUMBER } from './path-data.js';

const PERCENTAGE = new RegExp(`(${NUMBER.source})%`, 'gi');

/** The size of an <svg>'s viewport, in its own user units. @param {SVGSVGElement} svg */
function viewportOf(svg) {
  const viewBox = svg.viewBox.baseVal;
  if (viewBox?.width && viewBox.height) return [viewBox.width, viewBox.height];
  // CSS may size an outermost <svg>, whatever its attributes say.
  const { width, height } = getComputedStyle(svg);
  if (!svg.ownerSVGElement && width.endsWith('px') && height.endsWith('px')) return [width, height].map(parseFloat);
  return [svg.width.baseVal.value, svg.height.baseVal.value];
}

/**
 * A computed stroke-width in user units. The browser has resolved every unit but the percentage.
 * @param {SVGGraphicsElement} element
 * @param {string} width
 */
function resolveWidth(element, width) {
  if (!width.includes('%')) return parseFloat(width);
  const svg = element.ownerSVGElement;
  const diagonal = svg ? Math.hypot(...viewportOf(svg)) / Math.SQRT2 : 0;
  const absolute = width.replace(PERCENTAGE, (_, share) => `${(share * diagonal) / 100}px`);
  // A transform is the one place where a browser evaluates calc() without an element.
  return new DOMMatrix(`translateX(${absolute})`).e;
}

/** How many px on the screen one user unit of the outermost <svg> covers. @param {SVGGraphicsElement} element */
function screenScaleOf(element) {
  let root = element;
  while (root.ownerSVGElement) root = root.ownerSVGElement;
  const { a, b, c, d } = root.getScreenCTM() ?? new DOMMatrix();
  return Math.sqrt(Math.abs(a * d - b * c)) || 1;
}

/**
 * Whether a shape is filled, and the width of its stroke if it has one. That is in the shape's own user units if the
 * stroke scales with it, and otherwise in those of the outermost <svg>.
 * @param {SVGGraphicsElement} element
 * @returns {{ filled: boolean, width?: number, scales?: boolean }}
 */
export function paintOf(element) {
  const { fill, stroke, strokeWidth, vectorEffect, visibility } = getComputedStyle(element);
  if (!fill) throw new TypeError('Outline.from: painted needs the styles of the element; add it to a document first');
  if (visibility !== 'visible') return { filled: false };

  const filled = fill !== 'none' && element.localName !== 'line';
  const given = stroke === 'none' ? 0 : resolveWidth(element, strokeWidth);
  if (given <= 0) return { filled };
  const scales = vectorEffect !== 'non-scaling-stroke';
  const width = check.length(scales ? given : given / screenScaleOf(element), 'Outline.from: stroke-width');
  return { filled, width, scales };
}

/** Turns SVG's basic shapes, and boxes, into path data. */
import { attributeLength, styledLength } from './lengths.js';

/** @import { Box } from '../core/types.js' */

/**
 * A box as path data, which is empty if it has no area.
 * @param {Box} box
 * @param {number[][]} [corners] The two radii of each corner, clockwise from the top left.
 */
export function boxData({ x, y, width, height }, corners = Array(4).fill([0, 0])) {
  if (!(width > 0 && height > 0)) return '';
  const [topLeft, topRight, bottomRight, bottomLeft] = corners;
  const right = x + width;
  const bottom = y + height;
  return [
    `M${x + topLeft[0]} ${y}`,
    `H${right - topRight[0]} A${topRight} 0 0 1 ${right} ${y + topRight[1]}`,
    `V${bottom - bottomRight[1]} A${bottomRight} 0 0 1 ${right - bottomRight[0]} ${bottom}`,
    `H${x + bottomLeft[0]} A${bottomLeft} 0 0 1 ${x} ${bottom - bottomLeft[1]}`,
    `V${y + topLeft[1]} A${topLeft} 0 0 1 ${x + topLeft[0]} ${y}`,
    'Z',
  ].join('');
}

/** The x, y, width and height of a <rect>, an <image> or a <foreignObject>. @param {SVGElement} element */
export function placedBoxOf(element) {
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => styledLength(element, name));
  return { x, y, width, height };
}

/** An `rx` and an `ry`, of which one can stand for both. @param {SVGElement} element */
function radiiOf(element) {
  /** @param {string} name */
  const isGiven = (name) => /\d/.test(getComputedStyle(element).getPropertyValue(name) + element.getAttribute(name));
  return [isGiven('rx') ? 'rx' : 'ry', isGiven('ry') ? 'ry' : 'rx'].map((name) => styledLength(element, name));
}

/** @param {SVGElement} element @param {number[]} radii */
function ovalData(element, [rx, ry]) {
  const [x, y] = [styledLength(element, 'cx') - rx, styledLength(element, 'cy') - ry];
  return boxData({ x, y, width: 2 * rx, height: 2 * ry }, Array(4).fill([rx, ry]));
}

/** @param {SVGElement} path */
function pathData(path) {
  const attribute = path.getAttribute('d')?.trimEnd() ?? '';
  if (attribute.trimStart() === 'none') return '';
  // A computed path is rounded, and hides broken data, so it is taken only where CSS must have set it.
  if (attribute && !path.style.getPropertyValue('d')) return attribute;
  return /"(.*)"/.exec(getComputedStyle(path).getPropertyValue('d'))?.[1] ?? '';
}

/**
 * A basic shape as path data, which is empty if it draws nothing; undefined for any other element.
 * @param {SVGElement} element
 * @returns {string | undefined}
 */
export function shapeData(element) {
  switch (element.localName) {
    case 'path':
      return pathData(element);
    case 'circle':
      return ovalData(element, Array(2).fill(styledLength(element, 'r')));
    case 'ellipse':
      return ovalData(element, radiiOf(element));
    case 'rect': {
      const box = placedBoxOf(element);
      const [rx, ry] = radiiOf(element);
      return boxData(box, Array(4).fill([Math.min(rx, box.width / 2), Math.min(ry, box.height / 2)]));
    }
    case 'line': {
      const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map((name) => attributeLength(element, name));
      return `M${x1} ${y1}L${x2} ${y2}`;
    }
    case 'polygon':
    case 'polyline': {
      const { points } = /** @type {SVGPolygonElement} */ (element);
      const data = Array.from(points, ({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join('');
      return data && element.localName === 'polygon' ? `${data}Z` : data;
    }
    default:
      return undefined;
  }
}

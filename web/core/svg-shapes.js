/** Reads the geometry of SVG elements. It touches only the elements that it is given. */
import * as check from './check.js';
import { addPathData, partCommand, strokeCommand } from './path-data.js';
import { paintOf } from './svg-paint.js';
import { matrix } from './transform.js';

/** @import { OutlineFromOptions } from './types.js' */

const GROUPS = ['g', 'a', 'svg'];
/** These draw, but have no geometry to read; anything else in a group, such as a title, draws nothing. */
const UNREADABLE = ['text', 'use', 'image', 'foreignObject', 'switch'];

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {number} rx @param {number} ry */
function roundedBox(x, y, width, height, rx, ry) {
  if (!(width > 0 && height > 0)) return '';
  const corner = `A${rx} ${ry} 0 0 1`;
  const right = x + width;
  const bottom = y + height;
  return [
    `M${x + rx} ${y}`,
    `H${right - rx} ${corner} ${right} ${y + ry}`,
    `V${bottom - ry} ${corner} ${right - rx} ${bottom}`,
    `H${x + rx} ${corner} ${x} ${bottom - ry}`,
    `V${y + ry} ${corner} ${x + rx} ${y}`,
    'Z',
  ].join('');
}

/**
 * A basic shape as path data, which is empty if it draws nothing; undefined for any other element.
 * @param {any} element
 * @returns {string | undefined}
 */
function pathDataOf(element) {
  /** @param {string} name @returns {number} */
  const length = (name) => element[name].baseVal.value;
  /** @param {string} name */
  const isGiven = (name) => /\d/.test(element.getAttribute(name));
  /** One radius stands for both. */
  const radii = () => [length(isGiven('rx') ? 'rx' : 'ry'), length(isGiven('ry') ? 'ry' : 'rx')];
  /** @param {number[]} radii */
  const oval = ([rx, ry]) => roundedBox(length('cx') - rx, length('cy') - ry, 2 * rx, 2 * ry, rx, ry);

  switch (element.localName) {
    case 'path': {
      const data = element.getAttribute('d')?.trimEnd() ?? '';
      return data.trimStart() === 'none' ? '' : data;
    }
    case 'circle':
      return oval([length('r'), length('r')]);
    case 'ellipse':
      return oval(radii());
    case 'rect': {
      const [x, y, width, height] = ['x', 'y', 'width', 'height'].map(length);
      const [rx, ry] = radii();
      return roundedBox(x, y, width, height, Math.min(rx, width / 2), Math.min(ry, height / 2));
    }
    case 'line':
      return `M${length('x1')} ${length('y1')}L${length('x2')} ${length('y2')}`;
    case 'polygon':
    case 'polyline': {
      const data = Array.from(element.points, ({ x, y }, i) => `${i ? 'L' : 'M'}${x} ${y}`).join('');
      return data && element.localName === 'polygon' ? `${data}Z` : data;
    }
    default:
      return undefined;
  }
}

/**
 * From an element's own user units to those of its outermost <svg>.
 * @param {SVGGraphicsElement} element
 */
export function matrixToRoot(element) {
  let root = element;
  while (root.ownerSVGElement) root = root.ownerSVGElement;
  const own = element.getClientRects().length ? element.getScreenCTM() : null;
  const toScreen = root.getScreenCTM();
  if (own && toScreen) return DOMMatrix.fromMatrix(toScreen).inverse().multiply(own);

  // With no layout, the attributes are all that there is to go by.
  const product = new DOMMatrix();
  for (let node = element; node !== root; node = /** @type {any} */ (node.parentNode)) {
    for (const step of [...(node.transform?.baseVal ?? [])].reverse()) product.preMultiplySelf(step.matrix);
  }
  return product;
}

/** @param {Element} element */
export const isHidden = (element) => (getComputedStyle(element).display || element.getAttribute('display')) === 'none';

/**
 * Adds a part for a shape's fill, for its stroke, or for each.
 * @param {SVGGraphicsElement} element
 * @param {string} data
 * @param {OutlineFromOptions} options
 * @param {number[]} commands
 */
function addShape(element, data, { painted, strokeWidth }, commands) {
  const { filled, width, scales } = painted
    ? paintOf(element)
    : { filled: strokeWidth === undefined, width: strokeWidth, scales: true };
  const transform = () => matrix(matrixToRoot(element), 'Outline.from: transform');
  if (filled) {
    const fillRule =
      getComputedStyle(element).fillRule ||
      element.style.fillRule ||
      element.closest('[fill-rule]')?.getAttribute('fill-rule');
    commands.push(...partCommand(fillRule ?? undefined, transform()));
    addPathData(data, commands);
  }
  if (width !== undefined) {
    commands.push(...partCommand(undefined, transform()), ...strokeCommand(width, scales));
    addPathData(data, commands);
  }
}

/** @param {SVGGraphicsElement} element @param {OutlineFromOptions} options @param {number[]} commands */
function addShapes(element, options, commands) {
  const data = pathDataOf(element);
  if (data) {
    addShape(element, data, options, commands);
  } else if (GROUPS.includes(element.localName)) {
    for (const child of element.children) {
      if (!isHidden(child)) addShapes(/** @type {SVGGraphicsElement} */ (child), options, commands);
    }
  } else if (UNREADABLE.includes(element.localName)) {
    throw new TypeError(`Outline.from: cannot read the shape of <${element.localName}>; convert it to a path`);
  }
}

/** The commands for an element, and all that is in it. @param {SVGElement} element @param {OutlineFromOptions} [options] */
export function commandsOf(element, options = {}) {
  if (element?.namespaceURI !== 'http://www.w3.org/2000/svg') {
    check.refuse(TypeError, 'Outline.from: element', 'an SVG shape or group', element);
  }
  /** @type {number[]} */
  const commands = [];
  addShapes(/** @type {SVGGraphicsElement} */ (element), options, commands);
  return commands;
}

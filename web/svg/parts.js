/** Lists what an SVG element draws: its shapes, and the boxes of its text and images. */

import { Coordinates } from './coordinates.js';
import { attributeLength } from './lengths.js';
import { determinant, matrixToParent } from './matrices.js';
import { boxData, placedBoxOf, shapeData } from './shapes.js';
import { describe, referredTo, SVG_NAMESPACE } from './tree.js';

/** @import { Box } from '../core/types.js' */

/**
 * @typedef {object} Part
 * @property {'shape' | 'text' | 'picture'} kind The last two are boxes.
 * @property {string} data Its path data, in its own user units.
 * @property {DOMMatrix} matrix From those units to the ones that were asked for.
 * @property {SVGGraphicsElement} element
 * @property {SVGGraphicsElement[]} ancestry The groups and <use>s on the way to it, outermost first.
 */

/** @typedef {{ element: SVGGraphicsElement, matrix: DOMMatrix, start: number, end: number }} Visit Its parts are those from `start` up to `end`. */

const GROUPS = ['g', 'a', 'svg'];
/** A <switch> chooses among these, and passes over anything else, such as a title. */
const GRAPHICS = 'g,a,svg,switch,use,text,image,foreignObject,path,circle,ellipse,rect,line,polygon,polyline';
const KNOWN_EXTENSIONS = ['http://www.w3.org/1999/xhtml', 'http://www.w3.org/1998/Math/MathML'];

/** Nested <use>s can multiply a small file into billions of shapes, so only this many elements are read. */
const MAX_ELEMENTS = 100000;

/** Whether the browser meets the conditions that an element sets. @param {Element} element */
function meetsConditions(element) {
  const extensions = element.getAttribute('requiredExtensions')?.trim().split(/\s+/);
  const languages = element.getAttribute('systemLanguage')?.split(',');
  const primary = (/** @type {string} */ tag) => tag.trim().toLowerCase().split('-')[0];
  const isSpoken = (/** @type {string} */ tag) => navigator.languages.map(primary).includes(primary(tag));
  return (extensions?.every((name) => KNOWN_EXTENSIONS.includes(name)) ?? true) && (languages?.some(isSpoken) ?? true);
}

/** @param {Element} parent */
const choiceOf = (parent) => [...parent.children].find((child) => child.matches(GRAPHICS) && meetsConditions(child));

/** Whether an element is left out of its parent's picture. @param {Element} element */
export function isLeftOut(element) {
  if ((getComputedStyle(element).display || element.getAttribute('display')) === 'none') return true;
  const parent = element.parentElement;
  return parent?.localName === 'switch' ? choiceOf(parent) !== element : !meetsConditions(element);
}

/**
 * The box around the text of a <foreignObject>. Diagram editors stretch one over the whole drawing for each label.
 * @param {SVGGraphicsElement} element
 * @returns {Box}
 */
function labelBoxOf(element) {
  const page = element.getBoundingClientRect();
  const own = placedBoxOf(element);
  const toWindow = new Coordinates().userToWindow(element);
  if (!toWindow || !page.width) return new DOMRect();
  const range = element.ownerDocument.createRange();
  const walker = element.ownerDocument.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const corners = [];
  // Places are taken from the centre and the size of the element's own rectangle, which a zoom affects alike.
  const centre = toWindow.transformPoint({ x: own.x + own.width / 2, y: own.y + own.height / 2 });
  const unit = (Math.abs(toWindow.a) * own.width + Math.abs(toWindow.c) * own.height) / page.width;
  while (walker.nextNode()) {
    range.selectNodeContents(walker.currentNode);
    const { left, top, right, bottom, width } = range.getBoundingClientRect();
    for (const [x, y] of width
      ? [
          [left, top],
          [right, bottom],
        ]
      : []) {
      const offset = { x: (x - page.x - page.width / 2) * unit, y: (y - page.y - page.height / 2) * unit };
      corners.push(toWindow.inverse().transformPoint({ x: centre.x + offset.x, y: centre.y + offset.y }));
    }
  }
  return boundsOf(corners);
}

/** The smallest box around some points. @param {{ x: number, y: number }[]} points @returns {Box} */
export function boundsOf(points) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return points.length ? { x: left, y: top, width: right - left, height: bottom - top } : new DOMRect();
}

class PartReader {
  /** @type {Part[]} */
  parts = [];
  /** What could not be read. @type {Set<string>} */
  warnings = new Set();
  /** The elements that have been read, outermost first. @type {Visit[]} */
  visited = [];

  /** @param {SVGGraphicsElement} element @param {DOMMatrix} matrix @param {SVGGraphicsElement[]} ancestry */
  read(element, matrix, ancestry) {
    const visit = { element, matrix, start: this.parts.length, end: 0 };
    if (this.visited.push(visit) > MAX_ELEMENTS) {
      throw new RangeError('The drawing has over 100,000 elements, counting each copy that <use> makes');
    }
    if (determinant(matrix)) this.#readContent(element, matrix, ancestry);
    visit.end = this.parts.length;
  }

  /** @param {SVGGraphicsElement} element @param {DOMMatrix} matrix @param {SVGGraphicsElement[]} ancestry */
  #readContent(element, matrix, ancestry) {
    /** @param {Part['kind']} kind @param {string} data */
    const add = (kind, data) => data && this.parts.push({ kind, data, matrix, element, ancestry });
    const data = shapeData(element);
    const name = element.localName;
    if (data !== undefined) {
      add('shape', data);
    } else if (name === 'use') {
      if (!this.#readUse(/** @type {SVGUseElement} */ (element), matrix, ancestry))
        add('picture', this.#measure(element));
    } else if (name === 'text') {
      if (element.textContent?.trim()) add('text', this.#measure(element));
    } else if (name === 'tspan' || name === 'textPath') {
      this.warnings.add(`${describe(element)} is left out, since it cannot be used apart from its <text>`);
    } else if (name === 'foreignObject' && element.getAttribute('width')?.includes('%')) {
      add('text', boxData(labelBoxOf(element)));
    } else if (name === 'image' || name === 'foreignObject') {
      add('picture', boxData(placedBoxOf(element)) || this.#measure(element));
    } else if (GROUPS.includes(name) || name === 'switch' || (name === 'symbol' && ancestry.length)) {
      for (const child of /** @type {Iterable<SVGGraphicsElement>} */ (element.children)) {
        const isDrawn = child.namespaceURI === SVG_NAMESPACE && child.matches(GRAPHICS) && !isLeftOut(child);
        if (isDrawn) this.read(child, matrix.multiply(matrixToParent(child)), [...ancestry, element]);
      }
    }
  }

  /** Returns false if it must count as its box. @param {SVGUseElement} use @param {DOMMatrix} matrix @param {SVGGraphicsElement[]} ancestry */
  #readUse(use, matrix, ancestry) {
    const reference = use.href.baseVal.trim();
    const target = referredTo(use, reference);
    if (!target) {
      const cause = reference.startsWith('#') ? 'is not in the page' : 'is in another file, and counts as its box';
      this.warnings.add(`${describe(use)} shows ${JSON.stringify(reference)}, which ${cause}`);
      return reference.startsWith('#');
    }
    // A browser draws nothing for a <use> that leads back to itself.
    if ([...ancestry, use].some((node) => node.localName === 'use' && target.contains(node))) return true;
    if (target.localName !== 'symbol' && isLeftOut(target)) return true;
    // Firefox cannot measure text that is drawn only through a <use>.
    const texts = /** @type {SVGTextElement[]} */ ([target, ...target.querySelectorAll('text')]);
    if (texts.some((text) => text.localName === 'text' && text.textContent?.trim() && !text.getBBox().width))
      return false;
    const placed = matrix.translate(attributeLength(use, 'x'), attributeLength(use, 'y'));
    this.read(target, placed.multiply(matrixToParent(target, use)), [...ancestry, use]);
    return true;
  }

  /** The path data of the box that the browser has measured. @param {SVGGraphicsElement} element */
  #measure(element) {
    const data = boxData(element.getBBox());
    if (!data)
      this.warnings.add(`${describe(element)} is left out, since it has no size until it is loaded and displayed`);
    return data;
  }
}

/**
 * @param {SVGGraphicsElement} element
 * @param {DOMMatrix} matrix From the element's user units to the ones that are wanted.
 * @returns {Pick<PartReader, 'parts' | 'warnings' | 'visited'>}
 */
export function readParts(element, matrix) {
  const reader = new PartReader();
  reader.read(element, matrix, []);
  return reader;
}

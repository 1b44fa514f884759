/** Turns pasted text into SVG shapes. Only their geometry enters the page. */
import { Outline } from 'carom';

const SHAPES = 'path, circle, ellipse, rect, polygon, polyline';
const GEOMETRY = 'd cx cy r rx ry x y width height points'.split(' ');
/** What is inside these is not drawn where it stands. */
const TEMPLATES = 'defs, symbol, clipPath, mask, pattern, marker, svg svg';
const UNREAD = 'text, use, image, svg svg, [clip-path], [mask]';
const ADVICE = 'Paste path data such as M0 0H9V9Z, a <path> or a whole <svg>.';

/** Accepts bare data, "data", d="data" and markup. @param {string} text */
function parse(text) {
  const plain = text.replace(/\s+/g, ' ').trim();
  const isMarkup = /^<|<(svg|path)\b/i.test(plain);
  const markup = /<svg\b/i.test(plain)
    ? plain
    : `<svg>${isMarkup ? plain : '<path/>'}</svg>`;
  // A parsed document runs no script, and loads nothing.
  const drawing = new DOMParser().parseFromString(markup, 'text/html');
  if (!isMarkup) {
    const data = /["'](.*)["']/.exec(plain)?.[1].trim() ?? plain;
    if (!/^m\s*[-+.\d]/i.test(data)) throw new Error(ADVICE);
    drawing.querySelector('path')?.setAttribute('d', data);
  }
  return drawing;
}

/**
 * Returns an element and its ancestors, nearest first.
 * @param {Element} element
 */
function lineageOf(element) {
  const lineage = [];
  for (
    let node = element;
    node instanceof SVGElement;
    node = node.parentElement ?? document.body
  ) {
    lineage.push(node);
  }
  return lineage;
}

/**
 * Returns a function that reads a style as it is inherited. The last rule that
 * matches wins, which is right for the class selectors that editors write.
 * @param {Document} drawing
 */
function styleReader(drawing) {
  const sheet = new CSSStyleSheet();
  const styles = [...drawing.querySelectorAll('style')].map(
    (style) => style.textContent,
  );
  sheet.replaceSync(styles.join('').replace(/@import[^;]*;/g, ''));
  const rules = [...sheet.cssRules]
    .filter((rule) => rule instanceof CSSStyleRule)
    .reverse();

  return (/** @type {Element} */ element, /** @type {string} */ name) =>
    lineageOf(element)
      .flatMap((node) => [
        node.style.getPropertyValue(name),
        ...rules
          .filter((rule) => node.matches(rule.selectorText))
          .map((rule) => rule.style.getPropertyValue(name)),
        node.getAttribute(name),
      ])
      .find(Boolean);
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

/** @param {Element} shape @param {string | null | undefined} fillRule */
function copyGeometry(shape, fillRule) {
  const copy = document.createElementNS(
    'http://www.w3.org/2000/svg',
    shape.localName,
  );
  if (shape.hasAttribute('d')) checkPath(`${shape.getAttribute('d')}`);
  for (const { name, value } of shape.attributes) {
    if (GEOMETRY.includes(name)) copy.setAttribute(name, value);
  }
  const transforms = lineageOf(shape).map(
    (node) => node.getAttribute('transform') ?? '',
  );
  copy.setAttribute('transform', transforms.reverse().join(' ').trim());
  if (fillRule) copy.setAttribute('fill-rule', fillRule);
  return copy;
}

/** @param {string} text */
export function readShapes(text) {
  const drawing = parse(text);
  const styleOf = styleReader(drawing);
  const drawn = [...drawing.querySelectorAll(`svg :is(${SHAPES})`)].filter(
    (shape) =>
      !shape.closest(TEMPLATES) &&
      styleOf(shape, 'display') !== 'none' &&
      shape.getAttribute('d') !== '',
  );
  if (!drawn.length) throw new Error(`There is no shape in this. ${ADVICE}`);
  const filled = drawn.filter((shape) => styleOf(shape, 'fill') !== 'none');

  const notes = [];
  if (!filled.length)
    notes.push('It has only strokes, so the area inside them is used.');
  if (drawing.querySelector(UNREAD)) {
    notes.push('Its text, images, clips, masks and reused parts are left out.');
  }
  const shapes = (filled.length ? filled : drawn).map((shape) =>
    copyGeometry(shape, styleOf(shape, 'fill-rule')),
  );
  return { shapes, notes };
}

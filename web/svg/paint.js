/** Reads how an SVG shape is painted, from its computed style. */

import * as check from '../core/check.js';
import { Coordinates } from './coordinates.js';
import { resolveLength, wholeOf } from './lengths.js';
import { determinant } from './matrices.js';
import { rootOf } from './tree.js';

/** @import { Part } from './parts.js' */

/**
 * An inherited property of a part. What a <use> shows inherits from that <use>, but the browser computes its style
 * only where it is defined. So a value counts as an element's own if it is set there, or is not its parent's.
 * @param {Part} part
 * @param {string} name
 */
export function inheritedStyle({ element, ancestry }, name) {
  /** @param {Element} node */
  const computed = (node) => getComputedStyle(node).getPropertyValue(name);
  const firstUse = ancestry.findIndex(({ localName }) => localName === 'use');
  if (firstUse < 0) return computed(element);
  for (const node of [...ancestry.slice(firstUse + 1), element].reverse()) {
    const given = node.style.getPropertyValue(name) || node.getAttribute(name);
    const differs = node.parentElement && computed(node) !== computed(node.parentElement);
    if (differs || (given && given !== 'inherit')) return computed(node);
  }
  return computed(ancestry[firstUse]);
}

/** Outside a document there is no computed style. @param {Part} part */
export function fillRuleOf(part) {
  const { element } = part;
  const rule = inheritedStyle(part, 'fill-rule') || element.style.fillRule;
  return rule || (element.closest('[fill-rule]')?.getAttribute('fill-rule') ?? undefined);
}

/** How many px on the screen one user unit of the outermost <svg> covers. @param {Element} element */
function screenScaleOf(element) {
  const toWindow = new Coordinates().userToWindow(rootOf(element));
  return toWindow ? Math.sqrt(Math.abs(determinant(toWindow))) : 1;
}

/**
 * Whether a part is filled, and the width of its stroke if it has one. That is in the part's own user units if the
 * stroke scales with it, and otherwise in those of the outermost <svg>.
 * @param {Part} part
 * @returns {{ filled: boolean, width?: number, scales?: boolean }}
 */
export function paintOf(part) {
  const { element, ancestry } = part;
  const [fill, stroke, visibility] = ['fill', 'stroke', 'visibility'].map((name) => inheritedStyle(part, name));
  if (!fill) throw new TypeError('Outline.from: painted needs the styles of the element; add it to a document first');
  if (visibility !== 'visible') return { filled: false };
  if (part.kind !== 'shape') return { filled: true };

  const filled = fill !== 'none' && element.localName !== 'line';
  const given =
    stroke === 'none' ? 0 : resolveLength(inheritedStyle(part, 'stroke-width'), () => wholeOf(element, 'r'));
  if (given <= 0) return { filled };
  const scales = getComputedStyle(element).vectorEffect !== 'non-scaling-stroke';
  const width = scales ? given : given / screenScaleOf(ancestry[0] ?? element);
  return { filled, width: check.length(width, 'Outline.from: stroke-width'), scales };
}

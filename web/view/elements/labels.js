/** Exporters often write a label after its shape, and not in a group with it. */

import { readParts } from '../../svg/parts.js';
import { isInDrawing } from '../../svg/tree.js';
import { circlesOf } from './ball-shape.js';

/** @import { Circle } from '../../core/types.js' */
/** @import { Survey } from './survey.js' */

/** The element after this one, or after the group that holds nothing else. @param {Element} element @returns {Element | null} */
function successorOf(element) {
  const parent = /** @type {Element} */ (element.parentElement);
  return parent.childElementCount === 1 && isInDrawing(parent) ? successorOf(parent) : element.nextElementSibling;
}

/** @param {Element} element */
function isOnlyText(element) {
  if (!element.matches('text,g,a,switch,foreignObject') || element.querySelector('path,circle,ellipse,rect,use'))
    return false;
  const { parts } = readParts(/** @type {SVGGraphicsElement} */ (element), new DOMMatrix());
  return parts.length > 0 && parts.every(({ kind }) => kind === 'text');
}

/**
 * The run of text that comes straight after a shape, and lies on its ball.
 * @param {Element} shape
 * @param {Circle} ball Where it is in the world while the shape is not moved.
 * @param {Survey} survey
 * @param {Element[]} known Labels that the shape already carries, which are passed over.
 */
export function findLabels(shape, ball, survey, known) {
  const labels = [];
  for (let next = successorOf(shape); next && !survey.roles.has(next); next = next.nextElementSibling) {
    if (known.includes(next)) continue;
    const centre = isOnlyText(next) && circlesOf(next, survey).boxed;
    if (!centre || Math.hypot(centre.x - ball.x, centre.y - ball.y) > ball.r) break;
    labels.push(next);
  }
  return labels;
}

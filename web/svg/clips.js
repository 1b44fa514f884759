/** An outline cannot be clipped or masked, so this finds the clips and masks that a page should be told of. */
import { cornersOf } from './commands.js';
import { determinant, isInDrawing, matrixToParent } from './matrices.js';
import { boundsOf, describe, readParts, referredTo } from './parts.js';

/** @import { Box, Point } from '../core/types.js' */

/** A clip may cut this share of a box's size off it, and still count as leaving it whole. */
const SLACK = 0.01;

/** @param {Point[]} corners */
function areaOf(corners) {
  const crosses = corners.map(
    ({ x, y }, i) => x * corners[(i + 1) % corners.length].y - y * corners[(i + 1) % corners.length].x,
  );
  return Math.abs(crosses.reduce((sum, cross) => sum + cross, 0)) / 2;
}

/**
 * Whether a clip is an upright rectangle around a box. Editors put such a frame around most drawings.
 * @param {SVGGraphicsElement | null} clip
 * @param {DOMMatrix} matrix From the user units of the clipped element to those of the box.
 * @param {Box} box
 */
function leavesWhole(clip, matrix, box) {
  const shape = /** @type {SVGGraphicsElement | undefined} */ (clip?.children[0]);
  if (!clip || !shape || clip.getAttribute('clipPathUnits') === 'objectBoundingBox' || !determinant(matrix))
    return false;
  const [part] = readParts(shape, matrix.multiply(matrixToParent(clip)).multiply(matrixToParent(shape))).parts;
  const corners = part ? cornersOf(part) : [];
  const frame = boundsOf(corners);
  const slack = SLACK * Math.max(box.width, box.height);
  return (
    areaOf(corners) >= (1 - SLACK) * frame.width * frame.height &&
    frame.x <= box.x + slack &&
    frame.y <= box.y + slack &&
    frame.x + frame.width >= box.x + box.width - slack &&
    frame.y + frame.height >= box.y + box.height - slack
  );
}

/**
 * Names the clip or the mask of an element, if it has one that may hide some of a box.
 * @param {Element} element
 * @param {() => DOMMatrix} matrix From its user units to those of the box.
 * @param {() => Box} box
 */
export function clipOf(element, matrix, box) {
  const { clipPath, maskImage, mask } = getComputedStyle(element);
  const masks = [maskImage, mask].find((value) => /url\(|gradient\(/.test(value));
  if (masks) return `the mask ${/url\(.*?\)/.exec(masks)?.[0] ?? masks} of ${describe(element)}`;
  if (!clipPath || clipPath === 'none') return undefined;
  const clip = referredTo(element, /#[^")]*/.exec(clipPath)?.[0] ?? '');
  return leavesWhole(clip, matrix(), box()) ? undefined : `the clip-path ${clipPath} of ${describe(element)}`;
}

/** The groups that an element is in, innermost first. @param {Element} element @returns {Element[]} */
export function groupsAround(element) {
  const parent = /** @type {Element} */ (element.parentElement);
  return isInDrawing(element) && isInDrawing(parent) ? [parent, ...groupsAround(parent)] : [];
}

/** An outline cannot be clipped or masked, so this finds the clips and masks that a page should be told of. */

import { cornersOf } from './commands.js';
import { matrixToParent } from './matrices.js';
import { boundsOf, readParts } from './parts.js';
import { describe, referredTo } from './tree.js';

/** @import { Box, Point } from '../core/types.js' */
/** @import { Part } from './parts.js' */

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
 * The shapes of an element's clip. There are none if it has no clip, or one that is not a <clipPath> in user units.
 * @param {Element} element
 * @param {DOMMatrix} matrix From its user units to the ones that are wanted.
 */
export function clipPartsOf(element, matrix) {
  const clip = referredTo(element, /#[^")]*/.exec(getComputedStyle(element).clipPath)?.[0] ?? '');
  if (clip?.localName !== 'clipPath' || clip.getAttribute('clipPathUnits') === 'objectBoundingBox') return [];
  const toClip = matrix.multiply(matrixToParent(clip));
  const shapes = /** @type {SVGGraphicsElement[]} */ ([...clip.children]);
  return shapes.flatMap((shape) => readParts(shape, toClip.multiply(matrixToParent(shape))).parts);
}

/** Whether a shape is an upright rectangle around a box. Editors put such a frame around most drawings. @param {Part} part @param {Box} box */
function frames(part, box) {
  const corners = cornersOf(part);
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
export function describeHidingClip(element, matrix, box) {
  const { clipPath, maskImage, mask } = getComputedStyle(element);
  const masks = [maskImage, mask].find((value) => /url\(|gradient\(/.test(value));
  if (masks) return `the mask ${/url\(.*?\)/.exec(masks)?.[0] ?? masks} of ${describe(element)}`;
  if (!clipPath || clipPath === 'none') return undefined;
  const isHarmless = clipPartsOf(element, matrix()).some((part) => frames(part, box()));
  return isHarmless ? undefined : `the clip-path ${clipPath} of ${describe(element)}`;
}

/** Reads the shape of a CSS box. */
import { borderBoxOf } from '../../svg/coordinates.js';
import { resolveLength, splitLengths } from '../../svg/lengths.js';

/** @import { Box } from '../../core/types.js' */

const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];

/** An element's border box, and the two radii of each corner, clockwise from the top left. @param {Element} element */
export function roundedBoxOf(element) {
  const box = borderBoxOf(element);
  const style = getComputedStyle(element);
  const given = CORNERS.map((corner) => {
    const [x, y = x] = splitLengths(style.getPropertyValue(`border-${corner}-radius`));
    return [resolveLength(x, () => box.width), resolveLength(y, () => box.height)];
  });
  // If the two corners of any side would overlap, CSS shrinks all the radii alike.
  const shares = given.map((corner, i) => {
    const axis = i % 2;
    return (axis ? box.height : box.width) / (corner[axis] + given[(i + 1) % 4][axis]) || 1;
  });
  const share = Math.min(1, ...shares);
  return { box, corners: given.map((radii) => radii.map((radius) => radius * share)) };
}

/** The box that an element's transform-origin refers to. @param {Element} element @param {Box} borderBox */
export function transformBoxOf(element, borderBox) {
  const style = getComputedStyle(element);
  if (!['content-box', 'fill-box'].includes(style.transformBox)) return borderBox;
  const [left, top, right, bottom] = ['left', 'top', 'right', 'bottom'].map(
    (side) =>
      parseFloat(style.getPropertyValue(`padding-${side}`)) +
      parseFloat(style.getPropertyValue(`border-${side}-width`)),
  );
  return { x: left, y: top, width: borderBox.width - left - right, height: borderBox.height - top - bottom };
}

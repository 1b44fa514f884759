/** The shapes that a ball can be drawn as. */

/**
 * A shape fits in its ball. With none of `path`, `shade` and `url`, it is a plain disc.
 * @typedef {object} BallShape
 * @property {string} [path] Its path data, for a ball of radius 1 at the origin.
 * @property {Shade} [shade]
 * @property {string} [url] The address of an image.
 */

/**
 * A radial gradient of the fill's opacity.
 * @typedef {object} Shade
 * @property {number} focus The gradient starts this many radii to the right of the centre, and as far down.
 * @property {[offset: number, opacity: number][]} stops
 */

/** The ratio of a pentagram's inner radius to its outer one. */
const STAR_WAIST = 0.382;

/** Corners at even angles. @param {number[]} radii @param {number} start In turns, clockwise from the top. */
function pathThrough(radii, start) {
  const corners = radii.map((radius, i) => {
    const angle = 2 * Math.PI * (start + i / radii.length);
    return `${(radius * Math.sin(angle)).toFixed(4)} ${(-radius * Math.cos(angle)).toFixed(4)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** It stands on a side. @param {number} count @returns {BallShape} */
export const polygon = (count) => ({ path: pathThrough(Array(count).fill(1), 0.5 + 0.5 / count) });

/** @type {BallShape} */
export const DISC = {};

/** @type {Record<string, () => BallShape>} */
export const NAMED_SHAPES = {
  circle: () => DISC,
  square: () => polygon(4),
  triangle: () => polygon(3),
  star: () => ({
    path: pathThrough(
      Array.from({ length: 10 }, (_, i) => (i % 2 ? STAR_WAIST : 1)),
      0,
    ),
  }),
  glow: () => ({
    shade: {
      focus: 0,
      stops: [
        [0, 1],
        [0.16, 1],
        [0.26, 0.42],
        [0.5, 0.13],
        [0.75, 0.035],
        [1, 0],
      ],
    },
  }),
  bubble: () => ({
    shade: {
      focus: -0.3,
      stops: [
        [0, 0.03],
        [0.62, 0.1],
        [0.86, 0.3],
        [0.96, 0.62],
        [1, 0.9],
      ],
    },
  }),
};

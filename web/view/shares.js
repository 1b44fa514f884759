/** Deals values out to balls by their ids. */

/** The multiples of an irrational number spread evenly. Each use has its own, so that none follows another. */
const STRIDES = {
  radius: 0.618033988749895,
  speed: Math.SQRT2,
  shape: Math.sqrt(3),
  spin: Math.sqrt(7),
  angle: Math.sqrt(11),
};

/**
 * A ball's value from a range, short of its maximum.
 * @param {number} id
 * @param {keyof typeof STRIDES} use
 * @param {number[]} range
 */
export const dealt = (id, use, [min, max]) => min + (max - min) * ((id * STRIDES[use]) % 1);

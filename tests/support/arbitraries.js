import fc from 'fast-check';

export const coordinate = fc.noBias(fc.integer({ min: -1e6, max: 1e6 })).map((whole) => whole / 1000);

/** From 0.01 to 1,000, evenly over the orders of magnitude. */
export const anyRadius = fc.noBias(fc.integer({ min: -2000, max: 3000 })).map((whole) => 10 ** (whole / 1000));

export const circleOfAnySize = fc.record({ x: coordinate, y: coordinate, r: anyRadius });

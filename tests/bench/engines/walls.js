const HALF_THICKNESS = 100;

/** Four thick boxes around a scene, as [x, y, half width, half height] in px. */
export function wallsOf({ width, height }) {
  const across = [width / 2 + 2 * HALF_THICKNESS, HALF_THICKNESS];
  const down = [HALF_THICKNESS, height / 2 + 2 * HALF_THICKNESS];
  return [
    [width / 2, -HALF_THICKNESS, ...across],
    [width / 2, height + HALF_THICKNESS, ...across],
    [-HALF_THICKNESS, height / 2, ...down],
    [width + HALF_THICKNESS, height / 2, ...down],
  ];
}

/** Box2D and Rapier are tuned for bodies of about a metre. */
export const PX_PER_METRE = 10;

/** The limits of a scene's options. They are here so that `fromParticles` can keep within them without the view. */

/** Presses add at most this many circles. Beyond that, the new ones take the place of the oldest that they added. */
export const MOST_ADDED = 200;

/** In seconds. */
export const PRESS_DURATIONS = { least: 0.01, most: 60 };

/** In Hz. A screen cannot show a faster twinkle or pulse. */
export const MOST_SWING_RATE = 30;

export const POLYGON_SIDES = { least: 3, most: 64 };

/** An opacity that fades with distance may start above 1, so that it stays opaque for part of the way. */
export const MOST_FADING_OPACITY = 10;

/** Two readings of a layout that has not changed can differ by this many px. */
export const LAYOUT_NOISE = 0.05;
/** Those of a turn or a scale can differ by this share. */
export const SCALE_NOISE = 1e-4;

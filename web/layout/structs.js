/** The structs, enums and limits of carom_layout.h, under its names. A test holds them to the header. */
import { DOUBLE, enumeration, POINTER, struct, UINT32 } from '../core/c-types.js';

export const MAX_LAYOUT_CIRCLES = 200000;
export const MIN_LAYOUT_LENGTH = 1e-100;
export const MAX_EFFORT = 1000;

export const REGION_KIND = enumeration(['circle', 'box', 'outline']);
export const SWARM_SIDE = enumeration(['both', 'above', 'below']);

export const REGION = struct({
  x: DOUBLE,
  y: DOUBLE,
  r: DOUBLE,
  width: DOUBLE,
  height: DOUBLE,
  outline: POINTER,
  kind: REGION_KIND,
});

export const PACK_OPTIONS = struct({ gap: DOUBLE, effort: DOUBLE, within: POINTER, seed: UINT32 });
export const PACK_RESULT = struct({ scale: DOUBLE });
export const SWARM_OPTIONS = struct({ gap: DOUBLE, height: DOUBLE, side: SWARM_SIDE });
export const SWARM_RESULT = struct({ height: DOUBLE, shift: DOUBLE });
export const SEPARATE_OPTIONS = struct({ gap: DOUBLE, within: POINTER });

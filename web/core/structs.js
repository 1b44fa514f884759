/** The structs and enums of carom.h, under its names. A test holds them to the header. */
import { array, BOOL, DOUBLE, enumeration, POINTER, struct, UINT32 } from './c-types.js';

/** CAROM_STRUCT_BYTES: no struct is larger. */
export const STRUCT_BYTES = 256;

// The failures among the values of carom_status.
export const BAD_ARGUMENT = 1;
export const OVER_LIMIT = 3;
export const OUT_OF_MEMORY = 4;
export const NO_ROOM = 5;

export const RELATION = enumeration([
  'apart',
  'touching',
  'overlapping',
  'contains',
  'contains-touching',
  'inside',
  'inside-touching',
  'equal',
]);
export const EDGES = enumeration(['bounce', 'wrap', 'open']);
export const SIDE = enumeration(['as-edges', ...EDGES.words]);
export const COLLISIONS = enumeration(['bounce', 'scatter', 'none']);
export const ROLE = enumeration(['solid', 'container', 'overlap', 'inside']);
export const EVENT_TYPE = enumeration(['hit', 'enter', 'leave']);

export const SNAPSHOT_FAULT = enumeration([
  'none',
  'not-a-snapshot',
  'later-version',
  'truncated',
  'trailing-bytes',
  'checksum',
  'bad-count',
  'bad-value',
]);
export const SNAPSHOT_PART = enumeration([
  'header',
  'options',
  'ids',
  'outlines',
  'bodies',
  'joints',
  'drags',
  'repulsions',
  'sensors',
  'caches',
]);

export const POINT = struct({ x: DOUBLE, y: DOUBLE });
export const CIRCLE = struct({ x: DOUBLE, y: DOUBLE, r: DOUBLE });
export const RELATED = struct({ gap: DOUBLE, nx: DOUBLE, ny: DOUBLE, relation: RELATION });
export const CROSSINGS = struct({ points: array(POINT, 2), count: UINT32 });

export const WORLD_OPTIONS = struct({
  width: DOUBLE,
  height: DOUBLE,
  restitution: DOUBLE,
  gravityX: DOUBLE,
  gravityY: DOUBLE,
  damping: DOUBLE,
  edges: EDGES,
  collisions: COLLISIONS,
  seed: UINT32,
  sleep: BOOL,
  friction: DOUBLE,
  rollingResistance: DOUBLE,
  left: SIDE,
  top: SIDE,
  right: SIDE,
  bottom: SIDE,
});

export const BODY = struct({
  x: DOUBLE,
  y: DOUBLE,
  r: DOUBLE,
  vx: DOUBLE,
  vy: DOUBLE,
  angle: DOUBLE,
  mass: DOUBLE,
  restitution: DOUBLE,
  damping: DOUBLE,
  gravityScale: DOUBLE,
  group: UINT32,
  mask: UINT32,
  role: ROLE,
  outline: POINTER,
  friction: DOUBLE,
  spin: DOUBLE,
});

export const JOINT = struct({
  x: DOUBLE,
  y: DOUBLE,
  length: DOUBLE,
  frequency: DOUBLE,
  dampingRatio: DOUBLE,
  a: UINT32,
  b: UINT32,
  freeX: BOOL,
  freeY: BOOL,
  rope: BOOL,
});

export const DRAG_TARGET = struct({ x: DOUBLE, y: DOUBLE, angle: DOUBLE, hasX: BOOL, hasY: BOOL, hasAngle: BOOL });

export const SPAWN_OPTIONS = struct({
  minRadius: DOUBLE,
  maxRadius: DOUBLE,
  minSpeed: DOUBLE,
  maxSpeed: DOUBLE,
  count: UINT32,
  within: UINT32,
  hasBox: BOOL,
  boxX: DOUBLE,
  boxY: DOUBLE,
  boxWidth: DOUBLE,
  boxHeight: DOUBLE,
});

export const DRIFT = struct({ minX: DOUBLE, maxX: DOUBLE, minY: DOUBLE, maxY: DOUBLE });

export const PACE = struct({ minSpeed: DOUBLE, maxSpeed: DOUBLE, fraction: DOUBLE, speedUp: DOUBLE, slowDown: DOUBLE });

export const LOOK_OPTIONS = struct({
  time: DOUBLE,
  minOpacity: DOUBLE,
  maxOpacity: DOUBLE,
  minTwinkle: DOUBLE,
  maxTwinkle: DOUBLE,
  twinkleDepth: DOUBLE,
  minPulse: DOUBLE,
  maxPulse: DOUBLE,
  pulseDepth: DOUBLE,
  growX: DOUBLE,
  growY: DOUBLE,
  growReach: DOUBLE,
  growth: DOUBLE,
  grownScale: DOUBLE,
  grownRadius: DOUBLE,
  grownOpacity: DOUBLE,
  hasGrownOpacity: BOOL,
});

export const IMAGE = struct({
  pixels: POINTER,
  width: UINT32,
  height: UINT32,
  scaleX: DOUBLE,
  scaleY: DOUBLE,
  offsetX: DOUBLE,
  offsetY: DOUBLE,
});

export const LINK_STYLE = struct({ distance: DOUBLE, width: DOUBLE, opacity: DOUBLE, color: UINT32, fades: BOOL });

export const DISC_STYLE = struct({
  scale: DOUBLE,
  strokeWidth: DOUBLE,
  fill: UINT32,
  stroke: UINT32,
  keepsOpacity: BOOL,
});

export const DISCS = struct({ count: UINT32, ids: POINTER, styleOf: POINTER, styleCount: UINT32, styles: POINTER });

export const COLUMNS = struct({
  count: UINT32,
  ids: POINTER,
  x: POINTER,
  y: POINTER,
  r: POINTER,
  vx: POINTER,
  vy: POINTER,
  angle: POINTER,
  spin: POINTER,
});

export const EVENT = struct({
  time: DOUBLE,
  x: DOUBLE,
  y: DOUBLE,
  nx: DOUBLE,
  ny: DOUBLE,
  impulse: DOUBLE,
  a: UINT32,
  b: UINT32,
  type: EVENT_TYPE,
});

export const IDS = struct({ count: UINT32, ids: POINTER });
export const EVENTS = struct({ count: UINT32, events: POINTER });
export const TEXT = struct({ length: UINT32, text: POINTER });
export const PATH = struct({ length: UINT32, commands: POINTER });
export const STATS = struct({ hits: UINT32, exact: BOOL, resting: BOOL });
export const LINKS = struct({ count: UINT32, a: POINTER, b: POINTER, distance: POINTER });
export const LOOKS = struct({ count: UINT32, r: POINTER, opacity: POINTER });
export const CAST_HIT = struct({ fraction: DOUBLE, x: DOUBLE, y: DOUBLE, nx: DOUBLE, ny: DOUBLE, id: UINT32 });
export const CONTACTS = struct({ count: UINT32, a: POINTER, b: POINTER });
export const MEASURES = struct({ energy: DOUBLE, overlap: DOUBLE });
export const SNAPSHOT = struct({ length: UINT32, bytes: POINTER });
export const SNAPSHOT_ERROR = struct({ fault: SNAPSHOT_FAULT, part: SNAPSHOT_PART });

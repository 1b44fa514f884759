/** The `carom/layout` entry. Importing it has no side effect. */
export { pack, separate, swarm } from './layout/layouts.js';

/** @typedef {import('./core/types.js').Circle} Circle */
/** @typedef {import('./layout/types.js').Packed} Packed */
/** @typedef {import('./layout/types.js').PackOptions} PackOptions */
/** @typedef {import('./layout/types.js').Region} Region */
/** @typedef {import('./layout/types.js').Separated} Separated */
/** @typedef {import('./layout/types.js').SeparateOptions} SeparateOptions */
/** @typedef {import('./layout/types.js').Swarm} Swarm */
/** @typedef {import('./layout/types.js').SwarmOptions} SwarmOptions */

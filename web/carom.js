/** The `carom` entry. Importing it has no side effect. */
export { contains, intersections, overlaps, relate } from './core/geometry.js';
export { World } from './core/world.js';
export { Outline } from './svg/outline.js';
export { Scene } from './view/scene.js';

/** @typedef {import('./core/types.js').Body} Body */
/** @typedef {import('./core/types.js').BodyFields} BodyFields */
/** @typedef {import('./core/types.js').CastHit} CastHit */
/** @typedef {import('./core/types.js').Circle} Circle */
/** @typedef {import('./core/types.js').HitEvent} HitEvent */
/** @typedef {import('./core/types.js').Joint} Joint */
/** @typedef {import('./core/types.js').JointFields} JointFields */
/** @typedef {import('./core/types.js').Links} Links */
/** @typedef {import('./core/types.js').OutlineOptions} OutlineOptions */
/** @typedef {import('./core/types.js').Point} Point */
/** @typedef {import('./core/types.js').Related} Related */
/** @typedef {import('./core/types.js').Relation} Relation */
/** @typedef {import('./core/types.js').SensorEvent} SensorEvent */
/** @typedef {import('./core/types.js').SpawnOptions} SpawnOptions */
/** @typedef {import('./core/types.js').WorldOptions} WorldOptions */
/** @typedef {import('./view/events.js').SceneEventMap} SceneEventMap */
/** @typedef {import('./view/types.js').CircleStyle} CircleStyle */
/** @typedef {import('./view/types.js').Frame} Frame */
/** @typedef {import('./view/types.js').Pose} Pose */
/** @typedef {import('./view/options.js').SceneOptions} SceneOptions */
/** @typedef {import('./view/types.js').Step} Step */

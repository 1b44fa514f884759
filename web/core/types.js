/** The types of the core's arguments and results. Units are px, seconds and radians; y points down. */

/** @import { Outline } from '../svg/outline.js' */

/** @typedef {{ x: number, y: number }} Point */

/** @typedef {{ x: number, y: number, r: number }} Circle A radius of 0 is a point. */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @typedef {number | readonly [min: number, max: number]} Range */

/**
 * @typedef {'apart' | 'touching' | 'overlapping' | 'contains' | 'contains-touching' | 'inside' |
 *   'inside-touching' | 'equal'} Relation
 */

/**
 * @typedef {object} Related
 * @property {Relation} relation What a is to b.
 * @property {number} gap From b's centre to a's boundary (negative inside), less b's radius.
 * @property {number} nx With ny, the unit direction in which b leaves a.
 * @property {number} ny
 */

/** @typedef {ArrayLike<number> | { a: number, b: number, c: number, d: number, e: number, f: number }} Matrix */

/**
 * @typedef {object} OutlineOptions
 * @property {'nonzero' | 'evenodd'} [fillRule]
 * @property {string | Matrix} [transform] As SVG's attribute, or the matrix a to f.
 * @property {number} [tolerance] How far curves may be from true. Default: 1/20,000 of the shape's size.
 * @property {number} [strokeWidth] Takes the stroke, with round ends and joins, in place of the fill. 0 is a thin wall.
 */

/**
 * @typedef {object} OutlineFromOptions
 * @property {number} [tolerance] How far curves may be from true. Default: 1/20,000 of the shape's size.
 * @property {number} [strokeWidth] Takes a stroke of this width, in each shape's own units, in place of its fill.
 * @property {boolean} [painted] Takes only what is painted: fills that are not none, and strokes.
 */

/** @typedef {'bounce' | 'wrap' | 'open'} Edge */

/** @typedef {{ left: Edge, top: Edge, right: Edge, bottom: Edge }} Edges */

/**
 * @typedef {object} WorldOptions
 * @property {number} [width] Default 800.
 * @property {number} [height] Default 600.
 * @property {Edge | Partial<Edges>} [edges] One word sets all four. A side that is left out bounces.
 * @property {'bounce' | 'scatter' | 'none'} [collisions]
 * @property {number} [restitution] From 0 to 1, the default.
 * @property {number} [friction] Coulomb's coefficient. Default 0.
 * @property {number} [rollingResistance] It acts only with friction. Default 0.05.
 * @property {Partial<Point>} [gravity] In px/s^2.
 * @property {number} [damping] Speed and spin fall as exp(-damping * t).
 * @property {number} [seed]
 * @property {boolean} [sleep] Whether what has come to rest is left out of a step's work. Default true.
 */

/**
 * Null puts back a field's default.
 * @typedef {object} BodyFields
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [r]
 * @property {Outline} [outline] In place of r: a body that hits never move.
 * @property {number} [angle] Clockwise about (x, y).
 * @property {number} [vx]
 * @property {number} [vy]
 * @property {number} [spin] In radians a second. An outline turns about (x, y), at up to 300.
 * @property {number | null} [mass] Default: its area. Infinity keeps its own velocity, whatever hits it.
 * @property {number | null} [restitution] Default: the world's. A pair uses the lower.
 * @property {number | null} [friction] Default: the world's. A pair uses the lower.
 * @property {number | null} [damping] Default: the world's.
 * @property {number} [gravityScale] Times the world's gravity.
 * @property {boolean} [container] Hollow and immovable: circles that are inside stay inside.
 * @property {'overlap' | 'inside' | null} [sensor] Deflects nothing, and reports enter and leave.
 * @property {number} [group] Bits. A pair meets if each one's mask has a bit of the other's group.
 * @property {number} [mask]
 */

/**
 * A plain copy of a body. A circle has r, and an outline has outline.
 * @typedef {Required<Pick<BodyFields, 'x' | 'y' | 'vx' | 'vy' | 'gravityScale' | 'container' | 'sensor' |
 *   'group' | 'mask'>> & Pick<BodyFields, 'r' | 'outline'> &
 *   { angle: number, spin: number, mass: number, restitution: number, friction: number, damping: number }} Body
 */

/** @typedef {{ x?: number, y?: number, angle?: number }} DragTarget A part that is left out keeps its last target. */

/**
 * Null puts back a field's default.
 * @typedef {object} JointFields
 * @property {number} [a] A ball's id.
 * @property {number | Partial<Point>} [b] A body's id, or a point. An axis that a point leaves out is free.
 * @property {number | null} [length] Default: the distance between the ends now.
 * @property {number | null} [frequency] In Hz, up to 100. Above 0, the joint is a spring. Default 0, which is rigid.
 * @property {number | null} [dampingRatio] Of a spring. Default 0. At 1 it does not overshoot.
 * @property {boolean} [rope] Whether it only pulls.
 */

/** @typedef {{ [Name in keyof JointFields]-?: NonNullable<JointFields[Name]> }} Joint A plain copy of a joint. */

/**
 * @typedef {object} SpawnOptions
 * @property {number} [count] Default 1.
 * @property {Range} [radius] Default 10.
 * @property {Range} [speed] Default 0.
 * @property {number | Box} [within] A container's id, or a box.
 */

/**
 * @typedef {object} HitEvent
 * @property {'hit'} type
 * @property {number} a A movable circle.
 * @property {number | null} b Null for an edge.
 * @property {number} time From the start of the step.
 * @property {number} x With y, the point of contact.
 * @property {number} y
 * @property {number} nx With ny, the unit normal from a towards b.
 * @property {number} ny
 * @property {number} impulse
 */

/** @typedef {{ type: 'enter' | 'leave', a: number, b: number, time: number }} SensorEvent `a` is the sensor. */

/**
 * @typedef {object} Links
 * @property {number} count
 * @property {Uint32Array} a With b, the rows of each pair.
 * @property {Uint32Array} b
 * @property {Float64Array} distance
 */

/**
 * @typedef {object} Contacts
 * @property {number} count
 * @property {Uint32Array} a The id of a movable circle.
 * @property {Uint32Array} b The id of what it touches; 0 for an edge.
 */

/**
 * @typedef {object} CastHit
 * @property {number} id
 * @property {number} fraction Of the way along; 0 if the circle starts in the body.
 * @property {number} x With y, the point of contact.
 * @property {number} y
 * @property {number} nx With ny, the body's unit normal there.
 * @property {number} ny
 */

export {};

import { POINTER, UINT32 } from './c-types.js';
import * as check from './check.js';
import { EventLog } from './events.js';
import { checkJointFields, checkNewJoint, readJoint, writeJoint } from './joint-fields.js';
import { outlineAt } from './outline-objects.js';
import { markSelf, seeThroughProxies } from './proxies.js';
import { checkBytes, restore, save } from './snapshot.js';
import {
  BAD_ARGUMENT,
  BODY,
  CAST_HIT,
  CIRCLE,
  CONTACTS,
  IDS,
  MEASURES,
  OVER_LIMIT,
  SPAWN_OPTIONS,
  STATS,
} from './structs.js';
import { arrayAt, backstop, core, read, scratch, succeed, withArray, writeArgument } from './wasm.js';
import {
  bodyCount,
  bodyIdOrBox,
  bodyIds,
  checkCanTurn,
  checkDragTarget,
  checkFields,
  checkNewBody,
  copyRules,
  readBody,
  readRules,
  WORLD_CHECKS,
  WORLD_DEFAULTS,
  writeBody,
  writeDragTarget,
  writeRules,
} from './world-fields.js';
import { TOO_MANY_PAIRS, TOO_MANY_PAIRS_CAUSE, WorldHandle } from './world-handle.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Body, BodyFields, CastHit, Circle, Contacts, DragTarget, Edge, Edges, HitEvent, Joint, JointFields, Links, Point, SensorEvent, SpawnOptions, WorldOptions } from './types.js' */

const SPAWN_CHECKS = {
  count: bodyCount,
  radius: check.range(check.positive),
  speed: check.range(check.length),
  within: bodyIdOrBox,
};
const REPEL_CHECKS = { x: check.signed, y: check.signed, radius: check.length, strength: check.signed };
const CAST_CHECKS = {
  x: check.signed,
  y: check.signed,
  r: check.length,
  dx: check.signed,
  dy: check.signed,
  ignore: bodyIds,
};

const OUTLINE_OFFSET = BODY.offsetOf('outline');

const TOO_MANY_BODIES = { [OVER_LIMIT]: 'a world holds at most 2,000,000 bodies and joints' };
const JOINT_FAILURES = { ...TOO_MANY_BODIES, [BAD_ARGUMENT]: 'a must be the id of a circle; an outline can only be b' };
const TOO_MANY_CONTACTS = { [OVER_LIMIT]: TOO_MANY_PAIRS_CAUSE };

/** @param {unknown} value */
const isUint32 = (value) => typeof value === 'number' && value === value >>> 0;

/** The ids that the last call listed. */
function resultIds() {
  const { count, ids } = read(IDS);
  return Array.from(arrayAt(Uint32Array, ids, count)());
}

/** Lets Carom's own view reach a world's handle. It is set by the class, which alone can read that. @type {(world: World) => WorldHandle} */
export let handleOf;

/** Circles that move and collide. */
export class World {
  #handle;
  #rules;
  /** By the id of the body that has it. @type {Map<number, Outline>} */
  #outlines = new Map();
  /** Those of the last snapshot that was restored, by their addresses. @type {Map<number, Outline>} */
  #restoredOutlines = new Map();

  static {
    handleOf = (world) => world.#handle;
    seeThroughProxies(World);
  }

  /** @param {WorldOptions} [options] */
  constructor(options = {}) {
    this.#rules = { ...WORLD_DEFAULTS, ...check.options(WORLD_CHECKS, options, 'World') };
    succeed(core().carom_world_create(writeRules(this.#rules), scratch.result), 'World');
    const address = read(POINTER);
    this.#handle = new WorldHandle(address);
    backstop?.register(this, ['carom_world_destroy', address], this);
    markSelf(this);
  }

  /** A copy of its options, with the defaults filled in. @returns {Required<WorldOptions> & { gravity: Point, edges: Edge | Edges }} */
  get options() {
    return copyRules(this.#rules);
  }

  /** Changes the options that are given. @param {WorldOptions} options */
  configure(options) {
    const call = 'world.configure';
    const changes = check.options(WORLD_CHECKS, options, call);
    const address = this.#handle.address(call);
    this.#rules = { ...this.#rules, ...changes };
    this.#handle.changed(core().carom_world_configure(address, writeRules(this.#rules)), call);
  }

  /**
   * @param {BodyFields & (Circle | { outline: Outline })} body
   * @returns {number} Its id.
   */
  add(body) {
    const call = 'world.add';
    const fields = checkNewBody(body, call);
    const address = this.#handle.address(call);
    core().carom_body_defaults(scratch.argument);
    const status = core().carom_world_add(address, writeBody(fields, call, !fields.outline), scratch.result);
    const id = read(UINT32);
    this.#handle.changedBodies(status, call, TOO_MANY_BODIES);
    if (fields.outline) this.#outlines.set(id, fields.outline);
    return id;
  }

  /**
   * Adds circles at random places, clear of what they would hit; fewer than `count` if no more fit.
   * @param {SpawnOptions} [options]
   * @returns {number[]} Their ids.
   */
  spawn(options = {}) {
    const call = 'world.spawn';
    const { count, radius = [], speed = [], within } = check.options(SPAWN_CHECKS, options, call);
    if (typeof within === 'number') this.#handle.body(within, call, 'within');
    core().carom_spawn_defaults(scratch.argument);
    const [minRadius, maxRadius] = radius;
    const [minSpeed, maxSpeed] = speed;
    const place =
      typeof within === 'object'
        ? { hasBox: true, boxX: within.x, boxY: within.y, boxWidth: within.width, boxHeight: within.height }
        : { within };
    const argument = writeArgument(SPAWN_OPTIONS, { count, minRadius, maxRadius, minSpeed, maxSpeed, ...place });
    const status = core().carom_world_spawn(this.#handle.address(call), argument, scratch.result);
    const ids = status ? [] : resultIds();
    this.#handle.changedBodies(status, call, {
      ...TOO_MANY_BODIES,
      [BAD_ARGUMENT]: `within must be the id of a container, not ${within}`,
    });
    return ids;
  }

  /** @param {number} id */
  has(id) {
    const address = this.#handle.address('world.has');
    return isUint32(id) && core().carom_world_has(address, id) === 1;
  }

  /** A plain copy. @param {number} id @returns {Body} */
  get(id) {
    const call = 'world.get';
    core().carom_world_get(this.#handle.address(call), this.#handle.body(id, call), scratch.result);
    return readBody(this.#rules, this.#outlineOf(id, scratch.result));
  }

  /** A restored body gets its Outline when that is first needed. @param {number} id @param {number} body Its address. */
  #outlineOf(id, body) {
    const address = read(POINTER, body + OUTLINE_OFFSET);
    if (!address || this.#outlines.has(id)) return this.#outlines.get(id);
    if (!this.#restoredOutlines.has(address)) this.#restoredOutlines.set(address, outlineAt(address));
    return this.#restoredOutlines.get(address);
  }

  /** Changes the fields that are given. The body jumps to a new place. @param {number} id @param {BodyFields} fields */
  set(id, fields) {
    const call = 'world.set';
    const changes = checkFields(fields, call);
    const address = this.#handle.address(call);
    core().carom_world_get(address, this.#handle.body(id, call), scratch.argument);
    // A body keeps its shape when its outline is disposed, so giving it that outline again is no change.
    const outline = this.#outlineOf(id, scratch.argument);
    if (outline && changes.outline === outline) delete changes.outline;
    if (!outline) checkCanTurn(changes, this.#rules, call);
    this.#handle.changed(core().carom_world_set(address, id, writeBody(changes, call, !outline)), call);
    if (changes.outline) this.#outlines.set(id, changes.outline);
    this.#handle.onSet(id, changes);
    if ('vx' in changes || 'vy' in changes) this.#handle.onPush(id);
  }

  /** Removes a body and its joints. @param {number} id */
  remove(id) {
    const call = 'world.remove';
    this.#handle.changedBodies(
      core().carom_world_remove(this.#handle.address(call), this.#handle.body(id, call)),
      call,
    );
    this.#outlines.delete(id);
  }

  /**
   * Ties a ball to a body, a point or a line, with a rod, a rope or a spring.
   * @param {JointFields & Pick<Joint, 'a' | 'b'>} joint
   * @returns {number} Its id, which no body has.
   */
  addJoint(joint) {
    const call = 'world.addJoint';
    const fields = checkNewJoint(joint, call);
    const address = this.#handle.address(call);
    core().carom_joint_defaults(scratch.argument);
    const status = core().carom_world_add_joint(address, writeJoint(fields, this.#handle, call), scratch.result);
    const id = read(UINT32);
    this.#handle.changed(status, call, JOINT_FAILURES);
    return id;
  }

  /** @param {number} id */
  hasJoint(id) {
    const address = this.#handle.address('world.hasJoint');
    return isUint32(id) && core().carom_world_has_joint(address, id) === 1;
  }

  /** A plain copy. @param {number} id @returns {Joint} */
  getJoint(id) {
    const call = 'world.getJoint';
    core().carom_world_get_joint(this.#handle.address(call), this.#handle.joint(id, call), scratch.result);
    return readJoint();
  }

  /** Changes the fields that are given. @param {number} id @param {JointFields} fields */
  setJoint(id, fields) {
    const call = 'world.setJoint';
    const changes = checkJointFields(fields, call);
    const address = this.#handle.address(call);
    core().carom_world_get_joint(address, this.#handle.joint(id, call), scratch.argument);
    const status = core().carom_world_set_joint(address, id, writeJoint(changes, this.#handle, call));
    this.#handle.changed(status, call, JOINT_FAILURES);
  }

  /** @param {number} id */
  removeJoint(id) {
    const call = 'world.removeJoint';
    this.#handle.changed(
      core().carom_world_remove_joint(this.#handle.address(call), this.#handle.joint(id, call)),
      call,
    );
  }

  /**
   * In each step the body travels and turns to the target, pushing circles aside. Null lets go, and throws a ball.
   * @param {number} id
   * @param {DragTarget | null} target
   */
  drag(id, target) {
    const call = 'world.drag';
    const parts = target === null ? null : checkDragTarget(target, `${call}: target`);
    const address = this.#handle.address(call);
    this.#handle.body(id, call);
    // A ball does not fall while it is held, so half a point is taken for a mistake.
    if (parts && 'x' in parts !== 'y' in parts && this.get(id).mass < Infinity)
      check.point(parts, `${call}: a ball's target`);
    const status = parts
      ? core().carom_world_drag_to(address, id, writeDragTarget(parts))
      : core().carom_world_drag(address, id, 0);
    this.#handle.changed(status, call);
  }

  /**
   * During the next step, pushes circles away from a point: by `strength` px/s^2 there, falling to nothing at
   * `radius`. A negative strength attracts.
   * @param {{ x: number, y: number, radius: number, strength: number }} options
   */
  repel(options) {
    const call = 'world.repel';
    const { x, y, radius, strength } = check.options(REPEL_CHECKS, options, call, ['x', 'y', 'radius', 'strength']);
    const area = writeArgument(CIRCLE, { x, y, r: radius });
    this.#handle.changed(core().carom_world_repel(this.#handle.address(call), area, strength), call);
    this.#handle.onPush();
  }

  /** @param {number} dt In seconds. */
  step(dt) {
    const call = 'world.step';
    this.#handle.changed(core().carom_world_step(this.#handle.address(call), check.length(dt, `${call}: dt`)), call);
  }

  /** What happened in the last step, in time order. @returns {(HitEvent | SensorEvent)[]} */
  events() {
    const call = 'world.events';
    return new EventLog(this.#handle.address(call), call).list();
  }

  #stats() {
    core().carom_world_stats(this.#handle.address('world.stats'), scratch.result);
    return read(STATS);
  }

  /** Of the last step. `exact` is false if it met the work limit, or left an overlap past the bound. */
  get stats() {
    const { hits, exact } = this.#stats();
    return { hits, exact };
  }

  /** Whether steps will change nothing until some other call does. */
  get resting() {
    return this.#stats().resting;
  }

  /**
   * The total energy of the movable circles, and the deepest overlap in px.
   * @returns {{ energy: number, overlap: number }}
   */
  measure() {
    const call = 'world.measure';
    succeed(core().carom_world_measure(this.#handle.address(call), scratch.result), call, TOO_MANY_PAIRS);
    return read(MEASURES);
  }

  /**
   * Each pair of circles whose centres are at most this far apart, once.
   * @param {number} distance
   * @returns {Readonly<Links>}
   */
  links(distance) {
    const call = 'world.links';
    return this.#handle.links(check.length(distance, `${call}: distance`), call);
  }

  /** Each pair that touches now, once, whether it is asleep or not. @returns {Contacts} */
  contacts() {
    const call = 'world.contacts';
    succeed(core().carom_world_contacts(this.#handle.address(call), scratch.result), call, TOO_MANY_CONTACTS);
    const { count, a, b } = read(CONTACTS);
    return { count, a: arrayAt(Uint32Array, a, count)().slice(), b: arrayAt(Uint32Array, b, count)().slice() };
  }

  /** The ids of the bodies that a circle overlaps. @param {Circle} circle @returns {number[]} */
  query(circle) {
    const call = 'world.query';
    const area = writeArgument(CIRCLE, check.circle(circle, `${call}: circle`));
    succeed(core().carom_world_query(this.#handle.address(call), area, scratch.result), call);
    return resultIds();
  }

  /**
   * The first body that a circle meets as it moves by (dx, dy). Without `r` it is a ray. It passes through the
   * bodies in `ignore`.
   * @param {{ x: number, y: number, r?: number, dx: number, dy: number, ignore?: number | Iterable<number> }} options
   * @returns {CastHit | null}
   */
  cast(options) {
    const call = 'world.cast';
    const { x, y, r = 0, dx, dy, ignore = [] } = check.options(CAST_CHECKS, options, call, ['x', 'y', 'dx', 'dy']);
    const circle = writeArgument(CIRCLE, { x, y, r });
    const address = this.#handle.address(call);
    const status = withArray(Uint32Array, ignore, (ids) =>
      core().carom_world_cast_ignoring(address, circle, dx, dy, ids, ignore.length, scratch.result),
    );
    succeed(status, call);
    const hit = read(CAST_HIT);
    return hit.id ? hit : null;
  }

  /** The number of circles. Each has a row in the columns, which are views that last until the next call. */
  get count() {
    return this.#handle.columns.count;
  }

  /** @returns {Uint32Array} */
  get ids() {
    return this.#handle.columns.ids();
  }

  /** @returns {Float64Array} */
  get x() {
    return this.#handle.columns.x();
  }

  /** @returns {Float64Array} */
  get y() {
    return this.#handle.columns.y();
  }

  /** @returns {Float64Array} */
  get r() {
    return this.#handle.columns.r();
  }

  /** @returns {Float64Array} */
  get vx() {
    return this.#handle.columns.vx();
  }

  /** @returns {Float64Array} */
  get vy() {
    return this.#handle.columns.vy();
  }

  /** In radians, clockwise. @returns {Float64Array} */
  get angle() {
    return this.#handle.columns.angle();
  }

  /** In radians a second. @returns {Float64Array} */
  get spin() {
    return this.#handle.columns.spin();
  }

  /** The whole state of the world, as bytes that any later version of Carom can restore. @returns {Uint8Array} */
  save() {
    const call = 'world.save';
    return this.#handle.onSave(save(this.#handle.address(call), call));
  }

  /** Replaces everything in the world with what `save` gave, options included. @param {ArrayBufferView | ArrayBuffer} bytes */
  restore(bytes) {
    const call = 'world.restore';
    const checked = checkBytes(bytes, `${call}: bytes`);
    const address = this.#handle.address(call);
    restore(address, checked, call);
    core().carom_world_get_options(address, scratch.result);
    this.#rules = readRules(this.#rules.seed);
    this.#outlines.clear();
    this.#restoredOutlines.clear();
    this.#handle.changedBodies(0, call);
    this.#handle.onRestore(bytes);
  }

  /** Frees its memory now, not when it is collected. */
  dispose() {
    backstop?.unregister(this);
    core().carom_world_destroy(this.#handle.release());
    this.#outlines.clear();
    this.#restoredOutlines.clear();
  }
}

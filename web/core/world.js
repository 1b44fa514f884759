import * as check from './check.js';
import { CAST_HIT, CIRCLE, EVENT, LIST, MEASURES, POINT, SPAWN_OPTIONS, STATS } from './structs.js';
import { arrayAt, backstop, core, resultWord, scratch, succeed } from './wasm.js';
import { bodyCount, bodyId, readBody, WORLD_CHECKS, WORLD_DEFAULTS, writeBody, writeRules } from './world-fields.js';
import { TOO_MANY_PAIRS, WorldHandle } from './world-handle.js';

/** @import { Outline } from './outline.js' */
/** @import { Body, BodyFields, CastHit, Circle, HitEvent, Links, Point, SensorEvent, SpawnOptions, WorldOptions } from './types.js' */

const SPAWN_CHECKS = {
  count: bodyCount,
  radius: check.range(check.positive),
  speed: check.range(check.length),
  within: bodyId,
};
const REPEL_CHECKS = { x: check.signed, y: check.signed, radius: check.length, strength: check.signed };
const CAST_CHECKS = { x: check.signed, y: check.signed, r: check.length, dx: check.signed, dy: check.signed };

const TOO_MANY_BODIES = { 3: 'a world holds at most 2,000,000 bodies' };

/** The ids that the last call listed. */
function resultIds() {
  const { count, items } = LIST.read(scratch.result);
  return Array.from(arrayAt(Uint32Array, items, count)());
}

/** @type {(world: World) => WorldHandle} */
export let handleOf;

/** Circles that move and collide. */
export class World {
  #handle;
  #rules;
  /** By the id of the body that has it. @type {Map<number, Outline>} */
  #outlines = new Map();

  static {
    handleOf = (world) => world.#handle;
  }

  /** @param {WorldOptions} [options] */
  constructor(options = {}) {
    this.#rules = { ...WORLD_DEFAULTS, ...check.options(WORLD_CHECKS, options, 'World') };
    succeed(core().carom_world_create(writeRules(scratch.first, this.#rules), scratch.result), 'World');
    this.#handle = new WorldHandle(resultWord());
    backstop.register(this, ['carom_world_destroy', resultWord()], this);
  }

  /** A copy of its options, with the defaults filled in. @returns {Required<WorldOptions> & { gravity: Point }} */
  get options() {
    return { ...this.#rules, gravity: { ...this.#rules.gravity } };
  }

  /** Changes the options that are given. @param {WorldOptions} options */
  configure(options) {
    const call = 'world.configure';
    const address = this.#handle.address(call);
    this.#rules = { ...this.#rules, ...check.options(WORLD_CHECKS, options, call) };
    this.#handle.changed(core().carom_world_configure(address, writeRules(scratch.first, this.#rules)), call);
  }

  /**
   * @param {BodyFields & (Circle | { outline: Outline })} body
   * @returns {number} Its id.
   */
  add(body) {
    const call = 'world.add';
    const address = this.#handle.address(call);
    core().carom_body_defaults(scratch.second);
    const status = core().carom_world_add(address, writeBody(scratch.second, body, call, true), scratch.result);
    const id = resultWord();
    this.#handle.changed(status, call, TOO_MANY_BODIES);
    if (body.outline) this.#outlines.set(id, body.outline);
    return id;
  }

  /**
   * Adds circles at random free places; fewer than `count` if no more fit.
   * @param {SpawnOptions} [options]
   * @returns {number[]} Their ids.
   */
  spawn(options = {}) {
    const call = 'world.spawn';
    const { count, radius = [], speed = [], within } = check.options(SPAWN_CHECKS, options, call);
    if (within) this.#handle.body(within, call, 'within');
    core().carom_spawn_defaults(scratch.first);
    const [minRadius, maxRadius] = radius;
    const [minSpeed, maxSpeed] = speed;
    SPAWN_OPTIONS.write(scratch.first, { count, minRadius, maxRadius, minSpeed, maxSpeed, within });
    const status = core().carom_world_spawn(this.#handle.address(call), scratch.first, scratch.result);
    const ids = status ? [] : resultIds();
    this.#handle.changed(status, call, {
      ...TOO_MANY_BODIES,
      1: `within must be the id of a container, not ${within}`,
    });
    return ids;
  }

  /** @param {number} id */
  has(id) {
    const address = this.#handle.address('world.has');
    return typeof id === 'number' && id === id >>> 0 && core().carom_world_has(address, id) === 1;
  }

  /** A plain copy. @param {number} id @returns {Body} */
  get(id) {
    const call = 'world.get';
    core().carom_world_get(this.#handle.address(call), this.#handle.body(id, call), scratch.result);
    return readBody(scratch.result, this.#rules, this.#outlines.get(id));
  }

  /** Changes the fields that are given. The body jumps to a new place. @param {number} id @param {BodyFields} fields */
  set(id, fields) {
    const call = 'world.set';
    const address = this.#handle.address(call);
    core().carom_world_get(address, this.#handle.body(id, call), scratch.second);
    this.#handle.changed(core().carom_world_set(address, id, writeBody(scratch.second, fields, call, false)), call);
    if (fields.outline) this.#outlines.set(id, fields.outline);
    this.#handle.onSet(id);
  }

  /** @param {number} id */
  remove(id) {
    const call = 'world.remove';
    this.#handle.changed(core().carom_world_remove(this.#handle.address(call), this.#handle.body(id, call)), call);
    this.#outlines.delete(id);
  }

  /**
   * In each step the body travels to the target, pushing circles aside. Null lets go, and throws a circle.
   * @param {number} id
   * @param {Point | null} target
   */
  drag(id, target) {
    const call = 'world.drag';
    this.#handle.body(id, call);
    const targetAddress = target === null ? 0 : POINT.write(scratch.first, check.point(target, `${call}: target`));
    this.#handle.changed(core().carom_world_drag(this.#handle.address(call), id, targetAddress), call);
  }

  /**
   * During the next step, pushes circles away from a point: by `strength` px/s^2 there, falling to nothing at
   * `radius`. A negative strength attracts.
   * @param {{ x: number, y: number, radius: number, strength: number }} options
   */
  repel(options) {
    const call = 'world.repel';
    const { x, y, radius, strength } = check.options(REPEL_CHECKS, options, call, ['x', 'y', 'radius', 'strength']);
    const area = CIRCLE.write(scratch.first, { x, y, r: radius });
    this.#handle.changed(core().carom_world_repel(this.#handle.address(call), area, strength), call);
  }

  /** @param {number} dt In seconds. */
  step(dt) {
    const call = 'world.step';
    this.#handle.changed(core().carom_world_step(this.#handle.address(call), check.length(dt, `${call}: dt`)), call);
  }

  /** What happened in the last step, in time order. @returns {(HitEvent | SensorEvent)[]} */
  events() {
    const call = 'world.events';
    succeed(core().carom_world_events(this.#handle.address(call), scratch.result), call);
    const { count, items } = LIST.read(scratch.result);
    return Array.from({ length: count }, (_, i) => {
      const { type, a, b, time, x, y, nx, ny, impulse } = EVENT.read(items + i * EVENT.stride);
      if (type) return { type: type === 1 ? 'enter' : 'leave', a, b, time };
      return { type: 'hit', a, b: b || null, time, x, y, nx, ny, impulse };
    });
  }

  #stats() {
    core().carom_world_stats(this.#handle.address('world.stats'), scratch.result);
    return STATS.read(scratch.result);
  }

  /** Of the last step. `exact` is false if the work limit cut it short. */
  get stats() {
    const { hits, exact } = this.#stats();
    return { hits, exact: exact === 1 };
  }

  /** Whether steps will change nothing until some other call does. */
  get resting() {
    return this.#stats().resting === 1;
  }

  /**
   * The total energy of the movable circles, and the deepest overlap in px.
   * @returns {{ energy: number, overlap: number }}
   */
  measure() {
    const call = 'world.measure';
    succeed(core().carom_world_measure(this.#handle.address(call), scratch.result), call, TOO_MANY_PAIRS);
    return MEASURES.read(scratch.result);
  }

  /**
   * Each pair of circles whose centres are at most this far apart, once.
   * @param {number} distance
   * @returns {Readonly<Links>}
   */
  links(distance) {
    const call = 'world.links';
    return this.#handle.links(check.length(distance, `${call}: distance`), undefined, call);
  }

  /** The ids of the bodies that a circle overlaps. @param {Circle} circle @returns {number[]} */
  query(circle) {
    const call = 'world.query';
    const area = CIRCLE.write(scratch.first, check.circle(circle, `${call}: circle`));
    succeed(core().carom_world_query(this.#handle.address(call), area, scratch.result), call);
    return resultIds();
  }

  /**
   * The first body that a circle meets as it moves by (dx, dy). Without `r` it is a ray.
   * @param {{ x: number, y: number, r?: number, dx: number, dy: number }} options
   * @returns {CastHit | null}
   */
  cast(options) {
    const call = 'world.cast';
    const { x, y, r = 0, dx, dy } = check.options(CAST_CHECKS, options, call, ['x', 'y', 'dx', 'dy']);
    const circle = CIRCLE.write(scratch.first, { x, y, r });
    succeed(core().carom_world_cast(this.#handle.address(call), circle, dx, dy, scratch.result), call);
    const hit = CAST_HIT.read(scratch.result);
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

  /** Frees its memory now, not when it is collected. */
  dispose() {
    backstop.unregister(this);
    core().carom_world_destroy(this.#handle.release());
    this.#outlines.clear();
  }
}

/** A world in the core, and the calls on it that only Carom's own view needs. */
import { array, DOUBLE, struct } from './c-types.js';
import { pathOf } from './outline-objects.js';
import {
  BODY,
  COLUMNS,
  CONTACTS,
  DRIFT,
  LINKS,
  LOOK_OPTIONS,
  LOOKS,
  MEASURES,
  OVER_LIMIT,
  PACE,
  POINT,
  ROLE,
  TEXT,
} from './structs.js';
import { arrayAt, core, read, scratch, succeed, withArray, write, writeArgument } from './wasm.js';
import { bodyId } from './world-fields.js';

/** @import { Links, Point } from './types.js' */

/** @typedef {{ count: number, ids(): Uint32Array } & Record<'x' | 'y' | 'r' | 'vx' | 'vy' | 'angle' | 'spin', () => Float64Array>} Columns */

/** @typedef {Record<'x' | 'y', [number, number]>} Drift The range of each part of a velocity. */

export const TOO_MANY_PAIRS_CAUSE = 'over 8,000,000 pairs of circles are near each other';
export const TOO_MANY_PAIRS = { [OVER_LIMIT]: `${TOO_MANY_PAIRS_CAUSE}; use fewer, or shorter links` };

const [X_OFFSET, Y_OFFSET, ANGLE_OFFSET] = /** @type {const} */ (['x', 'y', 'angle']).map(BODY.offsetOf);
const ROLE_OFFSET = BODY.offsetOf('role');

/** A call that takes two structs has them side by side in the one scratch argument. */
const TWO_DRIFTS = array(DRIFT, 2);
const PACE_AND_DRIFT = struct({ pace: PACE, drift: DRIFT });

/** @param {Drift} drift */
const driftFields = ({ x, y }) => ({ minX: x[0], maxX: x[1], minY: y[0], maxY: y[1] });

/** Gives the address. @param {number} address @param {Record<string, number | boolean | undefined>} options */
export function writeLookOptions(address, options) {
  core().carom_look_defaults(address);
  return write(LOOK_OPTIONS, address, options);
}

/** Reads the result of a call that has found links. @returns {Links} */
function resultLinks() {
  const found = read(LINKS);
  const a = arrayAt(Uint32Array, found.a, found.count);
  const b = arrayAt(Uint32Array, found.b, found.count);
  const distance = arrayAt(Float64Array, found.distance, found.count);
  return {
    count: found.count,
    get a() {
      return a();
    },
    get b() {
      return b();
    },
    get distance() {
      return distance();
    },
  };
}

export class WorldHandle {
  /** This goes up whenever bodies may have been added or removed. */
  bodyRevision = 0;
  /** Called after anything changes the world. */
  onChange = () => {};
  /** Called after a body's fields are set. @type {(id: number, fields: object) => void} */
  onSet = () => {};
  /** Called after a body's velocity is set or, with no id, after a repulsion. @type {(id?: number) => void} */
  onPush = () => {};
  /** Takes a new snapshot, and gives the one that `save` returns. @type {(bytes: Uint8Array) => Uint8Array} */
  onSave = (bytes) => bytes;
  /** Called with what `restore` was given. @type {(bytes: object) => void} */
  onRestore = () => {};

  #address;
  /** @type {Columns | undefined} */
  #columns;

  /** @param {number} address */
  constructor(address) {
    this.#address = address;
  }

  /** Gives up the address, for the caller to free. */
  release() {
    const address = this.#address;
    this.#address = 0;
    this.#columns = undefined;
    return address;
  }

  /** @param {string} call */
  address(call) {
    if (!this.#address) throw new TypeError(`${call}: this world has been disposed`);
    return this.#address;
  }

  /**
   * Checks that a body exists.
   * @param {unknown} id
   * @param {string} call
   */
  body(id, call, name = 'id') {
    const checked = bodyId(id, `${call}: ${name}`);
    if (core().carom_world_has(this.address(call), checked)) return checked;
    const cause = core().carom_world_has_joint(this.#address, checked) ? 'it is a joint' : 'it may have been removed';
    throw new RangeError(`${call}: ${name} ${checked} is no body of this world; ${cause}`);
  }

  /** Checks that a joint exists. @param {unknown} id @param {string} call */
  joint(id, call) {
    const checked = bodyId(id, `${call}: id`);
    if (core().carom_world_has_joint(this.address(call), checked)) return checked;
    const cause = core().carom_world_has(this.#address, checked)
      ? 'it is a body'
      : 'it or its body may have been removed';
    throw new RangeError(`${call}: id ${checked} is no joint of this world; ${cause}`);
  }

  /**
   * Takes the status of a call that changes the world.
   * @param {number} status
   * @param {string} call
   * @param {Record<number, string>} [causes]
   */
  changed(status, call, causes) {
    this.#columns = undefined;
    succeed(status, call, causes);
    this.onChange();
  }

  /**
   * As `changed`, for a call that adds or removes bodies.
   * @param {number} status
   * @param {string} call
   * @param {Record<number, string>} [causes]
   */
  changedBodies(status, call, causes) {
    this.bodyRevision++;
    this.changed(status, call, causes);
  }

  /** @returns {Columns} */
  get columns() {
    this.#columns ??= this.columnsAt(1);
    return this.#columns;
  }

  /** See carom_world_tween_columns. @param {number} fraction @returns {Columns} */
  columnsAt(fraction) {
    succeed(core().carom_world_tween_columns(this.address('world'), fraction, scratch.result), 'Scene');
    const { count, ids, x, y, r, vx, vy, angle, spin } = read(COLUMNS);
    /** @param {number} address */
    const column = (address) => arrayAt(Float64Array, address, count);
    return {
      count,
      ids: arrayAt(Uint32Array, ids, count),
      x: column(x),
      y: column(y),
      r: column(r),
      vx: column(vx),
      vy: column(vy),
      angle: column(angle),
      spin: column(spin),
    };
  }

  /**
   * See carom_world_tween_looks.
   * @param {number} fraction
   * @param {Record<string, number | boolean | undefined>} options
   * @returns {Record<'r' | 'opacity', () => Float64Array>}
   */
  looksAt(fraction, options) {
    const argument = writeLookOptions(scratch.argument, options);
    succeed(core().carom_world_tween_looks(this.#address, fraction, argument, scratch.result), 'Scene');
    const { count, r, opacity } = read(LOOKS);
    return { r: arrayAt(Float64Array, r, count), opacity: arrayAt(Float64Array, opacity, count) };
  }

  /** See carom_world_tween_links. @param {number} limit @param {string} call @param {number} [fraction] */
  links(limit, call, fraction = 1) {
    succeed(
      core().carom_world_tween_links(this.address(call), fraction, limit, 0, scratch.result),
      call,
      TOO_MANY_PAIRS,
    );
    return resultLinks();
  }

  /** See carom_world_tween_hub_links. @param {number} fraction @param {number} limit @param {Point} hub */
  hubLinks(fraction, limit, hub) {
    const point = writeArgument(POINT, hub);
    succeed(core().carom_world_tween_hub_links(this.#address, fraction, limit, point, scratch.result), 'Scene');
    return resultLinks();
  }

  /**
   * See carom_world_tween_link_paths.
   * @param {number} fraction
   * @param {number} distance
   * @param {number} bands
   * @param {number} tiles
   * @param {number} unit
   */
  linkPaths(fraction, distance, bands, tiles, unit) {
    const status = core().carom_world_tween_link_paths(
      this.#address,
      fraction,
      distance,
      0,
      bands,
      tiles,
      unit,
      scratch.result,
    );
    succeed(status, 'Scene', TOO_MANY_PAIRS);
    const { length, text } = read(TEXT);
    return new TextDecoder().decode(arrayAt(Uint8Array, text, length)()).split('\n');
  }

  /** See carom_world_tween_step. @param {number} dt */
  tweenStep(dt) {
    this.changed(core().carom_world_tween_step(this.#address, dt), 'Scene');
  }

  /** See carom_world_tween_get. It is undefined if there is no such body. @param {number} fraction @param {number} id */
  poseAt(fraction, id) {
    if (core().carom_world_tween_get(this.#address, fraction, id, scratch.result)) return undefined;
    const body = scratch.result;
    return {
      x: read(DOUBLE, body + X_OFFSET),
      y: read(DOUBLE, body + Y_OFFSET),
      angle: read(DOUBLE, body + ANGLE_OFFSET),
    };
  }

  /** The body must exist. This costs far less than reading all of its fields. @param {number} id */
  roleOf(id) {
    core().carom_world_get(this.#address, id, scratch.result);
    return read(ROLE, scratch.result + ROLE_OFFSET);
  }

  /** The walls of a body. It must have an outline, though its Outline may be disposed. @param {number} id */
  outlinePath(id) {
    core().carom_world_get(this.#address, id, scratch.result);
    return pathOf(read(BODY).outline);
  }

  /**
   * Finds links without those that touch some bodies. See carom_world_block_links.
   * @template Result
   * @param {number[]} ids
   * @param {() => Result} find
   */
  blockingLinks(ids, find) {
    if (!ids.length) return find();
    const block = (/** @type {number} */ list) => core().carom_world_block_links(this.#address, list, ids.length);
    succeed(withArray(Uint32Array, ids, block), 'Scene');
    try {
      return find();
    } finally {
      core().carom_world_block_links(this.#address, 0, 0);
    }
  }

  /** The balls in each container, by its id. See carom_world_contents. @returns {Map<number, Set<number>>} */
  contents() {
    succeed(core().carom_world_contents(this.#address, scratch.result), 'Scene', TOO_MANY_PAIRS);
    const { count, a, b } = read(CONTACTS);
    const balls = arrayAt(Uint32Array, a, count)();
    const contents = new Map();
    for (const [i, container] of arrayAt(Uint32Array, b, count)().entries()) {
      if (!contents.has(container)) contents.set(container, new Set());
      contents.get(container).add(balls[i]);
    }
    return contents;
  }

  /** Returns the deepest overlap in px, or 0 if the world is too crowded to measure. */
  deepestOverlap() {
    const status = core().carom_world_measure(this.#address, scratch.result);
    return status ? 0 : read(MEASURES).overlap;
  }

  /** See carom_world_separate. @param {number} tolerance @param {number[]} spare */
  separate(tolerance, spare) {
    const status = withArray(Uint32Array, spare, (ids) =>
      core().carom_world_separate(this.#address, tolerance, ids, spare.length),
    );
    this.changedBodies(status, 'Scene');
  }

  /**
   * See carom_world_ease_speed. A body that has been removed is passed over.
   * @param {number} id
   * @param {number} speed
   */
  setSpeed(id, speed) {
    core().carom_world_ease_speed(this.#address, id, speed, speed, 1);
  }

  /** See carom_world_change_drift. @param {number[]} ids @param {Drift} from @param {Drift} to */
  changeDrift(ids, from, to) {
    const drifts = writeArgument(TWO_DRIFTS, [from, to].map(driftFields));
    const status = withArray(Uint32Array, ids, (list) =>
      core().carom_world_change_drift(this.#address, drifts, drifts + DRIFT.size, list, ids.length),
    );
    succeed(status, 'Scene');
  }

  /** See carom_world_keep_pace. @param {number[]} ids @param {Record<string, number>} pace @param {Drift} drift */
  keepPace(ids, pace, drift) {
    const both = writeArgument(PACE_AND_DRIFT, { pace: /** @type {any} */ (pace), drift: driftFields(drift) });
    const status = withArray(Uint32Array, ids, (list) =>
      core().carom_world_keep_pace(this.#address, both, both + PACE.size, list, ids.length),
    );
    succeed(status, 'Scene');
  }
}

/** The structs of carom.h, as wasm32 lays them out. */
import { heap } from './wasm.js';

/**
 * Fields are given by size, widest first as in the header: doubles, then 32-bit words, then bools.
 * @template {string} Name
 */
class Struct {
  /** @type {{ name: Name, size: number, offset: number }[]} */
  #fields = [];

  /** @param {Name[]} doubles @param {Name[]} [words] @param {Name[]} [bools] */
  constructor(doubles, words = [], bools = []) {
    let offset = 0;
    [doubles, words, bools].forEach((names, kind) => {
      const size = [8, 4, 1][kind];
      for (const name of names) {
        this.#fields.push({ name, size, offset });
        offset += size;
      }
    });
    /** From one to the next in an array, if it has a double. */
    this.stride = Math.ceil(offset / 8) * 8;
  }

  /** @param {number} address */
  read(address) {
    const memory = heap().fields;
    const values = /** @type {Record<Name, number>} */ ({});
    for (const { name, size, offset } of this.#fields) {
      const at = address + offset;
      if (size === 8) values[name] = memory.getFloat64(at, true);
      else values[name] = size === 4 ? memory.getUint32(at, true) : memory.getUint8(at);
    }
    return values;
  }

  /**
   * Writes the fields that are given, and returns the address.
   * @param {number} address
   * @param {Partial<Record<Name, number>>} values
   */
  write(address, values) {
    const memory = heap().fields;
    for (const { name, size, offset } of this.#fields) {
      const value = values[name];
      if (value === undefined) continue;
      if (size === 8) memory.setFloat64(address + offset, value, true);
      else if (size === 4) memory.setUint32(address + offset, value, true);
      else memory.setUint8(address + offset, value);
    }
    return address;
  }
}

export const POINT = new Struct(['x', 'y']);
export const CIRCLE = new Struct(['x', 'y', 'r']);
export const RELATED = new Struct(['gap', 'nx', 'ny'], ['relation']);
export const CROSSINGS = new Struct(['x1', 'y1', 'x2', 'y2'], ['count']);
export const WORLD_OPTIONS = new Struct(
  ['width', 'height', 'restitution', 'gravityX', 'gravityY', 'damping'],
  ['edges', 'collisions', 'seed'],
  ['sleep'],
);
export const BODY = new Struct(
  ['x', 'y', 'r', 'vx', 'vy', 'angle', 'mass', 'restitution', 'damping', 'gravityScale'],
  ['group', 'mask', 'role', 'outline'],
);
export const SPAWN_OPTIONS = new Struct(['minRadius', 'maxRadius', 'minSpeed', 'maxSpeed'], ['count', 'within']);
/** carom_ids, carom_events and carom_text. */
export const LIST = new Struct([], ['count', 'items']);
export const COLUMNS = new Struct([], ['count', 'ids', 'x', 'y', 'r', 'vx', 'vy']);
export const STATS = new Struct([], ['hits'], ['exact', 'resting']);
export const EVENT = new Struct(['time', 'x', 'y', 'nx', 'ny', 'impulse'], ['a', 'b', 'type']);
export const LINKS = new Struct([], ['count', 'a', 'b', 'distance']);
export const CAST_HIT = new Struct(['fraction', 'x', 'y', 'nx', 'ny'], ['id']);
export const MEASURES = new Struct(['energy', 'overlap']);

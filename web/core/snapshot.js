/** Passes snapshots to and from the core, and says what is wrong with one. */
import * as check from './check.js';
import { BAD_ARGUMENT, SNAPSHOT, SNAPSHOT_ERROR } from './structs.js';
import { arrayAt, core, read, scratch, succeed, withArray } from './wasm.js';

/** @type {Record<string, (part: string) => string>} */
const FAULTS = {
  'not-a-snapshot': () => 'these bytes are not a snapshot; if one was stored as text, that has changed it',
  'later-version': () => 'the snapshot is of a later format than this version of Carom can read; update Carom',
  truncated: () => 'the snapshot has been cut short',
  'trailing-bytes': () => 'the snapshot is damaged: it is longer than it says',
  checksum: () => 'the snapshot is damaged: its checksum does not match',
  'bad-count': (part) => `the snapshot is damaged: a count in its ${part} does not match what it holds`,
  'bad-value': (part) => `the snapshot is damaged: there is an impossible value in its ${part}`,
};

/** It does not use instanceof, since the bytes may come from another frame. @type {check.Check<Uint8Array>} */
export function checkBytes(value, name) {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value?.[Symbol.toStringTag] === 'ArrayBuffer') return new Uint8Array(value);
  return check.refuse(TypeError, name, 'a Uint8Array from world.save(), or its ArrayBuffer', value);
}

/** @param {number} world Its address. @param {string} call @returns {Uint8Array} */
export function save(world, call) {
  succeed(core().carom_world_save(world, scratch.result), call);
  const { length, bytes } = read(SNAPSHOT);
  return arrayAt(Uint8Array, bytes, length)().slice();
}

/** @param {number} world Its address. @param {Uint8Array} bytes @param {string} call */
export function restore(world, bytes, call) {
  const status = withArray(Uint8Array, bytes, (address) =>
    core().carom_world_restore(world, address, bytes.length, scratch.result),
  );
  const { fault, part } = read(SNAPSHOT_ERROR);
  succeed(status, call, { [BAD_ARGUMENT]: FAULTS[fault]?.(part) });
}

/** The page's one instance of the core, compiled on first use. */
import { packed, size, unpacker } from 'carom:wasm';
import { fromBase64, instantiate, runPacker } from './packer.js';

/** @typedef {Record<`carom_${string}`, (...args: number[]) => number>} Core The functions of carom.h. */

/** CAROM_STRUCT_BYTES. */
const STRUCT_BYTES = 256;

/** What a carom_status means, where the caller has nothing more exact to say. @type {Record<number, string>} */
const FAILURES = { 1: 'a value is out of range', 4: 'out of memory' };

/** @type {Core | undefined} */
let functions;
/** @type {Error | undefined} */
let refusal;
/** @type {WebAssembly.Memory} */
let memory;
/** @type {{ bytes: Uint8Array, fields: DataView }} */
let views;

/** Addresses of room for two arguments and a result. They are set once `core()` has returned. */
export const scratch = { first: 0, second: 0, result: 0 };

function start() {
  try {
    return instantiate(runPacker(fromBase64(unpacker), fromBase64(packed), size));
  } catch (cause) {
    const advice = /unsafe-eval|CSP|Content.Security|disallowed/i.test(`${cause}`)
      ? "add 'wasm-unsafe-eval' to script-src in the page's Content Security Policy"
      : `it needs WebAssembly with SIMD (${cause})`;
    refusal = new Error(`Carom cannot start: ${advice}`, { cause });
    throw refusal;
  }
}

/** @returns {Core} */
export function core() {
  if (functions) return functions;
  if (refusal) throw refusal;
  const exports = start();
  memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  functions = /** @type {Core} */ (exports);
  scratch.first = functions.carom_alloc(3 * STRUCT_BYTES);
  scratch.second = scratch.first + STRUCT_BYTES;
  scratch.result = scratch.second + STRUCT_BYTES;
  return functions;
}

/** Views of all memory. Growing it empties every earlier view, so ask again after each call into the core. */
export function heap() {
  if (!views?.bytes.length) views = { bytes: new Uint8Array(memory.buffer), fields: new DataView(memory.buffer) };
  return views;
}

/** The id or pointer that the last call wrote as its result. */
export const resultWord = () => heap().fields.getUint32(scratch.result, true);

/**
 * A function that gives a valid view of an array in wasm memory, however that has grown since.
 * @template {Uint32Array | Float64Array} View
 * @param {new (buffer: ArrayBuffer, address: number, length: number) => View} Type
 * @param {number} address
 * @param {number} length
 * @returns {() => View}
 */
export function arrayAt(Type, address, length) {
  /** @type {View} */
  let view;
  return () => {
    if (!view?.length) view = new Type(memory.buffer, address, length);
    return view;
  };
}

/**
 * Throws if a carom_status is a failure.
 * @param {number} status
 * @param {string} call
 * @param {Record<number, string>} [causes] by status
 */
export function succeed(status, call, causes) {
  if (status) throw new RangeError(`${call}: ${causes?.[status] ?? FAILURES[status]}`);
}

/**
 * Frees what the core holds for an object once that is collected. It takes the call that does so.
 * @type {FinalizationRegistry<[keyof Core, number]>}
 */
export const backstop = /* @__PURE__ */ new FinalizationRegistry(([release, handle]) => core()[release](handle));

/**
 * The page's one instance of carom.wasm, compiled on first use.
 *
 * Reading an argument can run the caller's code, through a getter or a proxy, and that code can call Carom. So each
 * call first copies its arguments into plain values. Only then does it look up an address or write to `scratch`.
 */
import { WASM_TEXT } from './embedded/carom.js';
import { instantiate } from './instantiate.js';
import { BAD_ARGUMENT, OUT_OF_MEMORY, STRUCT_BYTES } from './structs.js';

/** @import { CType } from './c-types.js' */
/** @import { Exports, Functions } from './instantiate.js' */

/** What a status means, where the caller has nothing more exact to say. @type {Record<number, string>} */
const FAILURES = { [BAD_ARGUMENT]: 'a value is out of range', [OUT_OF_MEMORY]: 'out of memory' };

/** @type {Exports} */
let wasm;
/** Views of all memory. @type {{ bytes: Uint8Array, fields: DataView }} */
let views;

/** Addresses of room for an argument and a result. They are set once `core()` has returned. */
export const scratch = { argument: 0, result: 0 };

/** @returns {Functions} */
export function core() {
  if (!wasm) {
    wasm = instantiate(WASM_TEXT);
    scratch.argument = wasm.carom_alloc(STRUCT_BYTES);
    scratch.result = wasm.carom_alloc(STRUCT_BYTES);
  }
  return wasm;
}

/** Growing the memory empties every earlier view. A typed array tells of that by its length, where a DataView throws. */
function memory() {
  if (!views?.bytes.length) {
    views = { bytes: new Uint8Array(wasm.memory.buffer), fields: new DataView(wasm.memory.buffer) };
  }
  return views.fields;
}

/**
 * @template Value
 * @param {CType<Value, any>} type
 * @param {number} [address] By default, that of the last call's result.
 */
export const read = (type, address = scratch.result) => type.read(memory(), address);

/**
 * Writes a value over what is there, and gives its address.
 * @template Written
 * @param {CType<any, Written>} type
 * @param {number} address
 * @param {Written} value
 */
export function write(type, address, value) {
  type.write(memory(), address, value);
  return address;
}

/**
 * Writes the argument of the next call, and gives its address.
 * @template Written
 * @param {CType<any, Written>} type
 * @param {Written} value
 */
export const writeArgument = (type, value) => write(type, scratch.argument, value);

/**
 * A function that gives a valid view of an array in wasm memory, however that has grown since.
 * @template {Uint8Array | Uint8ClampedArray | Uint32Array | Float64Array} View
 * @param {new (buffer: ArrayBuffer, address: number, length: number) => View} Type
 * @param {number} address
 * @param {number} length
 * @returns {() => View}
 */
export function arrayAt(Type, address, length) {
  /** @type {View} */
  let view;
  return () => {
    if (!view?.length) view = new Type(wasm.memory.buffer, address, length);
    return view;
  };
}

/**
 * Copies numbers into wasm memory for the length of one call, and returns that call's status.
 * @param {typeof Uint8Array | typeof Uint32Array | typeof Float64Array} Type
 * @param {ArrayLike<number>} values
 * @param {(address: number) => number} call
 */
export function withArray(Type, values, call) {
  const address = core().carom_alloc(values.length * Type.BYTES_PER_ELEMENT);
  if (!address) return OUT_OF_MEMORY;
  new Type(wasm.memory.buffer, address, values.length).set(values);
  const status = call(address);
  core().carom_free(address);
  return status;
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
 * Frees what the core holds for an object once that is collected. It takes the function that does so, and the
 * address. Some edge runtimes have no FinalizationRegistry; there only `dispose()` frees memory.
 * @type {FinalizationRegistry<[keyof Functions, number]> | undefined}
 */
export const backstop =
  globalThis.FinalizationRegistry && new FinalizationRegistry(([release, address]) => core()[release](address));

/** One call into carom-layout.wasm, which is compiled on first use. */
import { array, POINTER } from '../core/c-types.js';
import { WASM_TEXT } from '../core/embedded/layout.js';
import { instantiate } from '../core/instantiate.js';
import { BAD_ARGUMENT, CIRCLE, NO_ROOM, OUT_OF_MEMORY, OVER_LIMIT, STRUCT_BYTES } from '../core/structs.js';
import { REGION } from './structs.js';

/** @import { CType } from '../core/c-types.js' */
/** @import { Exports } from '../core/instantiate.js' */
/** @import { Circle } from '../core/types.js' */
/** @import { CheckedRegion } from './arguments.js' */

/** Every other argument has been checked, so a bad one is the region. @type {Record<number, string>} */
const FAILURES = {
  [BAD_ARGUMENT]: 'within has no area',
  [OVER_LIMIT]: 'within is too detailed; simplify it',
  [OUT_OF_MEMORY]: 'out of memory',
  [NO_ROOM]: 'it found no room for this many circles with this gap',
};

/** Wasm memory never shrinks, so an instance that has grown past this many bytes is left to be collected. */
const MOST_KEPT_BYTES = 2 ** 25;

/** @type {Exports | undefined} */
let instance;

/** Holds what a call has put in wasm memory. Its arguments must be plain values, so that no other code runs. */
class Call {
  #name;
  /** @type {number[]} */
  #blocks = [];
  #outline = 0;

  /** @param {string} name of the layout, for errors */
  constructor(name) {
    this.#name = name;
    instance ??= instantiate(WASM_TEXT);
    this.wasm = instance;
  }

  /** Any call into the wasm may grow its memory, which empties every earlier view. */
  get memory() {
    return new DataView(this.wasm.memory.buffer);
  }

  /** @param {number} status */
  succeed(status) {
    if (status) throw new RangeError(`${this.#name}: ${FAILURES[status]}`);
  }

  allocate(bytes = STRUCT_BYTES) {
    const address = this.wasm.carom_alloc(bytes);
    if (!address) this.succeed(OUT_OF_MEMORY);
    this.#blocks.push(address);
    return address;
  }

  /**
   * @template Written
   * @param {CType<any, Written>} type
   * @param {Written} value
   * @param {(address: number) => unknown} writeDefaults
   */
  write(type, value, writeDefaults) {
    const address = this.allocate();
    writeDefaults(address);
    type.write(this.memory, address, value);
    return address;
  }

  /** @param {ArrayLike<number>} numbers */
  #writeDoubles(numbers) {
    const address = this.allocate(numbers.length * Float64Array.BYTES_PER_ELEMENT);
    new Float64Array(this.wasm.memory.buffer, address).set(numbers);
    return address;
  }

  /** @param {Circle[]} circles */
  writeCircles(circles) {
    const type = array(CIRCLE, circles.length);
    const address = this.allocate(type.size);
    type.write(this.memory, address, circles);
    return address;
  }

  /** @param {number} address @param {number} count @returns {Circle[]} */
  readCircles(address, count) {
    return array(CIRCLE, count).read(this.memory, address);
  }

  /** Returns the null pointer for no region. @param {CheckedRegion | null} [region] */
  writeRegion(region) {
    if (!region) return 0;
    if (region.kind !== 'outline') return this.write(REGION, region, this.wasm.carom_region_defaults);
    const { commands } = region;
    const created = this.allocate();
    this.succeed(this.wasm.carom_outline_create(this.#writeDoubles(commands), commands.length, 0, created));
    this.#outline = POINTER.read(this.memory, created);
    return this.write(REGION, { kind: 'outline', outline: this.#outline }, this.wasm.carom_region_defaults);
  }

  end() {
    this.wasm.carom_outline_release(this.#outline);
    for (const address of this.#blocks) this.wasm.carom_free(address);
    if (this.memory.byteLength > MOST_KEPT_BYTES) instance = undefined;
  }
}

/** @template Result @param {string} name @param {(call: Call) => Result} use */
export function withCall(name, use) {
  const call = new Call(name);
  try {
    return use(call);
  } catch (error) {
    // After a trap, the instance's memory cannot be trusted.
    if (error instanceof WebAssembly.RuntimeError) instance = undefined;
    throw error;
  } finally {
    if (instance) call.end();
  }
}

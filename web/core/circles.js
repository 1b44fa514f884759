/** Circle against circle, in a small wasm of its own, so that a page that needs no more does not load the rest. */
import { WASM_TEXT } from './embedded/circles.js';
import { instantiate } from './instantiate.js';
import { CIRCLE, CROSSINGS, RELATED, STRUCT_BYTES } from './structs.js';

/** @import { Circle, Point, Related } from './types.js' */

/** @type {ReturnType<typeof start> | undefined} */
let instance;

/** This wasm has no allocator and its memory never grows, so the room from `__heap_base` on is free for arguments. */
function start() {
  const wasm = instantiate(WASM_TEXT);
  const free = /** @type {typeof wasm & { __heap_base: WebAssembly.Global }} */ (wasm).__heap_base.value;
  const memory = new DataView(wasm.memory.buffer);
  return { wasm, memory, first: free, second: free + STRUCT_BYTES, result: free + 2 * STRUCT_BYTES };
}

/** Gives the instance, with the circles as its first and second arguments. @param {Circle} a @param {Circle} b */
function load(a, b) {
  instance ??= start();
  CIRCLE.write(instance.memory, instance.first, a);
  CIRCLE.write(instance.memory, instance.second, b);
  return instance;
}

/** The arguments are checked already. @param {Circle} a @param {Circle} b @param {number} tolerance @returns {Related} */
export function relateCircles(a, b, tolerance) {
  const { wasm, memory, first, second, result } = load(a, b);
  wasm.carom_relate(first, second, tolerance, result);
  return RELATED.read(memory, result);
}

/** The arguments are checked already. @param {Circle} a @param {Circle} b @returns {Point[]} */
export function intersectCircles(a, b) {
  const { wasm, memory, first, second, result } = load(a, b);
  wasm.carom_intersections(first, second, result);
  const { points, count } = CROSSINGS.read(memory, result);
  return points.slice(0, count);
}

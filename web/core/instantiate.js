/** Starts embedded wasm, synchronously. */
import { decodeWasm } from './wasm-text.js';

/** @typedef {Record<`carom_${string}`, (...args: number[]) => number>} Functions Those of the C headers. */
/** @typedef {Functions & { memory: WebAssembly.Memory }} Exports */

/** By the text of the module. A refusal is kept, so that a page is asked, and told, once. @type {Map<string, Error>} */
const refusals = new Map();

/** @param {unknown} cause */
function explain(cause) {
  const advice = /unsafe-eval|CSP|Content.Security|disallowed/i.test(`${cause}`)
    ? "add 'wasm-unsafe-eval' to script-src in the page's Content Security Policy"
    : `it needs WebAssembly with SIMD (${cause})`;
  return new Error(`Carom cannot start: ${advice}`, { cause });
}

/** @param {string} text of a module with no imports @returns {Exports} */
export function instantiate(text) {
  if (refusals.has(text)) throw refusals.get(text);
  try {
    return /** @type {Exports} */ (new WebAssembly.Instance(new WebAssembly.Module(decodeWasm(text))).exports);
  } catch (cause) {
    refusals.set(text, explain(cause));
    throw refusals.get(text);
  }
}

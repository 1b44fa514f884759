/** Drives tools/packer.c, which packs the core for the bundles and unpacks it in the page. */

/** @param {string} text */
export const fromBase64 = (text) => new Uint8Array([...atob(text)].map((character) => character.charCodeAt(0)));

/** @param {Uint8Array<ArrayBuffer>} bytes of a module with no imports */
export const instantiate = (bytes) => new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;

/**
 * @param {Uint8Array<ArrayBuffer>} packer either direction's module
 * @param {Uint8Array} bytes
 * @param {number} size of the plain bytes
 * @returns {Uint8Array<ArrayBuffer>} the output, padded with zeros to that size
 */
export function runPacker(packer, bytes, size) {
  const { memory, input, run } = /** @type {any} */ (instantiate(packer));
  new Uint8Array(memory.buffer).set(bytes, input());
  return new Uint8Array(memory.buffer, run(size), size);
}

/** Prepares Emscripten's output for shipping. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runPacker } from '../web/core/packer.js';

const HEADER_BYTES = 8;
const EXPORT_SECTION = 7;

/** `_initialize` is for WASI hosts. The rest of what Emscripten exports varies with its version. */
const KEPT_EXPORT = /^(memory|_initialize|carom_\w+|input|run)$/;

/** @param {number} value @returns {number[]} */
const leb128 = (value) => (value < 128 ? [value] : [128 | (value & 127), ...leb128(value >> 7)]);

/** A module, with only the exports that are meant. @param {string} path */
export function readWasm(path) {
  const bytes = readFileSync(path);
  let at = HEADER_BYTES;
  /** @returns {number} */
  const readNumber = () => (bytes[at] < 128 ? bytes[at++] : (bytes[at++] & 127) + 128 * readNumber());
  /** @param {number} length */
  function take(length) {
    at += length;
    return bytes.subarray(at - length, at);
  }

  while (bytes[at++] !== EXPORT_SECTION) take(readNumber());
  const before = bytes.subarray(0, at);
  readNumber();
  const kept = [];
  for (let left = readNumber(); left > 0; left--) {
    const name = take(readNumber());
    const entry = [...leb128(name.length), ...name, ...take(1), ...leb128(readNumber())];
    if (KEPT_EXPORT.test(name.toString())) kept.push(entry);
  }
  const section = [...leb128(kept.length), ...kept.flat()];
  return Buffer.concat([before, Buffer.from([...leb128(section.length), ...section]), bytes.subarray(at)]);
}

/** What the module `carom:wasm` exports. @param {string} path of carom.wasm */
export function packWasm(path) {
  const [plain, packer, unpacker] = ['carom', 'pack', 'unpack'].map((name) =>
    readWasm(join(dirname(path), `${name}.wasm`)),
  );
  const padded = runPacker(packer, plain, plain.length);
  const packed = Buffer.from(padded.subarray(0, padded.findLastIndex(Boolean) + 1));
  if (!plain.equals(runPacker(unpacker, packed, plain.length))) throw new Error('The packed wasm does not unpack');
  return { packed: packed.toString('base64'), unpacker: unpacker.toString('base64'), size: plain.length };
}

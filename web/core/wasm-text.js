/**
 * Wasm as ASCII, which survives any page's encoding. A byte is one character, from `?` to `~`, for its low six bits.
 * If its top two bits are not 0, their digit comes first. Unlike in base64, a byte always gets the same characters,
 * so gzip finds the same repeats as in the wasm itself.
 */

/** The code of `?`. Those of the digits are lower, and end in the digit's own two bits. */
const FIRST_CODE = 63;

/** @param {Uint8Array} bytes */
export const encodeWasm = (bytes) =>
  Array.from(bytes, (byte) => `${byte >> 6 || ''}${String.fromCharCode(FIRST_CODE + (byte & 63))}`).join('');

/** @param {string} text @returns {BufferSource} */
export function decodeWasm(text) {
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code < FIRST_CODE) bytes[length] = (code & 3) << 6;
    else bytes[length++] |= code - FIRST_CODE;
  }
  return bytes.subarray(0, length);
}

/** @param {Buffer} bytes */
export function pack(bytes) {
  return bytes.toString('base64');
}

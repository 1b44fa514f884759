/** @param {string} packed @param {number} _size */
export function unpack(packed, _size) {
  return Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
}

/** Ties an Outline to its carom_outline. A world needs this without the class, for the outlines of a snapshot. */
import { outlineHandles } from './outline-handles.js';
import { CIRCLE, RELATED } from './structs.js';
import { backstop, core, read, scratch, writeArgument } from './wasm.js';

/** @import { Outline } from './outline.js' */

/** Gives an object the caller's reference to a carom_outline. @param {Outline} outline @param {number} address */
export function attach(outline, address) {
  outlineHandles.set(outline, {
    address,
    relate(circle, tolerance) {
      core().carom_outline_relate(address, writeArgument(CIRCLE, circle), tolerance, scratch.result);
      return read(RELATED);
    },
  });
  backstop?.register(outline, ['carom_outline_release', address], outline);
  return outline;
}

/** @param {object} outline */
export function detach(outline) {
  const handle = outlineHandles.get(outline);
  if (!handle) return;
  backstop?.unregister(outline);
  core().carom_outline_release(handle.address);
  handle.address = 0;
}

/** This stands in for the class in a program that never imports it. */
let prototype = {
  dispose() {
    detach(this);
  },
};

/** @param {typeof Outline} Class */
export function registerClass(Class) {
  prototype = Class.prototype;
}

/** Returns a new Outline with a reference of its own to a carom_outline. @param {number} address */
export function outlineAt(address) {
  core().carom_outline_retain(address);
  return attach(Object.create(prototype), address);
}

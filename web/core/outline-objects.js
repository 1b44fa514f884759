/** Ties an Outline to its carom_outline. A world needs this without the class, for the outlines of a snapshot. */
import { POINTER } from './c-types.js';
import { READ_COMMANDS } from './outline-commands.js';
import { liveHandle, outlineHandles } from './outline-handles.js';
import { markSelf, unwrap } from './proxies.js';
import { BAD_ARGUMENT, CIRCLE, OVER_LIMIT, PATH, RELATED } from './structs.js';
import { arrayAt, backstop, core, read, scratch, succeed, withArray, writeArgument } from './wasm.js';

/** @import { Outline } from '../svg/outline.js' */
/** @import { Point } from './types.js' */

export const TOO_DETAILED =
  'the path is too detailed: it has over 1,000,000 segments, or too many that cross or lie side by side; simplify it';

const FAILURES = { [BAD_ARGUMENT]: 'the shape draws nothing, or reaches beyond 1e+9', [OVER_LIMIT]: TOO_DETAILED };

/** Gives the address of a new carom_outline. @param {number[]} commands */
export function createOutline(commands, tolerance = 0) {
  const status = withArray(Float64Array, commands, (path) =>
    core().carom_outline_create(path, commands.length, tolerance, scratch.result),
  );
  succeed(status, 'Outline', FAILURES);
  return read(POINTER);
}

/**
 * Copies a path out of wasm memory.
 * @param {'carom_outline_path' | 'carom_outline_flattened'} writer
 * @param {number} address of a carom_outline
 */
function commandsFrom(writer, address) {
  succeed(core()[writer](address, scratch.result), 'Outline');
  const path = read(PATH);
  const commands = arrayAt(Float64Array, path.commands, path.length)().slice();
  core().carom_free(path.commands);
  return commands;
}

/** @typedef {{ points: Point[], isLoop: boolean }} Subpath */

/** The walls of a carom_outline. See carom_outline_path. @param {number} address @returns {Subpath[]} */
export function pathOf(address) {
  const commands = commandsFrom('carom_outline_path', address);
  /** @type {Subpath[]} */
  const subpaths = [];
  for (let i = 0; i < commands.length; ) {
    const letter = String.fromCharCode(commands[i++]);
    if (letter === 'M') subpaths.push({ points: [], isLoop: false });
    const subpath = subpaths[subpaths.length - 1];
    if (letter === 'Z') subpath.isLoop = true;
    else subpath.points.push({ x: commands[i++], y: commands[i++] });
  }
  return subpaths;
}

/** Gives an object the caller's reference to a carom_outline. @param {Outline} outline @param {number} address */
export function attach(outline, address) {
  outlineHandles.set(outline, {
    address,
    relate(circle, tolerance) {
      core().carom_outline_relate(address, writeArgument(CIRCLE, circle), tolerance, scratch.result);
      return read(RELATED);
    },
  });
  /** @param {string} name */
  const readCommands = (name) => commandsFrom('carom_outline_flattened', liveHandle(outline, name).address);
  Object.defineProperty(outline, READ_COMMANDS, { value: readCommands, configurable: true });
  backstop?.register(outline, ['carom_outline_release', address], outline);
  return markSelf(outline);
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
    detach(unwrap(this));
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

/** Creates a carom_outline for the length of one call. @template Result @param {number[]} commands @param {(address: number) => Result} use */
export function withOutline(commands, use) {
  const address = createOutline(commands);
  try {
    return use(address);
  } finally {
    core().carom_outline_release(address);
  }
}

/** Finds the keys of a config that ask for something, and that nothing reads. */
import { findMeant, isObject } from '../core/check.js';
import { INERT_PATHS, KEYS } from './keys.js';
import { simplified } from './values.js';

/**
 * A tree of the known keys, by their simplified spellings.
 * @typedef {Map<string, { spelling: string, keys: Known }>} Known
 */

const MOST_NOTES = 50;
/**
 * A feature's settings are not nested deeper than this, and an object that holds itself must not be followed for ever.
 */
const MOST_DEPTH = 4;

/** @param {Known} known @param {string[]} parts */
function addPath(known, [part, ...rest]) {
  for (const spelling of part?.replace('?', '').split('|') ?? []) {
    const child = known.get(simplified(spelling)) ?? { spelling, keys: new Map() };
    known.set(simplified(spelling), child);
    addPath(child.keys, rest);
  }
}

/**
 * A full export from tsParticles lists every feature, with most of them turned off.
 * @param {unknown} value
 * @returns {boolean}
 */
function isOff(value, depth = 0) {
  if (Array.isArray(value)) return !value.length;
  if (!isObject(value)) return !value || value === 'none' || value === 'false';
  if (depth > MOST_DEPTH) return false;
  const isSwitchedOn = value.enable ?? value.enabled;
  if (isSwitchedOn !== undefined) return isOff(isSwitchedOn, depth + 1);
  const main = value.value ?? value.type ?? value.mode;
  const parts = main === undefined ? Object.values(value) : [main, value.animation];
  return parts.every((part) => isOff(part, depth + 1));
}

/** @param {Record<string, unknown>} section @param {Known} known @param {string} prefix @returns {Generator<string>} */
function* notesOn(section, known, prefix) {
  const spellings = Array.from(known.values(), ({ spelling }) => spelling);
  for (const [key, value] of Object.entries(section)) {
    const path = prefix + key.slice(0, 40);
    const keys = known.get(simplified(key))?.keys;
    if (keys) {
      if (value === null) yield `${path}: this is null, so its default is used`;
      else if (keys.size && isObject(value)) yield* notesOn(value, keys, `${path}.`);
      else if (keys.size && Array.isArray(value) && isObject(value[0])) yield `${path}: a list is not read here`;
      continue;
    }
    const meant = findMeant(key, spellings);
    if (meant) yield `${path}: this is not a key, and is ignored; did you mean "${meant}"?`;
    else if (!isOff(value)) yield `${path}: Carom has nothing like this here, so it is ignored`;
  }
}

/** @param {Record<string, unknown>} root */
export function noteUnreadKeys(root) {
  /** @type {Known} */
  const known = new Map();
  for (const path of [...Object.values(KEYS).flatMap(({ paths }) => paths), ...INERT_PATHS])
    addPath(known, path.split('.'));
  const notes = [];
  for (const note of notesOn(root, known, '')) {
    if (notes.length === MOST_NOTES) return [...notes, 'More keys than these are ignored'];
    notes.push(note);
  }
  return notes;
}

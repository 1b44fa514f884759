/** A Config reads the keys of a config as they are needed, so a bad value in an unused key does no harm. */
import * as check from '../core/check.js';
import { KEYS, TS_PARTICLES_PATHS } from './keys.js';
import { isObject, simplified } from './values.js';

/** @typedef {keyof typeof KEYS} KeyName */
/** @typedef {{ path: string, value: unknown }} Found The path is spelt as it is in the config. */

const OPTIONAL = /\?$/;

/** @param {Found} parent @param {string} spelling @returns {Found[]} */
function childrenOf({ path, value }, spelling) {
  if (!isObject(value)) return OPTIONAL.test(spelling) ? [{ path, value }] : [];
  const wanted = simplified(spelling.replace(OPTIONAL, ''));
  const keys = Object.keys(value).filter((key) => simplified(key) === wanted && (value[key] ?? null) !== null);
  return keys.map((key) => ({ path: path ? `${path}.${key}` : key, value: value[key] }));
}

/** @param {object} root @param {string} path */
function findAll(root, path) {
  /** @type {Found[]} */
  let found = [{ path: '', value: root }];
  for (const part of path.split('.')) {
    found = found.flatMap((parent) => part.split('|').flatMap((spelling) => childrenOf(parent, spelling)));
  }
  return found;
}

export class Config {
  /** What cannot be honoured. @type {string[]} */
  notes = [];
  #root;

  /** @param {object} root */
  constructor(root) {
    this.#root = root;
    for (const { path, value } of findAll(root, 'particles|interactivity')) check.object(value, path);
    const has = (/** @type {string} */ path) => findAll(root, path).length > 0;
    /** The two libraries have different defaults, and move particles differently. */
    this.isTsParticles = TS_PARTICLES_PATHS.some(has) && !has('particles.line_linked.enable|distance|color');
  }

  /** @param {KeyName} name @returns {Found | undefined} */
  #find(name) {
    return KEYS[name].paths.flatMap((path) => findAll(this.#root, path))[0];
  }

  /** @param {KeyName} name */
  has(name) {
    return Boolean(this.#find(name));
  }

  /**
   * @template {KeyName} Name
   * @param {Name} name
   * @returns {typeof KEYS[Name]['initial']}
   */
  get(name) {
    const key = KEYS[name];
    const found = this.#find(name);
    return found ? key.check(found.value, found.path) : this.isTsParticles ? key.tsInitial : key.initial;
  }

  /** The key's path as the config has it, or else as particles.js spells it. @param {KeyName} name */
  pathOf(name) {
    return this.#find(name)?.path ?? KEYS[name].paths[0].replace(/\|\w+|\?/g, '');
  }

  /** @param {KeyName} name @param {string} text */
  note(name, text) {
    this.notes.push(`${this.pathOf(name)}: ${text}`);
  }
}

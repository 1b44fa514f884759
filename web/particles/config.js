/** A Config reads the keys of a config as they are needed, so a bad value in an unused key does no harm. */
import * as check from '../core/check.js';
import { KEYS, TS_PARTICLES_HINTS, TS_PARTICLES_PATHS } from './keys.js';
import { simplified } from './values.js';

/** @typedef {keyof typeof KEYS} KeyName */
/** @typedef {{ path: string, value: unknown }} Found The path is spelt as it is in the config. */

const OPTIONAL = /\?$/;

export class Config {
  /** What cannot be honoured. @type {string[]} */
  notes = [];
  #root;
  /**
   * The keys of each section that has been searched, by their simplified spellings.
   * @type {Map<object, Map<string, string[]>>}
   */
  #indexes = new Map();

  /** @param {object} root */
  constructor(root) {
    this.#root = root;
    for (const { path, value } of this.#findAll('particles|interactivity')) check.object(value, path);
    const has = (/** @type {string} */ path) => this.#findAll(path).length > 0;
    const isCertain = TS_PARTICLES_PATHS.some(has);
    const [hint] = this.#findAll(TS_PARTICLES_HINTS);
    /** The two libraries have different defaults, and move particles differently. */
    this.isTsParticles = (isCertain || Boolean(hint)) && !has('particles.line_linked.enable|distance|color');
    if (this.isTsParticles && !isCertain) {
      this.notes.push(`${hint.path}: this is a key of tsParticles, so that library's defaults and speeds are used`);
    }
  }

  /** @param {object} section @param {string} spelling */
  #keysSpelt(section, spelling) {
    let index = this.#indexes.get(section);
    if (!index) {
      index = new Map();
      for (const key of Object.keys(section)) {
        const simple = simplified(key);
        if (!index.has(simple)) index.set(simple, []);
        index.get(simple)?.push(key);
      }
      this.#indexes.set(section, index);
    }
    return index.get(simplified(spelling)) ?? [];
  }

  /** @param {Found} parent @param {string} spelling @returns {Found[]} */
  #childrenOf({ path, value }, spelling) {
    if (!check.isObject(value)) return OPTIONAL.test(spelling) ? [{ path, value }] : [];
    const keys = this.#keysSpelt(value, spelling.replace(OPTIONAL, '')).filter((key) => (value[key] ?? null) !== null);
    return keys.map((key) => ({ path: path ? `${path}.${key}` : key, value: value[key] }));
  }

  /** @param {string} path */
  #findAll(path) {
    /** @type {Found[]} */
    let found = [{ path: '', value: this.#root }];
    for (const part of path.split('.')) {
      found = found.flatMap((parent) => part.split('|').flatMap((spelling) => this.#childrenOf(parent, spelling)));
    }
    return found;
  }

  /** An empty object counts as left out. @param {KeyName} name */
  #find(name) {
    const found = KEYS[name].paths.flatMap((path) => this.#findAll(path));
    return found.find(({ value }) => !check.isObject(value) || Object.keys(value).length);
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

  /** particles.js draws only one frame if nothing moves, and another after it adds or removes particles. */
  get isAnimated() {
    return this.isTsParticles || this.get('moves');
  }

  /**
   * A note starts with the key as the config has it, or else as particles.js spells it.
   * @param {KeyName} name
   * @param {string} text
   */
  note(name, text) {
    const path = this.#find(name)?.path ?? KEYS[name].paths[0].replace(/\|\w+|\?/g, '');
    this.notes.push(`${path}: ${text}`);
  }
}

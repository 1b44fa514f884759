/** Turns SVG path data and points into the numbers that carom_outline_create reads. */
import * as check from '../core/check.js';
import { TOO_DETAILED } from '../core/outline-objects.js';

/** CAROM_MAX_SEGMENTS. */
const MAX_SEGMENTS = 1e6;

export const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

// Each of these matches at one position only.
const NEXT_NUMBER = new RegExp(NUMBER.source, 'iy');
const NEXT_FLAG = /[01]/y;
const NEXT_LETTER = /[a-z]/iy;
const SPACES = /[\s\u180e]*/y;

/** How many arguments each command takes. @type {Record<string, number>} */
const ARGUMENT_COUNTS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };
/** The places of an arc's two flags among its arguments. A flag is one digit, and needs no separator. */
const ARC_FLAGS = [3, 4];
/** Further sets of arguments repeat a command, but after a move they draw lines. @type {Record<string, string>} */
const REPEATED_AS = { M: 'L', m: 'l' };

/** Reads the tokens of path data in turn. It always stands at the start of one, or at the end. */
class PathScanner {
  #data;
  #position = 0;

  /** @param {string} data */
  constructor(data) {
    this.#data = data;
    this.#skip(SPACES);
  }

  /** The next character, or '' at the end. */
  get next() {
    return this.#data.charAt(this.#position);
  }

  /** @param {string} fault @returns {never} */
  fail(fault) {
    const text = this.#data.slice(this.#position, this.#position + 12);
    const place = text ? `near ${JSON.stringify(text)}` : 'its end';
    throw new RangeError(`Outline: broken path data at position ${this.#position} (${place}): ${fault}`);
  }

  /** The text that a pattern matches here, or ''. @param {RegExp} pattern */
  #peek(pattern) {
    pattern.lastIndex = this.#position;
    return pattern.test(this.#data) ? this.#data.slice(this.#position, pattern.lastIndex) : '';
  }

  /** @param {...RegExp} patterns */
  #skip(...patterns) {
    for (const pattern of patterns) this.#position += this.#peek(pattern).length;
  }

  /** Moves past a token and its separator: spaces, and at most one comma. @param {string} token */
  #pass(token) {
    this.#position += token.length;
    this.#skip(SPACES);
    if (this.next !== ',') return;
    this.#position++;
    this.#skip(SPACES);
  }

  /** Gives '' if no letter is next. */
  command() {
    const letter = this.#peek(NEXT_LETTER);
    if (!letter) return '';
    if (!(letter.toLowerCase() in ARGUMENT_COUNTS)) this.fail(`${letter} is not a command`);
    // A comma may follow a close, which ends its command, but may not come between a letter and its arguments.
    if (letter.toLowerCase() === 'z') this.#pass(letter);
    else this.#skip(NEXT_LETTER, SPACES);
    return letter;
  }

  number() {
    const token = this.#peek(NEXT_NUMBER) || this.fail('expected a number');
    const value = Number(token);
    if (Math.abs(value) > check.MAX) this.fail('expected a number from -1e+9 to 1e+9');
    this.#pass(token);
    return value;
  }

  flag() {
    const token = this.#peek(NEXT_FLAG) || this.fail('expected an arc flag, 0 or 1');
    this.#pass(token);
    return Number(token);
  }
}

/** @param {string} data @param {number[]} commands */
export function addPathData(data, commands) {
  const scanner = new PathScanner(data);
  if (scanner.next.toLowerCase() !== 'm') scanner.fail('it must start with M or m');

  /** The command that more numbers would be arguments of. */
  let implied = '';
  /** The first move draws nothing, so it is not counted. */
  let segments = -1;
  while (scanner.next) {
    const letter = scanner.command() || implied || scanner.fail('expected a command');
    const kind = letter.toLowerCase();
    commands.push(letter.charCodeAt(0));
    for (let i = 0; i < ARGUMENT_COUNTS[kind]; i++) {
      commands.push(kind === 'a' && ARC_FLAGS.includes(i) ? scanner.flag() : scanner.number());
    }
    implied = kind === 'z' ? '' : (REPEATED_AS[letter] ?? letter);
    if (kind !== 'z') segments++;
    if (segments > MAX_SEGMENTS) throw new RangeError(`Outline: ${TOO_DETAILED}`);
  }
}

/**
 * @param {any} points as {x, y}, as [x, y], or flat
 * @param {number[]} commands
 */
export function addPoints(points, commands) {
  if (typeof points?.length !== 'number' || typeof points === 'function') {
    check.refuse(TypeError, 'Outline: the shape', 'path data or an array of points', points);
  }
  const stride = typeof points[0] === 'number' ? 2 : 1;
  if (points.length > MAX_SEGMENTS * stride) throw new RangeError(`Outline: ${TOO_DETAILED}`);
  for (let i = 0; i < points.length; i += stride) {
    const given = stride === 2 ? [points[i], points[i + 1]] : points[i];
    const { x, y } = check.point(
      Array.isArray(given) ? { x: given[0], y: given[1] } : given,
      `Outline: points[${i / stride}]`,
    );
    // The first point gets a line of zero length too, so that the stroke of a single point is a dot.
    if (i === 0) commands.push('M'.charCodeAt(0), x, y);
    commands.push('L'.charCodeAt(0), x, y);
  }
}

/**
 * The command that starts a part of an outline.
 * @param {string | undefined} fillRule
 * @param {number[]} [transform]
 */
export function partCommand(fillRule, transform = [1, 0, 0, 1, 0, 0]) {
  return ['P'.charCodeAt(0), Number(fillRule === 'evenodd'), ...transform];
}

/**
 * The command that makes a new part a stroke.
 * @param {number} width
 * @param {boolean} [scales] Whether the part's transform applies to the width.
 */
export const strokeCommand = (width, scales = true) => [(scales ? 'W' : 'w').charCodeAt(0), width];

/** Turns SVG path data, points and transforms into the numbers that carom_outline_create reads. */
import parsePath from 'svgpath/lib/path_parse.js';

import * as check from './check.js';

/** CAROM_MAX_SEGMENTS. */
const MAX_SEGMENTS = 1e6;
export const TOO_DETAILED = 'the path has over 1,000,000 segments, or crosses itself too often; simplify it';

export const NUMBER = /[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi;

/** @type {Record<string, number>} */
const ARGUMENTS = { m: 2, l: 2, h: 1, v: 1, c: 6, s: 4, q: 4, t: 2, a: 7, z: 0 };

/** svgpath's time grows as the square of the arguments after one letter, so the letter is repeated. */
const LONGEST_RUN = 512;

/** @param {string} data @param {number} position @param {string} fault @returns {never} */
function broken(data, position, fault) {
  const text = JSON.stringify(data.slice(position, position + 12));
  const place = position < data.length ? `near ${text}` : 'its end';
  throw new RangeError(`Outline: broken path data at position ${position} (${place}): ${fault}`);
}

/**
 * Rewrites what browsers read and svgpath does not: leading zeros, and a comma before a command.
 * @param {string} data
 * @returns {{ text: string, inserted: number[] }} with the positions in `text` of the letters that were added
 */
function normalize(data) {
  const tokens = new RegExp(`${NUMBER.source}|[a-z.]`, 'gi');
  const inserted = [];
  let text = '';
  let letter = '';
  let arity = 0;
  let given = 0;
  let segments = 0;
  for (let match = tokens.exec(data); match; match = tokens.exec(data)) {
    const { 0: token, index } = match;
    const copy = () => data.slice(text.length - inserted.length, index);
    if (token >= 'A') {
      arity = ARGUMENTS[token.toLowerCase()] ?? broken(data, index, `${token} is not a command`);
      letter = { M: 'L', m: 'l' }[token] ?? token;
      given = 0;
      continue;
    }
    const argument = given % arity;
    if (argument === 0 && ++segments > MAX_SEGMENTS + 1) throw new RangeError(`Outline: ${TOO_DETAILED}`);
    if (given > 0 && given % (arity * LONGEST_RUN) === 0) {
      text += copy() + letter;
      inserted.push(text.length - 1);
    }
    given++;
    if (arity === 7 && (argument === 3 || argument === 4)) {
      tokens.lastIndex = index + 1; // a flag is one digit, and needs no separator
    } else if (!(Math.abs(Number(token)) <= check.MAX)) {
      broken(data, index, 'expected a number from -1e+9 to 1e+9');
    } else if (/^[+-]?0\d/.test(token)) {
      text += copy() + token.replace(/0+(?=\d)/, '').padStart(token.length);
    }
  }
  text += data.slice(text.length - inserted.length);
  return { text: text.replace(/,(?=\s*(?:[a-z]|$))/gi, ' '), inserted };
}

/** @param {string} data @param {number[]} commands */
export function addPathData(data, commands) {
  const start = data.search(/\S|$/);
  if (!/m/i.test(data[start] ?? '')) broken(data, start, 'it must start with M or m');
  const { text, inserted } = normalize(data);
  const { err, segments } = parsePath(text);
  if (err) {
    const at = Number(/pos (\d+)/.exec(err)?.[1]);
    let fault = err.includes('command') ? 'expected a command' : 'expected a number';
    if (err.includes('flag')) fault = 'expected an arc flag, 0 or 1';
    broken(data, at - inserted.filter((position) => position < at).length, fault);
  }
  for (const [letter, ...values] of segments) commands.push(letter.charCodeAt(0), ...values);
}

/**
 * @param {any} points as {x, y}, as [x, y], or flat
 * @param {number[]} commands
 */
export function addPoints(points, commands) {
  if (typeof points?.length !== 'number' || typeof points === 'function') {
    check.refuse(false, 'Outline: the shape', 'path data or an array of points', points);
  }
  const stride = typeof points[0] === 'number' ? 2 : 1;
  if (points.length > MAX_SEGMENTS * stride) throw new RangeError(`Outline: ${TOO_DETAILED}`);
  for (let i = 0; i < points.length; i += stride) {
    const given = stride === 2 ? [points[i], points[i + 1]] : points[i];
    const { x, y } = check.point(
      Array.isArray(given) ? { x: given[0], y: given[1] } : given,
      `Outline: points[${i / stride}]`,
    );
    commands.push((i ? 'L' : 'M').charCodeAt(0), x, y);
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

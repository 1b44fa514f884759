/** The kinds of value in a config. Each takes what particles.js would, such as a number in quotes. */
import * as check from '../core/check.js';

/** No size, speed or distance of a background is anywhere near this. */
const MOST = 1e5;

/** Letter case and width, underscores and hyphens do not tell keys or words apart. @param {string} text */
export const simplified = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** @param {number} min @param {number} max @returns {check.Check<number>} */
export function numberIn(min, max) {
  const checkNumber = check.number(min, max);
  return (value, name) => {
    const isNumeral = typeof value === 'string' && value.trim() && !Number.isNaN(Number(value));
    return checkNumber(isNumeral ? Number(value) : value, name);
  };
}

export const amount = numberIn(0, MOST);
export const signed = numberIn(-MOST, MOST);

/** A number, or tsParticles' { min, max }. @param {check.Check<number>} end @returns {check.Check<[number, number]>} */
export const rangeOf = (end) => (value, name) => {
  if (!check.isObject(value)) return [end(value, name), end(value, name)];
  const ends = [end(value.min, `${name}.min`), end(value.max, `${name}.max`)];
  return [Math.min(...ends), Math.max(...ends)];
};

/** Of a range, this is its middle. @type {check.Check<number>} */
export function typical(value, name) {
  const [min, max] = rangeOf(amount)(value, name);
  return (min + max) / 2;
}

/** @type {check.Check<boolean>} */
export function flag(value, name) {
  const word = typeof value === 'object' ? '' : simplified(`${value}`);
  if (!['true', 'false', '1', '0'].includes(word)) check.refuse(TypeError, name, 'true or false', value);
  return word === 'true' || word === '1';
}

/** @type {check.Check<string>} */
export const text = (value, name) =>
  typeof value === 'string' ? value.trim() : check.refuse(TypeError, name, 'a string', value);

/** A word, or a list of them. False stands for none. @type {check.Check<string[]>} */
export const words = (value, name) =>
  [value].flat().flatMap((item) => (item ? (text(item, name).match(/[^\s,]+/g) ?? []) : []));

/** It is checked where it is used. @type {check.Check<any>} */
export const anything = (value) => value;

/** Hues a golden angle apart stand for the colour "random". */
const RANDOM_COLORS = Array.from({ length: 12 }, (_, i) => `hsl(${(i * 137) % 360} 65% ${45 + 8 * (i % 3)}%)`);

/** @param {Record<string, any>} value @param {string} name */
function colorOfChannels(value, name) {
  const channels = value.rgb ?? value.hsl ?? value;
  const [a, b, c] = ('r' in Object(channels) ? 'rgb' : 'hsl')
    .split('')
    .map((key) => amount(channels[key], `${name}.${key}`));
  return 'r' in channels ? `rgb(${a} ${b} ${c})` : `hsl(${a} ${b}% ${c}%)`;
}

/**
 * CSS colours, from one colour or a list, either of which may be wrapped in { value }.
 * @type {check.Check<string[]>}
 */
export function colors(value, name) {
  const list = [check.isObject(value) && 'value' in value ? value.value : value].flat();
  if (!list.length) check.refuse(TypeError, name, 'a colour, or a list of one or more', value);
  return list.flatMap((item) => {
    if (check.isObject(item)) return colorOfChannels(item, name);
    const color = typeof item === 'string' ? item.trim() : check.refuse(TypeError, name, 'a colour', item);
    if (color.toLowerCase() === 'random') return RANDOM_COLORS;
    // particles.js does not need the #.
    return /^#?([\da-f]{3}){1,2}$/i.test(color) ? color.toLowerCase().replace(/^#?/, '#') : color;
  });
}

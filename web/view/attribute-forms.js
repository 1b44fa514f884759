/**
 * The forms that an option takes as the text of an attribute. What a form does not understand stays text, for the
 * option's own check to refuse.
 */

/** @typedef {(text: string) => unknown} Form */

/** @type {Form} */
export const verbatim = (text) => text;

/** A word, a number, or a list of numbers. @type {Form} */
export function plain(text) {
  const word = text.trim().toLowerCase();
  if (word === 'infinity') return Infinity;
  const numbers = word.split(/\s*,\s*|\s+/).map((part) => Number(part.replace(/(?<=[\d.])px$/, '') || NaN));
  if (numbers.some(Number.isNaN)) return /^[a-z]*$/.test(word) ? word : text;
  return numbers.length === 1 ? numbers[0] : numbers;
}

/** "true" or "false". An empty attribute is true. @type {Form} */
export function flag(text) {
  const value = plain(text);
  return ['', 'true', 'false'].includes(`${value}`) ? value !== 'false' : value;
}

/** A number, or a quotient such as "1/60". @type {Form} */
export function quotient(text) {
  const parts = text.split('/').map(plain);
  if (parts.length !== 2) return plain(text);
  const [above, below] = parts;
  return typeof above === 'number' && typeof below === 'number' ? above / below : text;
}

/** One number is y, and two are x and y. They may also be named, as in "x: 0, y: 980". @type {Form} */
export function vector(text) {
  const named = /[xy]/i.test(text.replace(/px/gi, '')) && pairs(text);
  if (named && typeof named === 'object') {
    return Object.fromEntries(Object.entries(named).map(([axis, number]) => [axis, plain(number)]));
  }
  const value = plain(text);
  if (typeof value === 'number') return { y: value };
  return Array.isArray(value) && value.length === 2 ? { x: value[0], y: value[1] } : value;
}

/** A word, or pairs such as "top: open, left: wrap". @type {Form} */
export function pairs(text) {
  const words = text.toLowerCase().match(/[^\s,;:={}'"]+/g) ?? [];
  if (!words.length || words.length % 2) return plain(text);
  return Object.fromEntries(words.flatMap((word, i) => (i % 2 ? [] : [[word, words[i + 1]]])));
}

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

/** Words that commas or spaces separate. One word stays a word. @type {Form} */
export function words(text) {
  const list = text.toLowerCase().match(/[^\s,]+/g) ?? [text];
  return list.length === 1 ? list[0] : list;
}

/** Names, each with a number or a range, as in "x: 5, y: 20 60". Text with no names is plain. @type {Form} */
export function named(text) {
  const [before, ...parts] = text.replace(/[{}[\]'"]/g, '').split(/\b([a-z]+)\s*[:=]/i);
  if (before.trim() || !parts.length) return plain(text);
  const valueAfter = (/** @type {number} */ i) => plain(parts[i + 1].replace(/[,;]\s*$/, ''));
  return Object.fromEntries(parts.flatMap((name, i) => (i % 2 ? [] : [[name.toLowerCase(), valueAfter(i)]])));
}

/** A vector whose parts, if they are named, may be ranges. @type {Form} */
export const vectorOfRanges = (text) => (/[:=]/.test(text) ? named(text) : vector(text));

/** A rate or a range of rates, in Hz. An empty attribute asks for a gentle swing. @type {Form} */
export const rates = (text) => (text.trim() ? plain(text) : [0.2, 0.6]);

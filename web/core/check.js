/** Checks of arguments. Each error names the field, the value and what is allowed. */

/**
 * Returns the value as Carom keeps it, or throws.
 * @template Value
 * @typedef {(value: any, name: string) => Value} Check
 */

/** CAROM_MAX_MAGNITUDE. */
export const MAX = 1e9;

/** @param {unknown} value @returns {string} */
function show(value) {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}...` : value);
  if (Array.isArray(value)) return value.length > 6 || value.some(Array.isArray) ? 'an array' : `[${value.map(show)}]`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  return value && typeof value === 'object' ? 'an object' : String(value);
}

/**
 * @param {ErrorConstructor} Kind RangeError if the value is of the right type, and TypeError if not
 * @param {string} name
 * @param {string} allowed
 * @param {unknown} value
 * @returns {never}
 */
export function refuse(Kind, name, allowed, value) {
  throw new Kind(`${name} must be ${allowed}, not ${show(value)}`);
}

/** @param {number} bound */
const showBound = (bound) => (Math.abs(bound) >= 1e6 && bound % 10 === 0 ? bound.toExponential() : bound);

/**
 * @param {number} min
 * @param {number} max
 * @param {boolean} [whole]
 * @returns {Check<number>}
 */
export const number = (min, max, whole) => (value, name) => {
  const isNumber = typeof value === 'number';
  if (isNumber && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  const kind = whole ? 'a whole number' : 'a finite number';
  return refuse(isNumber ? RangeError : TypeError, name, `${kind} from ${showBound(min)} to ${showBound(max)}`, value);
};

export const signed = number(-MAX, MAX);
export const length = number(0, MAX);
/** From CAROM_MIN_RADIUS. */
export const positive = number(1e-6, MAX);
export const fraction = number(0, 1);
/** The core keeps only its low 32 bits. */
export const seed = number(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, true);

/** @type {Check<boolean>} */
export const boolean = (value, name) =>
  typeof value === 'boolean' ? value : refuse(TypeError, name, 'true or false', value);

/**
 * @template {string} Word
 * @param {readonly Word[]} words
 * @returns {Check<Word>}
 */
export const oneOf = (words) => (value, name) => {
  if (words.includes(value)) return value;
  return refuse(typeof value === 'string' ? RangeError : TypeError, name, `'${words.join("' or '")}'`, value);
};

/**
 * @template Value
 * @param {Check<Value>} check
 * @returns {Check<Value | null>}
 */
export const orNull = (check) => (value, name) => (value === null ? null : check(value, name));

/**
 * Null stands for a value that the check itself may not allow.
 * @param {number} fallback
 * @param {Check<number>} check
 * @returns {Check<number>}
 */
export const orElse = (fallback, check) => (value, name) => (value === null ? fallback : check(value, name));

/**
 * A number, or [min, max].
 * @param {Check<number>} check
 * @returns {Check<[number, number]>}
 */
export const range = (check) => (value, name) => {
  if (typeof value === 'number') return [check(value, name), value];
  const isList = Array.isArray(value);
  if (isList && value.length === 2) {
    const min = check(value[0], name);
    const max = check(value[1], name);
    if (min <= max) return [min, max];
  }
  return refuse(isList ? RangeError : TypeError, name, 'a number, or two with the smaller first', value);
};

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isObject = (value) => Boolean(value) && typeof value === 'object' && !Array.isArray(value);

/** @type {Check<Record<string, any>>} */
export const object = (value, name) => (isObject(value) ? value : refuse(TypeError, name, 'an object', value));

/** @type {Check<{ x: number, y: number }>} */
export const point = (value, name) => ({
  x: signed(object(value, name).x, `${name}.x`),
  y: signed(value.y, `${name}.y`),
});

/** @type {Check<{ x: number, y: number, r: number }>} */
export function circle(value, name) {
  const { x, y } = point(value, name);
  return { x, y, r: length(value.r, `${name}.r`) };
}

/** @type {Check<{ x: number, y: number, width: number, height: number }>} */
export function box(value, name) {
  const { x, y } = point(value, name);
  const width = length(value.width, `${name}.width`);
  const height = length(value.height, `${name}.height`);
  signed(x + width, `${name}.x + width`);
  signed(y + height, `${name}.y + height`);
  return { x, y, width, height };
}

/** The fewest letters to add, drop or change to make one word the other. @param {string} a @param {string} b */
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (const letter of a) {
    const next = [row[0] + 1];
    for (let i = 0; i < b.length; i++) {
      next.push(Math.min(next[i] + 1, row[i + 1] + 1, row[i] + Number(letter !== b[i])));
    }
    row = next;
  }
  return row[b.length];
}

/** @param {string} typed @param {string[]} names */
function nearest(typed, names) {
  const word = typed.slice(0, 40).toLowerCase();
  /** An abbreviation, such as r for radius, is as near as a slip of one letter. @param {string} name */
  const cost = (name) => {
    const edits = editDistance(word, name.toLowerCase());
    return word.startsWith(name) || name.startsWith(word) ? Math.min(edits, 2.5) : edits;
  };
  return names.reduce((best, name) => (cost(name) < cost(best) ? name : best));
}

/** The name that a word is a slip for, if it is close enough to one. @param {string} typed @param {string[]} names */
export function findMeant(typed, names) {
  const meant = nearest(typed, names);
  const slips = editDistance(typed.slice(0, 40).toLowerCase(), meant.toLowerCase());
  return slips <= 2 && slips < meant.length / 2 ? meant : undefined;
}

/**
 * Checks an object of options, reading each once. Those that are undefined are left out of the result.
 * @template {Record<string, Check<unknown>>} Checks
 * @template {keyof Checks & string} [Needed=never]
 * @param {Checks} checks
 * @param {unknown} given
 * @param {string} call
 * @param {Needed[]} [needed]
 * @returns {{ [Name in keyof Checks]?: ReturnType<Checks[Name]> } & { [Name in Needed]: ReturnType<Checks[Name]> }}
 */
export function options(checks, given, call, needed = []) {
  const values = object(given, `${call}: options`);
  const names = Object.keys(checks);
  for (const name of Object.keys(values)) {
    if (Object.hasOwn(checks, name)) continue;
    throw new TypeError(
      `${call}: unknown option ${show(name)}; did you mean "${nearest(name, names)}"? It takes ${names.join(', ')}`,
    );
  }
  /** @type {any} */
  const checked = {};
  for (const name of names) {
    const value = values[name];
    const isWanted = value !== undefined || needed.includes(/** @type {Needed} */ (name));
    if (isWanted) checked[name] = checks[name](value, `${call}: ${name}`);
  }
  return checked;
}

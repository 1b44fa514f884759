/** Reads a config from text: JSON, or an object as a script has it, with or without the code around it. */
import { parseJson5 } from './json5.js';

const MOST_CHARACTERS = 1_000_000;

/**
 * The code before a config is a call, such as particlesJS('id', or else an export, an assignment or a Markdown fence.
 */
const CALL = /\b(?:particlesJS|tsParticles\.load)\s*\((?:[^,{};]{1,200},)?\s*/;
const LEAD = new RegExp(`(?<lead>${CALL.source}|\\bexport\\s+default\\s*|=\\s*|\`{3}\\w*\\s*)(?=\\{)`);
/** Comments and strings are matched too, so that nothing in them is taken for such code. */
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const STRING = /"[^"\n]*"?|'[^'\n]*'?/;
const TOKEN = new RegExp(`${COMMENT.source}|${STRING.source}|${LEAD.source}`, 'g');

/** @typedef {SyntaxError & { lineNumber: number, columnNumber: number }} Json5Error */

/** The index of the character that an error is about. @param {string} text @param {Json5Error} error */
function indexOf(text, { lineNumber, columnNumber }) {
  const linesBefore = text.split('\n', lineNumber - 1);
  return linesBefore.reduce((sum, line) => sum + line.length + 1, 0) + columnNumber - 1;
}

/** @param {string} text @param {Json5Error} error */
function adviceOn(text, error) {
  const index = indexOf(text, error);
  if (/^\s*<(!doctype|html|head|body)/i.test(text)) return 'This is an HTML page, not a config';
  if (text.includes('\0')) return 'The text is not UTF-8; save it as that';
  if (/[\u2018-\u201f]/.test(text[index] ?? '')) return 'Use straight quotes, not curly ones';
  if (/^(true|false|none|null)\b/i.test(text.slice(index))) return 'Write true, false and null in lower case';
  if (error.message.includes('end of input')) return 'It is cut short, or a closing bracket is missing';
  if (!text.slice(0, index).includes('{')) return 'A config starts with {, so this may be only a part of one';
  return 'Check the commas, quotes and brackets before it; a value cannot be a variable or a call';
}

/** @param {string} text @param {Json5Error} error */
function explain(text, error) {
  const cause = error.message.replace(/^JSON5: | at \d+:\d+$/g, '');
  const place = `line ${error.lineNumber}, column ${error.columnNumber}`;
  return new SyntaxError(`${cause} at ${place}. ${adviceOn(text, error)}`, { cause: error });
}

/** The index at which the config starts in a script, or 0 if the text is no script. @param {string} text */
function findStart(text) {
  const leads = Array.from(text.matchAll(TOKEN)).filter(({ groups }) => groups?.lead);
  const calls = leads.filter(([lead]) => lead.includes('('));
  const found = calls.length ? calls : leads;
  if (found.length > 1)
    throw new SyntaxError(`the script has ${found.length} objects that may be the config; give one`);
  return found.length ? found[0].index + found[0][0].length : 0;
}

/**
 * Whether the text after a config may be more of it, which a stray bracket has cut off.
 * @param {string} rest
 * @param {boolean} isScript
 */
function continuesConfig(rest, isScript) {
  const words = rest.replace(COMMENT, ' ').replace(/^[\s;,)}\]]+/, '');
  return isScript ? /^["']?\w+["']?\s*:/.test(words) : Boolean(words);
}

/**
 * Reads the object at the start of the text.
 * @param {string} text
 * @param {boolean} isScript Whether code may follow it.
 */
function parseLeading(text, isScript) {
  try {
    return parseJson5(text);
  } catch (caught) {
    const error = /** @type {Json5Error} */ (caught);
    const end = indexOf(text, error);
    if (continuesConfig(text.slice(end), isScript)) throw explain(text, error);
    try {
      return parseJson5(text.slice(0, end));
    } catch {
      throw explain(text, error);
    }
  }
}

/** @param {string} given */
export function parseConfig(given) {
  if (given.length > MOST_CHARACTERS)
    throw new RangeError('the text of a config may have at most 1,000,000 characters');
  const text = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (!text.trim()) throw new SyntaxError('the config is empty');
  const start = findStart(text);
  // The code before the config is blanked, so that an error has its true line and column.
  const config = parseLeading(text.slice(0, start).replace(/[^\n]/g, ' ') + text.slice(start), start > 0);
  const hasSection = Object.keys(config ?? {}).some((key) => /^(particles|interactivity|options)$/i.test(key));
  if (start && !hasSection)
    throw new SyntaxError('the object in this script has no key "particles", so it is not a config');
  return config;
}

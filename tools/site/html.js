/** The pieces of HTML that several kinds of page use. */
import hljs from 'highlight.js';

/** The languages of fences and file endings that highlight.js knows by another name. @type {Record<string, string>} */
const LANGUAGES = { vue: 'xml', svelte: 'xml' };

/** @param {string} text */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** @param {string} code @param {string} language A fence's language, or a file's ending. */
export const highlight = (code, language) =>
  hljs.highlight(code.trimEnd(), { language: LANGUAGES[language] ?? language }).value;

/** A block of code with a Copy button. It can take the focus, so that keys can scroll it. @param {string} code @param {string} language */
export const codeBlock = (code, language) => `<div class="code">
<div class="tools"><output class="status"></output><button type="button" class="copy-code">Copy</button></div>
<pre tabindex="0"><code>${highlight(code, language)}</code></pre>
</div>`;

/** Puts HTML in the place of each `<!-- slot: name -->`. @param {string} template @param {Record<string, string>} slots */
export const fillSlots = (template, slots) =>
  template.replace(/<!-- slot: (\w+) -->/g, (_, name) => {
    if (!(name in slots)) throw new Error(`There is no HTML for the slot "${name}"`);
    return slots[name];
  });

/** @param {string} href @param {string} label @param {boolean} isCurrent */
export const navLink = (href, label, isCurrent) =>
  `<a href="${href}"${isCurrent ? ' aria-current="page"' : ''}>${escapeHtml(label)}</a>`;

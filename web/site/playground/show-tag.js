/** Writes a live element's attributes into the source that is shown, which is also what is copied. */

/** @param {string} className @param {string} textContent */
const span = (className, textContent) => Object.assign(document.createElement('span'), { className, textContent });

/** @param {string} value */
const quoted = (value) => `"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;')}"`;

/** @param {Element} element @param {Element} source The highlighted page, which has one tag of the element's name. */
export function showTag(element, source) {
  const name = [...source.querySelectorAll('.hljs-name')].find(({ textContent }) => textContent === element.localName);
  const attributes = Array.from(element.attributes, (attribute, i) => [
    i ? '\n  ' : ' ',
    span('hljs-attr', attribute.name),
    '=',
    span('hljs-string', quoted(attribute.value)),
  ]);
  name?.parentElement?.replaceChildren('<', name, ...attributes.flat(), '>');
}

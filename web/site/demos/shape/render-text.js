/** Has the browser draw pasted text out of sight, so that it can be measured. */

export const ADVICE =
  'Paste path data such as M0 0H9V9Z, a <path> or a whole <svg>.';

/** The drawing may style itself, but it may not load anything. */
const POLICY = `<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'">`;

/** Accepts bare data, "data", d="data" and markup. @param {string} text */
function toMarkup(text) {
  const plain = text
    .replace(/\s+/g, ' ')
    .replace(/(<\/?)svg:/gi, '$1')
    .trim();
  if (/<svg\b/i.test(plain)) return plain;
  if (/^<|<path\b/i.test(plain)) return `<svg>${plain}</svg>`;
  const data = /["'] ?(m ?[-+.\d][^"']*)/i.exec(plain)?.[1] ?? plain;
  if (!/^m ?[-+.\d]/i.test(data)) throw new Error(ADVICE);
  return `<svg><path d="${data.replaceAll('"', '&quot;')}"/></svg>`;
}

/**
 * Draws the text in a sandbox, where its scripts cannot run and its styles
 * cannot reach this page. Returns what `read` returns.
 * @template T
 * @param {string} text
 * @param {(svg: SVGSVGElement) => T} read
 */
export function renderText(text, read) {
  const parsed = new DOMParser().parseFromString(toMarkup(text), 'text/html');
  const svg = parsed.querySelector('svg');
  if (!svg) throw new Error(ADVICE);

  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-same-origin');
  frame.style.cssText = 'position: fixed; top: 0; opacity: 0';
  document.body.append(frame);
  try {
    const page = /** @type {Document} */ (frame.contentDocument);
    page.head.innerHTML = POLICY;
    page.body.append(svg);
    return read(svg);
  } finally {
    frame.remove();
  }
}

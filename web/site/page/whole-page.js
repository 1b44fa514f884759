/** Makes the page that a visitor takes away: one file that needs no server and no other file. */

const LIBRARY_TAG = '<script src="carom.global.js"></script>';
const LIBRARY_NOTE = `<!-- The next line holds all of Carom, so that this file runs by itself. On your own site, put
     carom.global.js beside the page, and write ${LIBRARY_TAG} instead. -->`;

const LIBRARY_SCRIPT = new URL('library-url.js', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** Loads Carom as a data: URL. A script carries it, since a site that is opened from disk may not fetch. */
export async function loadLibraryUrl() {
  const scope = /** @type {{ caromLibraryUrl?: string }} */ (globalThis);
  if (!scope.caromLibraryUrl) {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('script'), { src: LIBRARY_SCRIPT, onload, onerror }));
    });
  }
  return scope.caromLibraryUrl;
}

/** Makes the values that a visitor has chosen the defaults of the copy. @param {Element} exhibit @param {Document} page */
function copyChoices(exhibit, page) {
  for (const copy of /** @type {NodeListOf<HTMLInputElement>} */ (page.querySelectorAll('.field [name]'))) {
    const live = /** @type {HTMLInputElement} */ (exhibit.querySelector(`.controls [name=${copy.name}]`));
    if (live.getAttribute('aria-invalid') === 'true') continue;
    if (copy.type === 'checkbox') copy.defaultChecked = live.checked;
    else copy.defaultValue = live.value;
    for (const option of copy.querySelectorAll('option')) option.defaultSelected = option.value === live.value;
  }
}

/**
 * A demo carries its page in a template. The playground's page is the source that it shows.
 * @param {Element} exhibit
 */
function pageOf(exhibit) {
  const template = exhibit.querySelector('script.page')?.textContent;
  if (!template) return `${exhibit.querySelector('.source pre')?.textContent}`;
  const page = new DOMParser().parseFromString(JSON.parse(template), 'text/html');
  copyChoices(exhibit, page);
  return `<!doctype html>\n${page.documentElement.outerHTML}\n`;
}

/** @param {Element} exhibit The section that holds a demo and its source. */
export async function wholePage(exhibit) {
  const page = pageOf(exhibit);
  const at = page.lastIndexOf(LIBRARY_TAG);
  const library = `${LIBRARY_NOTE}\n<script src="${await loadLibraryUrl()}"></script>`;
  return page.slice(0, at) + library + page.slice(at + LIBRARY_TAG.length);
}

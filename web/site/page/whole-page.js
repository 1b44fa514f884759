/** Makes the page that a visitor takes away: one file that needs no server and no other file. */

/** @param {string} source */
const scriptTag = (source) => `<script src="${source}"></script>`;

/** @param {string} name */
const noteOn = (name) => `<!-- The next line holds all of ${name}, so that this file runs by itself. On your own
     site, put that file beside the page, and write ${scriptTag(name)} instead. -->`;

const LIBRARY_SCRIPT = new URL('library-url.js', /** @type {HTMLScriptElement} */ (document.currentScript).src);

/**
 * Loads Carom's scripts as data: URLs, by name. A script carries them, since a site that is opened from disk may not
 * fetch.
 */
export async function loadLibraryUrls() {
  const scope = /** @type {{ caromLibraryUrls?: Record<string, string> }} */ (globalThis);
  if (!scope.caromLibraryUrls) {
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('script'), { src: LIBRARY_SCRIPT, onload, onerror }));
    });
  }
  return scope.caromLibraryUrls ?? {};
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
  let page = pageOf(exhibit);
  for (const [name, url] of Object.entries(await loadLibraryUrls())) {
    const at = page.lastIndexOf(scriptTag(name));
    if (at < 0) continue;
    page = `${page.slice(0, at)}${noteOn(name)}\n${scriptTag(url)}${page.slice(at + scriptTag(name).length)}`;
  }
  return page;
}

/** Works the buttons that copy a block of code, and that copy or download a demo's whole page. */
import { download } from './download.js';
import { loadLibraryUrls, wholePage } from './whole-page.js';

const STATUS_MS = 6000;

/** The clipboard is given a promise, since Safari allows a write only during the click. @param {Promise<string>} text */
async function copy(text) {
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/**
 * Runs an action at each click of the buttons that a selector finds, and shows how it went.
 * @param {string} selector
 * @param {(button: Element) => Promise<string>} action Returns what to say.
 * @param {string} failure What to say if it throws.
 */
function onClick(selector, action, failure) {
  for (const button of document.querySelectorAll(selector)) {
    let timer = 0;
    button.addEventListener('click', async () => {
      const status = button.parentElement?.querySelector('.status');
      const outcome = await action(button).catch((error) => {
        console.error(error);
        return failure;
      });
      status?.replaceChildren(outcome);
      clearTimeout(timer);
      timer = window.setTimeout(() => status?.replaceChildren(), STATUS_MS);
    });
  }
}

const exhibitOf = (/** @type {Element} */ button) => /** @type {Element} */ (button.closest('.exhibit'));

onClick(
  '.copy-page',
  async (button) => {
    await copy(wholePage(exhibitOf(button)));
    return 'Copied. Save it as an .html file, and open it.';
  },
  'This browser did not allow the copy. Use Download instead.',
);

onClick(
  '.download-page',
  async (button) => {
    const name = `${exhibitOf(button).id}.html`;
    download(name, 'text/html', await wholePage(exhibitOf(button)));
    return `Downloading ${name}.`;
  },
  'Carom could not be loaded. Check the connection, and try again.',
);

onClick(
  '.copy-code',
  async (button) => {
    await copy(Promise.resolve(`${button.closest('.code')?.querySelector('pre')?.textContent}`));
    return 'Copied';
  },
  'Select the text to copy it',
);

onClick(
  '.copy-tag',
  async (button) => {
    const source = `${exhibitOf(button).querySelector('.source pre')?.textContent}`;
    await copy(Promise.resolve(`${/<carom-scene.*<\/carom-scene>/s.exec(source)}`));
    return 'Copied';
  },
  'Select the tag in the source to copy it',
);

// A browser ignores `download` on a link to a file on disk, and shows the script instead.
document.querySelector('.download-library')?.addEventListener('click', async (event) => {
  if (location.protocol !== 'file:') return;
  event.preventDefault();
  const library = await fetch((await loadLibraryUrls())['carom.global.js']);
  download('carom.global.js', 'text/javascript', await library.text());
});

/** Loads the images that a scene's balls show, each once. */

/** Images are forgotten only beyond this many, so that a few that take turns stay loaded. */
const FEWEST_KEPT = 64;

/**
 * Half the width and half the height of an image that is fitted in a square of side 2.
 * @param {HTMLImageElement} image
 */
export function halfSizeOf({ naturalWidth, naturalHeight }) {
  const aspect = naturalWidth && naturalHeight ? naturalWidth / naturalHeight : 1;
  return { x: Math.min(aspect, 1), y: Math.min(1 / aspect, 1) };
}

export class Images {
  /** By address. @type {Map<string, { element: HTMLImageElement, state: 'loading' | 'loaded' | 'failed' }>} */
  #entries = new Map();
  #limit = FEWEST_KEPT;
  #callbacks;
  #listening = new AbortController();

  /**
   * @param {object} callbacks
   * @param {() => void} callbacks.onSettled It is called when an image has loaded or failed.
   * @param {() => Iterable<string | undefined>} callbacks.listUsed It gives the addresses that are still in use.
   */
  constructor(callbacks) {
    this.#callbacks = callbacks;
  }

  /** Starts to load an image, unless that has been done, and returns how far it is. @param {string} url */
  request(url) {
    return this.#entries.get(url) ?? this.#load(url);
  }

  /** @param {string} url */
  #load(url) {
    if (this.#entries.size >= this.#limit) this.#forgetUnused();
    /** @type {{ element: HTMLImageElement, state: 'loading' | 'loaded' | 'failed' }} */
    const entry = { element: new Image(), state: 'loading' };
    const settle = (/** @type {Event} */ { type }) => {
      entry.state = type === 'load' ? 'loaded' : 'failed';
      if (type === 'error') {
        console.warn(`Scene: the image ${JSON.stringify(url.slice(0, 200))} did not load, so a circle is drawn`);
      }
      this.#callbacks.onSettled();
    };
    for (const type of ['load', 'error']) entry.element.addEventListener(type, settle, this.#listening);
    entry.element.src = url;
    this.#entries.set(url, entry);
    return entry;
  }

  #forgetUnused() {
    const used = new Set(this.#callbacks.listUsed());
    for (const url of this.#entries.keys()) if (!used.has(url)) this.#entries.delete(url);
    this.#limit = Math.max(2 * this.#entries.size, FEWEST_KEPT);
  }

  dispose() {
    this.#listening.abort();
    this.#entries.clear();
  }
}

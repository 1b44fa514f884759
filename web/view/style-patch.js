/** Changes the inline style of one of the page's elements, and can put it back as it was written. */
export class StylePatch {
  #element;
  #style;
  /** The value and the priority that each changed property had. @type {Map<string, [string, string]>} */
  #replaced = new Map();
  /** The attribute before the first change, as it was written and as the browser would write it. */
  #original = { written: /** @type {string | null} */ (null), parsed: '' };

  /** @param {Element} element */
  constructor(element) {
    this.#element = /** @type {Element & ElementCSSInlineStyle} */ (element);
    this.#style = this.#element.style;
  }

  /** @param {string} name @param {string} value @param {'important' | ''} [priority] */
  set(name, value, priority = '') {
    const style = this.#style;
    if (!this.#replaced.has(name)) {
      if (!this.#replaced.size)
        this.#original = { written: this.#element.getAttribute('style'), parsed: style.cssText };
      this.#replaced.set(name, [style.getPropertyValue(name), style.getPropertyPriority(name)]);
    }
    style.setProperty(name, value, priority);
  }

  /** @param {string} name */
  has(name) {
    return this.#replaced.has(name);
  }

  /** Puts these properties back, or all of them. @param {Iterable<string>} [names] */
  undo(names = [...this.#replaced.keys()]) {
    if (!this.#replaced.size) return;
    const element = this.#element;
    for (const name of names) {
      const before = this.#replaced.get(name);
      if (before) element.style.setProperty(name, ...before);
      this.#replaced.delete(name);
    }
    const { written, parsed } = this.#original;
    if (this.#replaced.size || element.style.cssText !== parsed || element.getAttribute('style') === written) return;
    if (written === null) element.removeAttribute('style');
    else element.setAttribute('style', written);
  }
}

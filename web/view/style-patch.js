/** Changes the inline style of one of the page's elements, and can put it back as it was written. */

/** @typedef {[name: string, value: string, priority: string]} Declaration */

/** The same for any order of the declarations. @param {CSSStyleDeclaration} style */
const contentOf = (style) => style.cssText.split(/; ?/).sort().join();

export class StylePatch {
  #element;
  #style;
  /** What each changed property had, and what it was given unless that keeps changing. @type {Map<string, { before: Declaration, given?: string }>} */
  #changes = new Map();
  /** The attribute before the first change, and what it declared. */
  #original = { text: /** @type {string | null} */ (null), content: '' };

  /** @param {Element} element */
  constructor(element) {
    this.#element = element;
    this.#style = /** @type {HTMLElement} */ (element).style;
  }

  /** A shorthand that holds a `var()` leaves its longhands without values of their own. @param {string} name @returns {Declaration} */
  #declarationOf(name) {
    const style = this.#style;
    const [shorthand] = name.split('-');
    const isInShorthand = !style.getPropertyValue(name) && style.getPropertyValue(shorthand).includes('var(');
    const declared = isInShorthand ? shorthand : name;
    return [declared, style.getPropertyValue(declared), style.getPropertyPriority(declared)];
  }

  /** @param {string[]} names */
  #remember(names) {
    if (!this.#changes.size)
      this.#original = { text: this.#element.getAttribute('style'), content: contentOf(this.#style) };
    for (const name of names) if (!this.#isOwn(name)) this.#changes.set(name, { before: this.#declarationOf(name) });
  }

  /** Whether a property has been changed, and the page has not set it since. @param {string} name */
  #isOwn(name) {
    const change = this.#changes.get(name);
    return Boolean(change) && (change?.given === undefined || change.given === this.#style.getPropertyValue(name));
  }

  /** @param {Record<string, string>} styles @param {'important' | ''} [priority] */
  set(styles, priority = '') {
    this.#remember(Object.keys(styles));
    for (const [name, value] of Object.entries(styles)) {
      this.#style.setProperty(name, value, priority);
      Object.assign(this.#changes.get(name) ?? {}, { given: this.#style.getPropertyValue(name) });
    }
  }

  /** Sets a property that changes in every frame, without reading it back. @param {string} name @param {string} value @param {'important' | ''} [priority] */
  animate(name, value, priority = '') {
    if (!this.#changes.has(name)) this.#remember([name]);
    this.#style.setProperty(name, value, priority);
  }

  /** @param {string} name */
  has(name) {
    return this.#changes.has(name);
  }

  /** Puts these properties back, or all of them. What the page has set in the meantime stays. @param {string[]} [names] */
  undo(names = [...this.#changes.keys()]) {
    if (!names.some((name) => this.#changes.has(name))) return;
    const declarations = names.filter((name) => this.#isOwn(name)).map((name) => this.#changes.get(name)?.before);
    for (const declaration of declarations) if (declaration) this.#style.setProperty(...declaration);
    for (const name of names) this.#changes.delete(name);

    const { text, content } = this.#original;
    if (this.#changes.size || contentOf(this.#style) !== content || this.#element.getAttribute('style') === text)
      return;
    if (text === null) this.#element.removeAttribute('style');
    else this.#element.setAttribute('style', text);
  }
}

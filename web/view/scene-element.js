/** <carom-scene>: a Scene whose options are attributes. */
import { OPTION_NAMES, readAttributes } from './attributes.js';
import { leftOut } from './colors.js';
import { Scene } from './scene.js';

/** @import { Problem } from './attributes.js' */

/** The spacer gives a tag with no content and no size of its own some height. */
const STYLES = `
  :host { display: block; position: relative; isolation: isolate; }
  :host([hidden]) { display: none; }
  span { display: block; height: 240px; max-height: 100%; }
  span[hidden] { display: none; }
`;

/** A constructed sheet is allowed by a Content Security Policy that forbids inline styles. */
function createSheet() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  return sheet;
}

/** Errors that have been logged: every element of a page gets the same one if wasm is refused. */
const logged = new WeakSet();

/** An element has no caller to throw to. @param {any} error */
function log(error) {
  if (!logged.has(error)) console.error(error.message);
  logged.add(error);
}

/** The class is made on demand, because there is no HTMLElement to extend on a server. */
export function createElementClass() {
  // A DOM with no layout, such as jsdom in a site's tests, cannot draw. There the element only holds its children.
  const canDraw = 'elementFromPoint' in document;
  // A browser too old for constructed sheets must still get as far as the error that says what it lacks.
  const sheets = 'adoptedStyleSheets' in document ? [createSheet()] : [];

  return class CaromSceneElement extends HTMLElement {
    static observedAttributes = [...OPTION_NAMES.keys(), 'paused', 'adopt'];

    /** @type {Scene | null} */
    #scene = null;
    /** The <svg> that it has adopted. @type {Element | null} */
    #drawing = null;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      const slot = document.createElement('slot');
      const spacer = document.createElement('span');
      root.adoptedStyleSheets = sheets;
      root.append(slot, spacer);
      slot.addEventListener('slotchange', () => {
        spacer.hidden = Boolean(this.firstElementChild || this.textContent?.trim());
        if (this.#drawingToAdopt() !== this.#drawing) this.#restart();
      });
      spacer.hidden = Boolean(this.firstElementChild);
    }

    get scene() {
      return this.#scene;
    }

    connectedCallback() {
      if (!this.#scene) this.#restart();
    }

    /** An element that is only being moved keeps its scene. */
    disconnectedCallback() {
      queueMicrotask(() => {
        if (!this.isConnected) this.#restart();
      });
    }

    /** @param {string} attribute @param {string | null} before @param {string | null} text */
    attributeChangedCallback(attribute, before, text) {
      if (!this.#scene || text === before) return;
      if (attribute === 'adopt') this.#restart();
      else if (attribute !== 'paused') this.#change(attribute);
      else if (text === null) this.#scene.play();
      else this.#scene.pause();
    }

    /** @param {string} attribute */
    #change(attribute) {
      const text = this.getAttribute(attribute);
      const { options, problems } = readAttributes(this, [attribute]);
      const isAllowed = problems.every((problem) => this.#report(problem));
      // If a listener has set the attribute again, the scene already has that newer value.
      if (isAllowed && this.getAttribute(attribute) === text) this.#scene?.configure(options);
    }

    /** Tells the page of a bad value. Returns false if a listener has taken charge of it. @param {Problem} problem */
    #report({ attribute, message, level }) {
      const detail = { attribute, message };
      const event = new CustomEvent('carom-error', { detail, bubbles: true, composed: true, cancelable: true });
      const logged = `<carom-scene>: ${level === 'warn' ? leftOut(message) : message}`;
      if (this.dispatchEvent(event)) console[level](logged);
      return !event.defaultPrevented;
    }

    #drawingToAdopt() {
      return this.hasAttribute('adopt') ? this.querySelector('svg') : null;
    }

    /** Ends its scene, and starts one if it should have one. */
    #restart() {
      this.#scene?.dispose();
      this.#scene = null;
      this.#drawing = this.#drawingToAdopt();
      if (!this.isConnected || !canDraw) return;
      const adopts = this.hasAttribute('adopt');
      if (adopts && document.readyState === 'loading') {
        // The parser may be in the middle of the drawing.
        document.addEventListener('DOMContentLoaded', () => this.connectedCallback(), { once: true });
        return;
      }
      const host = adopts ? this.#drawing : this;
      if (!host) return;
      const { options, problems } = readAttributes(this, OPTION_NAMES.keys());
      try {
        this.#scene = new Scene(host, options);
        if (this.hasAttribute('paused')) this.#scene.pause();
      } catch (error) {
        log(error);
      }
      // They are reported last, so that a listener can mend an attribute of the running scene.
      for (const problem of problems) this.#report(problem);
    }
  };
}

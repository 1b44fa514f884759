/** <carom-scene>: a Scene whose options are attributes. */
import { OPTION_NAMES, parseAttribute } from './attributes.js';
import { Scene } from './scene.js';
import { SCENE_CHECKS } from './settings.js';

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
      else if (attribute !== 'paused') this.#scene.configure(this.#read([attribute]));
      else if (text === null) this.#scene.play();
      else this.#scene.pause();
    }

    /**
     * Tells the page of a bad value. Returns false if a listener has taken charge of it.
     * @param {string} attribute
     * @param {string} problem
     * @param {(text: string) => void} print
     */
    #report(attribute, problem, print) {
      const detail = { attribute, message: problem };
      const event = new CustomEvent('carom-error', { detail, bubbles: true, composed: true, cancelable: true });
      if (this.dispatchEvent(event)) print(`<carom-scene>: ${problem}`);
      return !event.defaultPrevented;
    }

    /** A bad value gives the default, or leaves the option as it is if a listener says so. @param {string[]} attributes */
    #read(attributes) {
      /** @type {Record<string, unknown>} */
      const options = {};
      for (const attribute of attributes) {
        const name = /** @type {keyof typeof SCENE_CHECKS} */ (OPTION_NAMES.get(attribute));
        const value = parseAttribute(name, this.getAttribute(attribute));
        /** @type {string[]} */
        const warnings = [];
        try {
          const checked = value === null ? null : SCENE_CHECKS[name](value, attribute, (text) => warnings.push(text));
          if (warnings.every((warning) => this.#report(attribute, warning, console.warn))) options[name] = checked;
        } catch (error) {
          if (this.#report(attribute, /** @type {Error} */ (error).message, console.error)) options[name] = null;
        }
      }
      return options;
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
      try {
        this.#scene = host && new Scene(host, this.#read([...OPTION_NAMES.keys()]));
        if (this.hasAttribute('paused')) this.#scene?.pause();
      } catch (error) {
        log(error);
      }
    }
  };
}

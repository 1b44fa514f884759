/** <carom-scene>: a Scene whose options are attributes. */
import { leftOut } from '../view/colors.js';
import { windowOf } from '../view/dom.js';
import { Scene } from '../view/scene.js';
import { ATTRIBUTES, findMisspelling, isOn, OPTION_NAMES, readAttributes } from './attributes.js';
import { defineProperties, isAssigned, takeEarlyProperties } from './properties.js';

/** @import { Problem } from './attributes.js' */

/** The spacer gives a tag with no content and no size of its own some height. */
const STYLES = `
  :host { display: block; position: relative; isolation: isolate; }
  :host([hidden]) { display: none; }
  span { display: block; height: 240px; max-height: 100%; }
  span[hidden] { display: none; }
`;

/** A sheet works only in the document that it was made for. @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/** A constructed sheet is allowed by a Content Security Policy that forbids inline styles. @param {Element} element */
function applyStyles(element) {
  const { ownerDocument, shadowRoot } = element;
  // A browser too old for constructed sheets must still get as far as the error that says what it lacks.
  if (!shadowRoot || !ownerDocument.defaultView || !('adoptedStyleSheets' in document)) return;
  const sheet = sheets.get(ownerDocument) ?? new (windowOf(element).CSSStyleSheet)();
  if (!sheets.has(ownerDocument)) sheet.replaceSync(STYLES);
  sheets.set(ownerDocument, sheet);
  shadowRoot.adoptedStyleSheets = [sheet];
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

  return class CaromSceneElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    static {
      defineProperties(CaromSceneElement.prototype);
    }

    /** @type {Scene | null} */
    #scene = null;
    /** The <svg> that it has adopted. @type {Element | null} */
    #drawing = null;
    /** Whether it has tried to start a scene, and whether that was to adopt a drawing. */
    #hasStarted = false;
    #adopts = false;
    /** The names of attributes that have been checked for spelling. */
    #checked = new Set();

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      const slot = document.createElement('slot');
      const spacer = document.createElement('span');
      applyStyles(this);
      root.append(slot, spacer);
      slot.addEventListener('slotchange', () => {
        spacer.hidden = Boolean(this.firstElementChild || this.textContent?.trim());
        if (this.#drawingToAdopt() !== this.#drawing) this.#restart();
      });
      spacer.hidden = Boolean(this.firstElementChild);
      new (windowOf(this).MutationObserver)(() => this.#checkSpelling()).observe(this, { attributes: true });
    }

    get scene() {
      return this.#scene;
    }

    connectedCallback() {
      takeEarlyProperties(this);
      if (!this.#scene) this.#restart();
      this.#checkSpelling();
    }

    adoptedCallback() {
      applyStyles(this);
      this.#scene?.dispose();
      this.#scene = null;
    }

    #checkSpelling() {
      for (const attribute of this.isConnected ? this.getAttributeNames() : []) {
        const problem = !this.#checked.has(attribute) && findMisspelling(attribute);
        this.#checked.add(attribute);
        if (problem) this.#report(problem, problem.message);
      }
    }

    /** An element that is only being moved keeps its scene. */
    disconnectedCallback() {
      queueMicrotask(() => {
        if (!this.isConnected) this.#restart();
      });
    }

    /** @param {string} attribute @param {string | null} before @param {string | null} text */
    attributeChangedCallback(attribute, before, text) {
      if (text === before) return;
      if (attribute === 'adopt') {
        // While the element is being upgraded, it has yet to be told that it is connected.
        if (this.#hasStarted && this.#adopts !== isOn(this, 'adopt')) this.#restart();
      } else if (attribute !== 'paused') {
        this.#change(attribute);
      } else if (isOn(this, 'paused')) {
        this.#scene?.pause();
      } else {
        this.#scene?.play();
      }
    }

    /** @param {string} attribute */
    #change(attribute, mayWait = isAssigned(this, attribute)) {
      if (!this.#scene) return;
      const text = this.getAttribute(attribute);
      const { options, problems } = readAttributes(this, [attribute]);
      if (problems.length && mayWait && ['', '0'].includes(`${text}`)) {
        // To unset a property, Vue gives it one of these values, and then removes the attribute.
        queueMicrotask(() => this.getAttribute(attribute) === text && this.#change(attribute, false));
        return;
      }
      const isAllowed = problems.every((problem) => this.#report(problem));
      // If a listener has set the attribute again, the scene already has that newer value.
      if (isAllowed && this.getAttribute(attribute) === text) this.#scene?.configure(options);
    }

    /**
     * Tells the page of a bad attribute. Returns false if a listener has taken charge of it.
     * @param {Problem} problem
     * @param {string} [text] What to log.
     */
    #report({ attribute, message, level }, text = level === 'warn' ? leftOut(message) : message) {
      const detail = { attribute, message };
      const event = new CustomEvent('carom-error', { detail, bubbles: true, composed: true, cancelable: true });
      if (this.dispatchEvent(event)) console[level](`<carom-scene>: ${text}`);
      return !event.defaultPrevented;
    }

    #drawingToAdopt() {
      return isOn(this, 'adopt') ? this.querySelector('svg') : null;
    }

    /** Ends its scene, and starts one if it should have one. */
    #restart() {
      this.#scene?.dispose();
      this.#scene = null;
      this.#drawing = this.#drawingToAdopt();
      if (!this.isConnected || !canDraw) return;
      this.#hasStarted = true;
      this.#adopts = isOn(this, 'adopt');
      if (this.#adopts && this.ownerDocument.readyState === 'loading') {
        // The parser may be in the middle of the drawing.
        this.ownerDocument.addEventListener('DOMContentLoaded', () => this.connectedCallback(), { once: true });
        return;
      }
      const host = this.#adopts ? this.#drawing : this;
      if (!host) return;
      const { options, problems } = readAttributes(this, OPTION_NAMES.keys());
      try {
        this.#scene = new Scene(host, options);
        if (isOn(this, 'paused')) this.#scene.pause();
      } catch (error) {
        log(error);
      }
      // They are reported last, so that a listener can mend an attribute of the running scene.
      for (const problem of problems) this.#report(problem);
    }
  };
}

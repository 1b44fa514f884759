/** Listens for whatever can resize a host, or add, move or resize an element in it. */
import { LAYER_MARK, windowOf } from '../dom.js';
import { PageChanges } from './page-changes.js';

/** @import { Host } from '../interfaces.js' */

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
/** This is enough while no element is a body. */
const NEW_MARKS = { subtree: true, childList: true, attributeFilter: ['data-carom', 'viewBox'] };

/** After these, an element may be somewhere else. */
const SETTLING_EVENTS = ['transitionend', 'animationend', 'load'];

export class PageWatch {
  #host;
  #onChange;
  #changes = new PageChanges();
  #mutations = new MutationObserver((records) => {
    this.#changes.addMutations(records);
    this.#onChange();
  });
  /** @type {ResizeObserver | undefined} */
  #sizes;
  /** @type {Set<Element>} */
  #sized = new Set();
  /** Whether the host has elements that are bodies, or selectors that may find some. */
  #isKeen = false;
  #isQuiet = false;
  #isStopped = false;

  /** @param {Host} host @param {() => void} onChange */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    this.#changes.isTotal = true;
  }

  /** Starts to listen in the host's present window. @param {AbortSignal} signal */
  listen(signal) {
    const { target, box } = this.#host;
    const view = windowOf(target);
    const sizes = new view.ResizeObserver((entries) => {
      for (const entry of entries) this.#changes.addSubtree(entry.target === box ? target : entry.target);
      this.#onChange();
    });
    this.#sizes = sizes;
    for (const element of [target, box, ...this.#sized]) sizes.observe(element, { box: 'border-box' });
    signal.addEventListener('abort', () => sizes.disconnect());

    const options = { signal, capture: true, passive: true };
    const shift = () => {
      this.#changes.hasShifted = true;
      this.#onChange();
    };
    target.addEventListener('scroll', shift, options);
    view.addEventListener('resize', () => this.#isKeen && shift(), options);
    view.document.fonts.addEventListener('loadingdone', () => this.#isKeen && shift(), options);
    for (const type of SETTLING_EVENTS) {
      // These events do not leave a shadow root, and those of an ancestor do not reach the host.
      target.addEventListener(type, (event) => this.#noteEvent(event), options);
      view.document.addEventListener(
        type,
        (event) => /** @type {Node} */ (event.target).contains(target) && this.#noteEvent(event),
        options,
      );
    }
    // A transition that only a state such as :hover has would make a ball lag.
    target.addEventListener(
      'transitionrun',
      (event) => /** @type {TransitionEvent} */ (event).propertyName === 'translate' && this.#noteEvent(event),
      options,
    );
    this.#observeMutations();
  }

  /** @param {Event} event */
  #noteEvent(event) {
    const element = /** @type {Element} */ (event.target);
    if (!this.#isKeen || element.closest?.(`[${LAYER_MARK}]`)) return;
    this.#changes.addSubtree(element);
    this.#onChange();
  }

  #observeMutations() {
    if (!this.#isStopped) this.#mutations.observe(this.#host.target, this.#isKeen ? EVERYTHING : NEW_MARKS);
  }

  /** @param {boolean} isKeen @param {Iterable<Element>} sized The elements whose sizes matter. */
  follow(isKeen, sized) {
    this.#isKeen = isKeen;
    const before = this.#sized;
    this.#sized = new Set(sized);
    for (const element of before) if (!this.#sized.has(element)) this.#sizes?.unobserve(element);
    for (const element of this.#sized) if (!before.has(element)) this.#sizes?.observe(element, { box: 'border-box' });
  }

  /** What has changed since `take` was last called. */
  get changes() {
    this.#changes.addMutations(this.#mutations.takeRecords());
    return this.#changes;
  }

  take() {
    const { changes } = this;
    this.#changes = new PageChanges();
    return changes;
  }

  /** Runs the scene's own writes to the page, which are no news. @template Result @param {() => Result} write */
  quietly(write) {
    if (this.#isQuiet) return write();
    const records = this.#mutations.takeRecords();
    this.#changes.addMutations(records);
    if (records.length) queueMicrotask(this.#onChange);
    this.#mutations.disconnect();
    this.#isQuiet = true;
    try {
      return write();
    } finally {
      this.#isQuiet = false;
      this.#observeMutations();
    }
  }

  stop() {
    this.#isStopped = true;
    this.#mutations.disconnect();
  }
}

/** Listens for whatever can resize a host, or add, move or resize an element in it. */
import { ancestorsOf } from '../../svg/tree.js';
import { LAYER_MARK, windowOf } from '../dom.js';
import { PageChanges } from './page-changes.js';

/** @import { Host } from '../interfaces.js' */

const EVERYTHING = { subtree: true, childList: true, attributes: true, characterData: true };
/** This is enough while no element is a body. */
const NEW_MARKS = { subtree: true, childList: true, attributeFilter: ['data-carom', 'viewBox'] };

/** After these, their target may have another size or place. */
const SETTLING_EVENTS = ['transitionend', 'animationend', 'load'];
/** After these, any selector may match other elements. */
const STATE_EVENTS = ['change', 'toggle'];
/** A transition of one of these would make a ball lag. */
const MOVING_PROPERTIES = ['translate', 'rotate', 'cx', 'cy'];

/** The watches of each host. @type {WeakMap<Element, Set<PageWatch>>} */
const watches = new WeakMap();

export class PageWatch {
  /** Whether a ResizeObserver is reporting now. A change to the layout would then be an error in the window. */
  isReportingSizes = false;
  #host;
  #onChange;
  #changes = new PageChanges();
  #mutations = new MutationObserver((records) => {
    this.#note(records);
    this.#onChange();
  });
  /** A class on <body> can restyle everything. Inline styles are left out, since pages write those in every frame. */
  #ancestorMutations = new MutationObserver((records) => {
    if (records.some(({ attributeName }) => attributeName !== 'style')) this.#noteAll();
  });
  /** @type {ResizeObserver | undefined} */
  #sizes;
  /** @type {Set<Element>} */
  #sized = new Set();
  /** The elements to read again when they lose the pointer or the focus. @type {Set<Element>} */
  #passing = new Set();
  /** Whether the host has elements that are bodies, or selectors that may find some. */
  #watchesElements = false;
  #hasOutsiders = false;
  #isQuiet = false;

  /** @param {Host} host @param {() => void} onChange */
  constructor(host, onChange) {
    this.#host = host;
    this.#onChange = onChange;
    this.#changes.isTotal = true;
    watches.set(host.target, (watches.get(host.target) ?? new Set()).add(this));
  }

  /** Starts to listen in the host's present window. @param {AbortSignal} signal */
  listen(signal) {
    const { target, box } = this.#host;
    const view = windowOf(target);
    const sizes = new view.ResizeObserver((entries) => this.#noteSizes(entries));
    this.#sizes = sizes;
    for (const element of [target, box, ...this.#sized]) sizes.observe(element, { box: 'border-box' });
    signal.addEventListener('abort', () => sizes.disconnect());

    /** @param {EventTarget} source @param {string[]} types @param {(element: Element, event: any) => unknown} listener */
    const on = (source, types, listener) => {
      const call = (/** @type {Event} */ event) => listener(/** @type {Element} */ (event.target), event);
      for (const type of types) source.addEventListener(type, call, { signal, capture: true, passive: true });
    };
    on(target, ['scroll'], (element) => (element === target || this.#watchesElements) && this.noteShift());
    on(view.document, ['scroll'], () => this.#hasOutsiders && this.noteShift());
    on(view, ['resize'], () => this.#noteAll());
    on(view.document.fonts, ['loadingdone'], () => this.#noteAll());
    // These events do not leave a shadow root, and those of an ancestor do not reach the host.
    on(target, SETTLING_EVENTS, (element) => this.#noteElement(element));
    on(view.document, SETTLING_EVENTS, (element) => element.contains(target) && this.#noteElement(element));
    on(view.document, STATE_EVENTS, () => this.#noteAll());
    on(
      target,
      ['transitionrun'],
      (element, { propertyName }) => MOVING_PROPERTIES.includes(propertyName) && this.#noteElement(element),
    );
    on(target, ['pointerout', 'focusout'], () => this.#notePassing());
    this.#observeMutations();
  }

  /** @param {ResizeObserverEntry[]} entries */
  #noteSizes(entries) {
    const { target, box } = this.#host;
    for (const entry of entries) {
      if (entry.target === box || entry.target === target) this.#changes.isTotal = true;
      else this.#changes.addContent(entry.target);
    }
    this.isReportingSizes = true;
    try {
      this.#onChange();
    } finally {
      this.isReportingSizes = false;
    }
  }

  /** While no element is a body, only a new mark or the loss of the layer matters. @param {MutationRecord[]} records */
  #note(records) {
    const isMarked = (/** @type {any} */ node) =>
      node.matches?.('[data-carom]') || node.querySelector?.('[data-carom]');
    const matters = (/** @type {MutationRecord} */ { type, addedNodes }) =>
      type === 'attributes' || !this.#host.box.parentNode || [...addedNodes].some(isMarked);
    this.#changes.addMutations(this.#watchesElements ? records : records.filter(matters));
  }

  /** Reports that elements may have moved. */
  noteShift() {
    this.#changes.hasShifted = true;
    this.#onChange();
  }

  #noteAll() {
    if (!this.#watchesElements) return;
    this.#changes.isTotal = true;
    this.#onChange();
  }

  /** @param {Element} element */
  #noteElement(element) {
    if (!this.#watchesElements || element.closest?.(`[${LAYER_MARK}]`)) return;
    this.#changes.addSubtree(element);
    this.#onChange();
  }

  #notePassing() {
    if (!this.#passing.size) return;
    for (const element of this.#passing) this.#changes.addSubtree(element);
    this.#passing.clear();
    // The focus is still there while `focusout` is dispatched.
    setTimeout(this.#onChange);
  }

  /** Reports each element again when its animations end, or when it loses the pointer or the focus. @param {Map<Element, Animation[]>} passing */
  awaitEnd(passing) {
    for (const [element, animations] of passing) {
      this.#passing.add(element);
      if (animations.length)
        Promise.allSettled(animations.map(({ finished }) => finished)).then(() => this.#noteElement(element));
    }
  }

  #observeMutations() {
    const { target } = this.#host;
    if (watches.get(target)?.has(this)) this.#mutations.observe(target, this.#watchesElements ? EVERYTHING : NEW_MARKS);
  }

  /** @param {boolean} watchesElements @param {Element[]} boxes The CSS boxes that are bodies, or may become some. */
  follow(watchesElements, boxes) {
    const { target, box } = this.#host;
    this.#watchesElements = watchesElements;
    this.#hasOutsiders = boxes.some((element) => !target.contains(element));
    // A box is pushed along by the growth of the host's other children, or by that of the page if it lies outside.
    const neighbours = [
      ...(boxes.length ? target.children : []),
      ...(this.#hasOutsiders ? [target.ownerDocument.body] : []),
    ];
    const before = this.#sized;
    this.#sized = new Set([...boxes, ...neighbours].filter((element) => element !== box && element !== target));
    for (const element of before) if (!this.#sized.has(element)) this.#sizes?.unobserve(element);
    for (const element of this.#sized) if (!before.has(element)) this.#sizes?.observe(element, { box: 'border-box' });

    this.#ancestorMutations.disconnect();
    if (!watchesElements) return;
    for (const ancestor of ancestorsOf(target)) this.#ancestorMutations.observe(ancestor, { attributes: true });
  }

  /** What has changed since `take` was last called. */
  pending() {
    this.#note(this.#mutations.takeRecords());
    return this.#changes;
  }

  take() {
    const changes = this.pending();
    this.#changes = new PageChanges();
    return changes;
  }

  #hush() {
    const records = this.#mutations.takeRecords();
    this.#note(records);
    if (records.length) queueMicrotask(this.#onChange);
    this.#mutations.disconnect();
    this.#isQuiet = true;
  }

  /** Runs the scene's own writes to the page, which are no news to it, nor to a scene around it. @template Result @param {() => Result} write */
  quietly(write) {
    const { target } = this.#host;
    const around = [target, ...ancestorsOf(target)].flatMap((element) => [...(watches.get(element) ?? [])]);
    const hushed = around.filter((watch) => !watch.#isQuiet);
    for (const watch of hushed) watch.#hush();
    try {
      return write();
    } finally {
      for (const watch of hushed) {
        watch.#isQuiet = false;
        watch.#observeMutations();
      }
    }
  }

  stop() {
    watches.get(this.#host.target)?.delete(this);
    this.#mutations.disconnect();
    this.#ancestorMutations.disconnect();
  }
}

/** Whether an element is the host of a running scene. @param {Element} element */
export const isHost = (element) => Boolean(watches.get(element)?.size);

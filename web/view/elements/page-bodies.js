/** Keeps a world in line with the page's elements that are its bodies, and moves those elements. */

import { handleOf } from '../../core/world.js';
import { describe, isInDrawing } from '../../svg/tree.js';
import { isDisplayed } from '../dom.js';
import { applyStyle } from './apply-style.js';
import { Attachment } from './attachment.js';
import { pickPlainCircles } from './centre-follower.js';
import { ElementBall } from './element-ball.js';
import { ElementWall } from './element-wall.js';
import { Entries, isWall } from './entries.js';
import { Follower } from './follower.js';
import { findRoles } from './roles.js';
import { Survey } from './survey.js';

/** @import { World } from '../../core/world.js' */
/** @import { Host } from '../interfaces.js' */
/** @import { Settings } from '../options.js' */
/** @import { Picture } from '../picture.js' */
/** @import { CircleStyle } from '../types.js' */
/** @import { Entry } from './entries.js' */
/** @import { PageChanges } from './page-changes.js' */
/** @import { Role } from './roles.js' */

/** @param {Entry[]} entries */
const followersOf = (entries) => entries.flatMap(({ followers }) => /** @type {Follower[]} */ (followers));

export class PageBodies {
  /** Whether any element has been marked as a ball, even if it has gone since. */
  hasHadMarkedBall = false;
  /** Every element that has a role, whether it is shown or not. @type {Map<Element, Role>} */
  roles = new Map();
  /** Those that are shown, and the attached ones. */
  entries;
  #world;
  #host;
  /** The style that each entry shows. @type {WeakMap<Entry, CircleStyle | undefined>} */
  #styles = new WeakMap();
  /** The ball that carries each label. @type {WeakMap<Element, Entry>} */
  #carriers = new WeakMap();
  /** @type {Set<string>} */
  #warned = new Set();

  /** @param {World} world @param {Host} host */
  constructor(world, host) {
    this.#world = world;
    this.#host = host;
    this.entries = new Entries(world);
  }

  get isEmpty() {
    return !this.roles.size && !this.entries.size;
  }

  /** @param {string} message */
  warn(message) {
    if (!this.#warned.has(message)) console.warn(`Scene: ${message}`);
    this.#warned.add(message);
  }

  /** Finds the elements that have roles, and lets go of those that have lost theirs. @param {Settings} settings */
  find(settings) {
    const { entries } = this;
    const { roles, errors } = findRoles(this.#host.target, settings);
    for (const { message } of errors) this.warn(`${message}; the element is left alone`);
    this.roles = roles;
    /** @param {Entry} entry */
    const isOver = (entry) =>
      entry.role === 'attached'
        ? !entries.isAlive(entry) && !entry.element.isConnected
        : roles.get(entry.element) !== entry.role;
    entries.end([...entries].filter(isOver));
    this.hasHadMarkedBall ||= [...roles].some(
      ([element, role]) => role === 'ball' && element.hasAttribute('data-carom'),
    );
  }

  #survey() {
    return new Survey(this.#host, this.#world.options, this.roles);
  }

  /** Ends the entries of the elements that are now hidden, and lists those that are now shown. @param {PageChanges} changes */
  #followVisibility(changes) {
    const survey = this.#survey();
    /** @type {[Element, Role][]} */
    const arrivals = [];
    const departures = [];
    for (const [element, role] of this.roles) {
      const entry = this.entries.of(element);
      if (entry?.role === 'attached' || !changes.touches(element)) continue;
      // A drawing's wall may be hidden on purpose.
      const mayBeHidden = isInDrawing(element) && isWall({ role });
      const isShown = mayBeHidden
        ? survey.isDrawn(/** @type {Element} */ (element.parentElement))
        : survey.isVisible(element);
      if (isShown && !entry) arrivals.push([element, role]);
      if (!isShown && entry) departures.push(entry);
    }
    this.entries.end(departures);
    return arrivals;
  }

  /** @param {[Element, Role][]} arrivals */
  #admit(arrivals) {
    const plain = pickPlainCircles(arrivals.filter(([, role]) => role === 'circle').map(([element]) => element));
    const admitted = arrivals.map(([element, role]) =>
      role === 'ball' || role === 'circle'
        ? new ElementBall(element, role, this.#world, plain.has(element))
        : new ElementWall(element, role, this.#world),
    );
    for (const entry of admitted) this.entries.add(entry);
    Follower.prepare(followersOf(admitted));
    if (admitted.some(({ followers }) => followers.length)) this.#host.clipChildren?.();
    return admitted;
  }

  /**
   * Brings the world into line with the page. Each stage is done for all elements at once, so that the page is laid out
   * a few times at most.
   * @param {PageChanges} changes
   * @param {boolean} mayAdmit Whether elements may become bodies, which can change the layout.
   */
  read(changes, mayAdmit) {
    const { entries } = this;
    // A script that removes a body leaves its element where it is.
    const current = () => [...entries].filter((entry) => !entry.id || entries.isAlive(entry));
    const touched = new Set(
      current().filter((entry) => [entry, ...entry.followers].some(({ element }) => changes.touches(element))),
    );
    Follower.prepare(followersOf([...touched]));
    const arrivals = this.#followVisibility(changes);
    if (mayAdmit) for (const entry of this.#admit(arrivals)) touched.add(entry);
    if ([...touched].some(({ role, element }) => role === 'attached' && this.#host.target.contains(element)))
      this.#host.clipChildren?.();

    const survey = this.#survey();
    const changed = current().filter((entry) => {
      // In a page, any change can push any box along. In a drawing it cannot.
      const isInFlow = !this.#host.drawing || !isInDrawing(entry.element);
      const mayHaveMoved = changes.hasShifted || (isInFlow && !changes.isUrgent);
      return (touched.has(entry) || mayHaveMoved) && this.#readEntry(entry, touched.has(entry), survey);
    });
    Follower.prepare(survey.newLabels);
    if (isDisplayed(this.#host.target)) for (const warning of survey.warnings) this.warn(warning);
    entries.reindex();
    return { changed, passing: survey.passing, waiting: mayAdmit ? [] : arrivals.map(([element]) => element) };
  }

  /** Returns whether its body has changed. One element that cannot be read must not stop the rest. @param {Entry} entry @param {boolean} isTouched @param {Survey} survey */
  #readEntry(entry, isTouched, survey) {
    try {
      for (const follower of entry.followers) follower.locate(survey);
      if (!isTouched) return entry instanceof ElementWall && entry.follow(survey);
      const hasChanged = entry.read(survey);
      for (const { element } of entry.followers.slice(1)) this.#carriers.set(element, entry);
      return hasChanged;
    } catch (error) {
      survey.warnings.add(`${describe(entry.element)} is left out: ${/** @type {Error} */ (error).message}`);
      return false;
    }
  }

  /** The first of a drawing's balls. */
  get firstBall() {
    for (const entry of this.entries) {
      if (entry instanceof ElementBall && entry.id && isInDrawing(entry.element)) return entry.element;
    }
    return undefined;
  }

  /** @param {number} id @param {Element} element */
  attach(id, element) {
    const before = this.entries.of(element);
    if (before?.id === id) return;
    if (before) this.entries.end([before]);
    this.entries.add(new Attachment(element, id, this.#world));
  }

  /** Lets go of the elements that are attached to a body, and returns them. @param {number} id */
  detach(id) {
    const attached = this.entries.ofBody(id).filter(({ role }) => role === 'attached');
    this.entries.end(attached);
    return attached.map(({ element }) => element);
  }

  /** The body of an element, or of the nearest one around it that has one. @param {Element} element @returns {number | undefined} */
  idOf(element) {
    for (let node = /** @type {Element | null} */ (element); node; node = node.parentElement) {
      const entry = this.entries.of(node) ?? this.#carriers.get(node);
      if (entry && this.entries.isAlive(entry)) return entry.id;
    }
    return undefined;
  }

  /** @param {Picture} picture */
  draw({ looks, fraction }) {
    const handle = handleOf(this.#world);
    for (const entry of this.entries) {
      const pose = handle.poseAt(fraction, entry.id);
      if (!pose) continue;
      entry.show(pose);
      const style = entry.role === 'attached' ? undefined : looks.styleOf(entry.id);
      if (style === this.#styles.get(entry)) continue;
      applyStyle(entry.element, entry.patch, style);
      this.#styles.set(entry, style);
    }
  }
}

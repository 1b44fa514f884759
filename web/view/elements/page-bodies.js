/** The page's own elements as bodies: it finds them, keeps the world in line with them, and moves them. */
import { handleOf } from '../../core/world.js';
import { isInDrawing } from '../../svg/matrices.js';
import { describe } from '../../svg/parts.js';
import { isDisplayed } from '../dom.js';
import { Attachment } from './attachment.js';
import { dress } from './dress.js';
import { ElementBall } from './element-ball.js';
import { ElementWall } from './element-wall.js';
import { CentreFollower } from './followers.js';
import { findRoles } from './roles.js';
import { Survey } from './survey.js';

/** @import { World } from '../../core/world.js' */
/** @import { Host } from '../interfaces.js' */
/** @import { Settings } from '../options.js' */
/** @import { Picture } from '../picture.js' */
/** @import { PageNews } from '../simulation/simulation.js' */
/** @import { CircleStyle } from '../types.js' */
/** @import { PageChanges } from './page-changes.js' */
/** @import { Role } from './roles.js' */

/** @typedef {ElementBall | ElementWall | Attachment} Entry */
/** @typedef {Map<Element, { role: Entry['role'], id: number, shape?: ElementWall['shape'] }>} SavedElements */

export class PageBodies {
  /** Whether any element has been singled out as a ball, even if it has gone since. */
  hasHadBalls = false;
  /** The ids of the obstacles. @type {number[]} */
  obstacles = [];
  #world;
  #host;
  /** Every element that has a role, whether it is shown or not. @type {Map<Element, Role>} */
  #roles = new Map();
  /** Those that are shown, and the attached ones. @type {Map<Element, Entry>} */
  #entries = new Map();
  /** @type {Map<number, Entry>} */
  #byId = new Map();
  /** The style that each entry shows. @type {WeakMap<Entry, CircleStyle>} */
  #looks = new WeakMap();
  /** @type {Set<string>} */
  #warned = new Set();

  /** @param {World} world @param {Host} host */
  constructor(world, host) {
    this.#world = world;
    this.#host = host;
  }

  get isEmpty() {
    return !this.#roles.size && !this.#entries.size;
  }

  /** Whether any element has the role of a ball now. */
  get hasBalls() {
    return [...this.#roles.values()].some((role) => role === 'ball' || role === 'circle');
  }

  get entries() {
    return this.#entries.values();
  }

  /** The elements whose size can change with no change to the markup. A plain circle's cannot. */
  get resizable() {
    return [...this.#roles.keys(), ...this.#entries.keys()].filter((element) => this.#roles.get(element) !== 'circle');
  }

  /** @param {string} message */
  warn(message) {
    if (!this.#warned.has(message)) console.warn(`Scene: ${message}`);
    this.#warned.add(message);
  }

  /** Finds the elements that have roles, and lets go of those that have lost theirs. @param {Settings} settings */
  find(settings) {
    const { roles, errors } = findRoles(this.#host.target, settings);
    for (const { message } of errors) this.warn(`${message}; the element is left alone`);
    this.#roles = roles;
    for (const entry of this.entries) {
      const isOver =
        entry.role === 'attached'
          ? !this.#isAlive(entry) && !entry.element.isConnected
          : roles.get(entry.element) !== entry.role;
      if (isOver) this.#end(entry);
    }
    this.hasHadBalls ||= [...roles.values()].includes('ball');
    this.#index();
  }

  /** @param {Entry} entry */
  #isAlive({ id }) {
    return this.#world.has(id);
  }

  /** @param {Entry} entry */
  #end(entry) {
    if (entry.role !== 'attached' && this.#isAlive(entry)) this.#world.remove(entry.id);
    entry.release();
    this.#entries.delete(entry.element);
  }

  #index() {
    const entries = [...this.entries].filter(({ id }) => id);
    // If several elements follow one body, the first stands for it.
    this.#byId = new Map(entries.reverse().map((entry) => [entry.id, entry]));
    this.obstacles = entries.filter(({ role }) => role === 'obstacle').map(({ id }) => id);
  }

  /** Starts an entry for each element that is now shown, and ends that of each that is not. @param {PageChanges} changes */
  #followVisibility(changes) {
    const survey = new Survey(this.#host, this.#world.options);
    /** @type {[Element, Role][]} */
    const arrivals = [];
    const departures = [];
    for (const [element, role] of this.#roles) {
      const entry = this.#entries.get(element);
      if (entry?.role === 'attached' || (isInDrawing(element) && !changes.touches(element))) continue;
      // A drawing's wall may be hidden on purpose.
      const isWall = isInDrawing(element) && (role === 'obstacle' || role === 'container');
      const isShown = isWall
        ? survey.isDrawn(/** @type {Element} */ (element.parentElement))
        : survey.isVisible(element);
      if (isShown && !entry) arrivals.push([element, role]);
      if (!isShown && entry) departures.push(entry);
    }
    for (const entry of departures) this.#end(entry);
    const plain = CentreFollower.pick(arrivals.filter(([, role]) => role === 'circle').map(([element]) => element));
    for (const [element, role] of arrivals) {
      const isBall = role === 'ball' || role === 'circle';
      const entry = isBall
        ? new ElementBall(element, role, this.#world, plain.has(element))
        : new ElementWall(element, role, this.#world);
      this.#entries.set(element, entry);
    }
  }

  /**
   * Brings the world into line with the page. All writes to the page come before all measuring, so that it is laid out
   * once for them.
   * @param {PageChanges} changes
   * @returns {PageNews}
   */
  read(changes) {
    const news = { balls: /** @type {number[]} */ ([]), hasNewWalls: false };
    if (this.isEmpty) return news;
    this.#followVisibility(changes);
    // A script that removes a body leaves its element where it is.
    const entries = [...this.entries].filter((entry) => !entry.id || this.#isAlive(entry));
    const touched = new Set(
      entries.filter(
        (entry) =>
          (!entry.id && !isInDrawing(entry.element)) ||
          [entry, ...entry.followers].some(({ element }) => changes.touches(element)),
      ),
    );
    const writes = [...touched].flatMap(({ followers }) => followers.map((follower) => follower.prepare()));
    for (const write of writes) write();
    if (entries.some(({ followers, element }) => followers.length && this.#host.target.contains(element)))
      this.#host.clipChildren?.();

    const survey = new Survey(this.#host, this.#world.options);
    for (const entry of entries) {
      // In a page, any change can push any box along. In a drawing it cannot.
      const mayHaveMoved = changes.hasShifted || !this.#host.drawing || !isInDrawing(entry.element);
      if (touched.has(entry) || mayHaveMoved) this.#readEntry(entry, touched.has(entry), survey, news);
    }
    if (isDisplayed(this.#host.target)) for (const warning of survey.warnings) this.warn(warning);
    this.#index();
    return news;
  }

  /** One element that cannot be read must not stop the rest. @param {Entry} entry @param {boolean} isTouched @param {Survey} survey @param {PageNews} news */
  #readEntry(entry, isTouched, survey, news) {
    try {
      for (const follower of entry.followers) follower.locate(survey);
      if (entry instanceof ElementWall) news.hasNewWalls = entry.read(survey) || news.hasNewWalls;
      else if (isTouched && entry.read(survey, (element) => this.#roles.has(element))) news.balls.push(entry.id);
    } catch (error) {
      survey.warnings.add(`${describe(entry.element)} is left out: ${/** @type {Error} */ (error).message}`);
    }
  }

  /** The ids of the balls that are elements. */
  get balls() {
    return [...this.entries]
      .filter((entry) => entry instanceof ElementBall && this.#isAlive(entry))
      .map(({ id }) => id);
  }

  get firstBall() {
    for (const entry of this.entries)
      if (entry instanceof ElementBall && entry.id && isInDrawing(entry.element)) return entry.element;
    return undefined;
  }

  /** @param {number} id @param {Element | null} element Null lets go of all that are attached to the body. */
  attach(id, element) {
    const ended = element
      ? [this.#entries.get(element)]
      : [...this.entries].filter((entry) => entry.role === 'attached' && entry.id === id);
    for (const entry of ended) {
      if (!entry) continue;
      if (entry.id === id && element) return;
      this.#end(entry);
    }
    if (ended.some(Boolean)) this.#index();
    if (!element) return;
    const entry = new Attachment(element, id, this.#world);
    this.#entries.set(element, entry);
    if (!this.#byId.has(id)) this.#byId.set(id, entry);
  }

  /** The body of an element, or of the nearest one around it that has one. @param {Element | null} element @returns {number | undefined} */
  idOf(element) {
    for (let node = element; node; node = node.parentElement) {
      const entry = this.#entries.get(node) ?? this.#carrierOf(node);
      if (entry && this.#isAlive(entry)) return entry.id;
    }
    return undefined;
  }

  /** The ball that carries a label. @param {Element} label */
  #carrierOf(label) {
    if (!isInDrawing(label) || !label.style.translate) return undefined;
    return [...this.entries].find(({ followers }) => followers.some(({ element }) => element === label));
  }

  /** @param {number} id */
  entryOf(id) {
    return this.#byId.get(id);
  }

  /** Whether a body was made from an element, as opposed to having one attached. @param {number} id */
  isElement(id) {
    return this.#byId.has(id) && this.#byId.get(id)?.role !== 'attached';
  }

  /** @param {Picture} picture */
  draw({ looks, fraction }) {
    const handle = handleOf(this.#world);
    for (const entry of this.entries) {
      const pose = handle.poseAt(fraction, entry.id);
      if (!pose) continue;
      entry.show(pose);
      const look = entry.role === 'attached' ? undefined : looks.styleOf(entry.id);
      if (look === this.#looks.get(entry)) continue;
      dress(entry.element, entry.patch, look);
      if (look) this.#looks.set(entry, look);
      else this.#looks.delete(entry);
    }
  }

  /** Which body each element has. @returns {SavedElements} */
  save() {
    return new Map(
      [...this.entries].map((entry) => [
        entry.element,
        { role: entry.role, id: entry.id, shape: 'shape' in entry ? entry.shape : undefined },
      ]),
    );
  }

  /**
   * Ties the elements to the bodies of a restored world. One that has none there gets a new one at the next reading.
   * @param {SavedElements} [saved] Without it, each element keeps its id if that is a body of the right kind.
   */
  restore(saved) {
    for (const entry of this.entries) {
      const before = saved?.get(entry.element);
      const isWall = entry instanceof ElementWall;
      if (entry.role === 'attached') continue;
      if (saved) entry.id = before?.role === entry.role ? before.id : 0;
      else if (!this.#isAlive(entry) || isWall !== Boolean(this.#world.get(entry.id).outline)) entry.id = 0;
      if (isWall && (saved || !isInDrawing(entry.element))) entry.shape = before?.shape;
    }
    for (const [element, { role, id }] of saved ?? []) {
      const isOrphan = role !== 'attached' && this.#entries.get(element)?.id !== id;
      if (isOrphan && this.#world.has(id)) this.#world.remove(id);
    }
    this.#index();
  }

  dispose() {
    for (const entry of this.entries) entry.release();
    this.#entries.clear();
    this.#byId.clear();
  }
}

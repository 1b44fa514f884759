/** The elements that stand for bodies, by element and by id. */
import { isInDrawing } from '../../svg/tree.js';
import { Follower } from './follower.js';

/** @import { World } from '../../core/world.js' */
/** @import { Attachment } from './attachment.js' */
/** @import { ElementBall } from './element-ball.js' */
/** @import { ElementWall } from './element-wall.js' */

/** @typedef {ElementBall | ElementWall | Attachment} Entry */
/** @typedef {Map<Element, { role: Entry['role'], id: number, shape: any }>} SavedElements */

/** @param {Pick<Entry, 'role'>} entry */
export const isWall = ({ role }) => role === 'obstacle' || role === 'container';

export class Entries {
  #world;
  /** @type {Map<Element, Entry>} */
  #byElement = new Map();
  /** A body can have several elements attached. @type {Map<number, Set<Entry>>} */
  #byId = new Map();

  /** @param {World} world */
  constructor(world) {
    this.#world = world;
  }

  get size() {
    return this.#byElement.size;
  }

  [Symbol.iterator]() {
    return this.#byElement.values();
  }

  /** @param {Element} element */
  of(element) {
    return this.#byElement.get(element);
  }

  /** @param {number} id @returns {Entry[]} */
  ofBody(id) {
    return [...(this.#byId.get(id) ?? [])];
  }

  /** Whether a body was made from an element, as opposed to having one attached. @param {number} id */
  isElement(id) {
    return this.ofBody(id).some(({ role }) => role !== 'attached');
  }

  /** A script may have removed its body. @param {Entry} entry */
  isAlive({ id }) {
    return this.#world.has(id);
  }

  /** The ids of the living bodies that have one of these roles. @param {Entry['role'][]} roles */
  idsOf(...roles) {
    return [...this].filter((entry) => roles.includes(entry.role) && this.isAlive(entry)).map(({ id }) => id);
  }

  /** @param {Entry} entry */
  add(entry) {
    this.#byElement.set(entry.element, entry);
    if (entry.id) this.#byId.set(entry.id, (this.#byId.get(entry.id) ?? new Set()).add(entry));
  }

  /** Call this when entries have been given other ids. */
  reindex() {
    this.#byId.clear();
    for (const entry of this) this.add(entry);
  }

  /** Puts the elements back, and removes the bodies that were made from them. @param {Entry[]} ended */
  end(ended) {
    Follower.release(ended.flatMap(({ followers }) => /** @type {Follower[]} */ (followers)));
    for (const entry of ended) {
      entry.patch.undo();
      if (entry.role !== 'attached' && this.isAlive(entry)) this.#world.remove(entry.id);
      this.#byElement.delete(entry.element);
      this.#byId.get(entry.id)?.delete(entry);
    }
  }

  /** Which body each element has, and what it was last given. @returns {SavedElements} */
  save() {
    return new Map([...this].map(({ element, role, id, shape }) => [element, { role, id, shape }]));
  }

  /**
   * Ties the elements to the bodies of a restored world. One that has none there gets a new one at the next reading.
   * @param {SavedElements} [saved] Without it, each element keeps its id if that is a body of the right kind.
   */
  restore(saved) {
    for (const entry of this) {
      const before = saved?.get(entry.element);
      const fits = () =>
        this.isAlive(entry) &&
        (entry.role === 'attached' || isWall(entry) === Boolean(this.#world.get(entry.id).outline));
      if (saved && before?.role === entry.role) Object.assign(entry, { id: before.id, shape: before.shape });
      else if (saved || !fits()) entry.id = 0;
      // A drawing is the same on every visit, but a layout is not, so its bodies are given their shapes afresh.
      else if (!isInDrawing(entry.element)) entry.shape = undefined;
    }
    this.end([...this].filter(({ role, id }) => role === 'attached' && !id));
    for (const [element, { role, id }] of saved ?? []) {
      const isOrphan = role !== 'attached' && this.of(element)?.id !== id;
      if (isOrphan && this.#world.has(id)) this.#world.remove(id);
    }
    this.reindex();
  }
}

/** A scene's side of the page: its host, and the elements in it that are bodies, kept up to date as the page changes. */

import { Coordinates } from '../svg/coordinates.js';
import { determinant } from '../svg/matrices.js';
import { isInDrawing } from '../svg/tree.js';
import { isDisplayed } from './dom.js';
import { isWall } from './elements/entries.js';
import { LayoutPoll } from './elements/layout-poll.js';
import { PageBodies } from './elements/page-bodies.js';
import { PageWatch } from './elements/page-watch.js';
import { Survey } from './elements/survey.js';
import { createHost } from './hosts/hosts.js';

/** @import { World } from '../core/world.js' */
/** @import { Entry } from './elements/entries.js' */
/** @import { Host } from './interfaces.js' */
/** @import { Settings } from './options.js' */
/** @import { Picture } from './picture.js' */
/** @import { ElementBodies } from './simulation/simulation.js' */

/** A host that a transform has shrunk below this scale is too small to measure boxes in. */
const LEAST_SCALE = 0.05;
/** ms. Nothing reports the end of such a transform, so the host is tried again this often. */
const RETRY = 100;

export class Page {
  /** @type {Host} */
  host;
  /** The ids of the obstacles. @type {number[]} */
  obstacles = [];
  #world;
  #watch;
  #poll;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #isReadingDue = false;

  /**
   * @param {Element} element
   * @param {World} world
   * @param {{ onChange: () => void, redraw: () => void }} callbacks
   */
  constructor(element, world, { onChange, redraw }) {
    this.#world = world;
    this.#onChange = onChange;
    this.host = createHost(element, redraw);
    this.bodies = new PageBodies(world, this.host);
    this.#watch = new PageWatch(this.host, onChange);
    this.#poll = new LayoutPoll(this.host);
  }

  /** Starts to listen in the host's present window. @param {AbortSignal} signal */
  listen(signal) {
    this.#watch.listen(signal);
    this.host.target.addEventListener('focusin', (event) => this.#revealFocus(/** @type {Element} */ (event.target)), {
      signal,
    });
  }

  /** A ball that waits above an open edge cannot be seen until the scene runs, and that needs the host in view. @param {Element} element */
  #revealFocus(element) {
    const id = element.matches(':focus-visible') && this.bodies.idOf(element);
    if (id && this.#world.get(id).y < 0) this.host.target.scrollIntoView({ block: 'nearest' });
  }

  /** It is undefined while the scene has no area in the window. */
  windowToWorld() {
    return new Survey(this.host, this.#world.options).windowToWorld;
  }

  get hasChanged() {
    return !this.#watch.pending().isEmpty;
  }

  /** Has the next reading take in everything. */
  invalidate() {
    this.#watch.pending().isTotal = true;
  }

  /** Has the next reading take in only the elements that have changed. Those that they have pushed along follow later. */
  hurry() {
    this.#watch.pending().isUrgent = true;
    this.#readSoon();
  }

  /** Measures the host and finds its elements. Returns whether the world may have to change. @param {Settings} settings */
  scan(settings) {
    const { bodies, host } = this;
    const hadBodies = !bodies.isEmpty;
    return this.#watch.quietly(() => {
      const isResized = host.measure();
      if (isResized) this.invalidate();
      bodies.find(settings);
      const elements = [...bodies.roles.keys(), ...Array.from(bodies.entries, ({ element }) => element)];
      const mayHaveBodies = !bodies.isEmpty || Boolean(settings.balls || settings.obstacles || host.drawing);
      this.#watch.follow(
        mayHaveBodies,
        elements.filter((element) => !isInDrawing(element)),
      );
      if (!bodies.isEmpty || hadBodies || isResized) return true;
      this.#watch.take();
      return false;
    });
  }

  /** Whether elements take the place of the scene's own circles and links. @param {Settings} settings */
  replacesCircles({ balls }) {
    return Boolean(this.host.drawing || balls || this.bodies.hasHadMarkedBall);
  }

  /** A drawing's shapes can be read without a layout, but boxes cannot. */
  #canMeasure() {
    if (this.host.drawing || this.bodies.isEmpty) return true;
    const toWindow = new Coordinates().boxToWindow(this.host.box);
    if (toWindow && Math.abs(determinant(toWindow)) >= LEAST_SCALE ** 2) return true;
    if (isDisplayed(this.host.box) && this.host.box.clientHeight) this.#timer = setTimeout(this.#onChange, RETRY);
    return false;
  }

  /** Returns the entries whose bodies have changed. @returns {Entry[]} */
  #readChanges() {
    const watch = this.#watch;
    const changes = watch.take();
    if (this.bodies.isEmpty) return [];
    const { changed, passing, waiting } = watch.quietly(() => this.bodies.read(changes, !watch.isReportingSizes));
    watch.awaitEnd(passing);
    for (const element of waiting) watch.pending().addSubtree(element);
    if (waiting.length) this.#timer = setTimeout(this.#onChange);
    if (changes.isUrgent) watch.pending().hasShifted = true;
    return changed;
  }

  /** Brings the world into line with the elements. The world must have its size. @param {Settings} settings @returns {ElementBodies} */
  read(settings) {
    const { entries } = this.bodies;
    if (this.hasChanged) clearTimeout(this.#timer);
    const changed = this.hasChanged && this.#canMeasure() ? this.#readChanges() : [];
    this.#poll.follow(entries);
    this.obstacles = entries.idsOf('obstacle');
    return {
      balls: entries.idsOf('ball', 'circle'),
      obstacles: this.obstacles,
      changedBalls: changed.filter((entry) => !isWall(entry)).map(({ id }) => id),
      haveWallsChanged: changed.some(isWall),
      replacesCircles: this.replacesCircles(settings),
    };
  }

  /** Reads the page once the running script is done, so that many changes cost one layout. */
  #readSoon() {
    if (this.#isReadingDue) return;
    this.#isReadingDue = true;
    queueMicrotask(() => {
      this.#isReadingDue = false;
      this.#onChange();
    });
  }

  /** @param {number} id @param {Element | null} element Null lets go of all that are attached to the body. */
  attach(id, element) {
    this.#watch.quietly(() => {
      if (element) this.bodies.attach(id, element);
      for (const changed of element ? [element] : this.bodies.detach(id)) this.#watch.pending().addSubtree(changed);
    });
    this.#readSoon();
  }

  /** A page often fills an empty drawing later, so that gets no warning. @param {Settings} settings */
  warnIfNothingMoves({ balls }) {
    const { drawing, target } = this.host;
    const hasBalls = [...this.bodies.roles.values()].some((role) => !isWall({ role }));
    if (!drawing || !target.firstElementChild || hasBalls) return;
    this.bodies.warn(
      balls ? `nothing in the drawing matches ${JSON.stringify(balls)}` : 'the drawing has no <circle> to move',
    );
  }

  /** Call this at the start of each frame. */
  poll() {
    if (!this.bodies.isEmpty && this.#poll.hasShifted(this.#world.options)) this.#watch.noteShift();
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.#watch.quietly(() => {
      this.bodies.draw(picture);
      this.host.draw(picture, this.host.target.localName === 'svg' ? this.bodies.firstBall : undefined);
    });
  }

  dispose() {
    clearTimeout(this.#timer);
    this.#watch.stop();
    this.bodies.entries.end([...this.bodies.entries]);
    this.host.dispose();
  }
}

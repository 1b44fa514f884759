/** A scene's side of the page: its host, and the elements in it that are bodies, kept up to date as the page changes. */
import { Coordinates } from '../svg/coordinates.js';
import { determinant } from '../svg/matrices.js';
import { isDisplayed } from './dom.js';
import { LayoutPoll } from './elements/layout-poll.js';
import { PageBodies } from './elements/page-bodies.js';
import { PageWatch } from './elements/page-watch.js';
import { hosts } from './elements/roles.js';
import { DrawingHost } from './hosts/drawing-host.js';
import { LayerHost } from './hosts/layer-host.js';

/** @import { World } from '../core/world.js' */
/** @import { Host } from './interfaces.js' */
/** @import { Settings } from './options.js' */
/** @import { Picture } from './picture.js' */
/** @import { PageNews } from './simulation/simulation.js' */

/** A host that a transform has shrunk below this scale is too small to measure boxes in. */
const LEAST_SCALE = 0.05;
/** ms. Nothing reports the end of such a transform, so the host is tried again this often. */
const RETRY = 100;

/** @type {PageNews} */
const NO_NEWS = { balls: [], hasNewWalls: false };

export class Page {
  /** @type {Host} */
  host;
  #world;
  #poll;
  #onChange;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retry;
  #isReadingDue = false;

  /**
   * @param {Element} element
   * @param {World} world
   * @param {{ onChange: () => void, redraw: () => void }} callbacks
   */
  constructor(element, world, { onChange, redraw }) {
    this.#world = world;
    this.#onChange = onChange;
    this.host =
      element.localName === 'svg'
        ? new DrawingHost(/** @type {SVGSVGElement} */ (element), () => this.bodies.firstBall)
        : new LayerHost(/** @type {HTMLElement} */ (element), redraw);
    this.bodies = new PageBodies(world, this.host);
    this.watch = new PageWatch(this.host, onChange);
    this.#poll = new LayoutPoll(this.host);
    hosts.add(element);
  }

  /** It is undefined while the scene has no area in the window. */
  windowToWorld() {
    const matrix = this.host.worldToWindow(new Coordinates(), this.#world.options);
    return matrix && Math.abs(determinant(matrix)) > 0 ? matrix.inverse() : undefined;
  }

  /** Measures the host and finds its elements. Returns whether the world may have to change. @param {Settings} settings */
  look(settings) {
    const { bodies, watch } = this;
    const hadBodies = !bodies.isEmpty;
    return watch.quietly(() => {
      const isResized = this.host.measure();
      if (isResized) watch.changes.isTotal = true;
      bodies.find(settings);
      watch.follow(!bodies.isEmpty || Boolean(settings.balls || settings.obstacles), bodies.resizable);
      if (!bodies.isEmpty || hadBodies || isResized) return true;
      watch.take();
      return false;
    });
  }

  /** A drawing's shapes can be read without a layout, but boxes cannot. */
  get #canMeasure() {
    if (this.host.drawing) return true;
    const toWindow = new Coordinates().boxToWindow(this.host.box);
    if (toWindow && Math.abs(determinant(toWindow)) >= LEAST_SCALE ** 2) return true;
    if (isDisplayed(this.host.box) && this.host.box.clientHeight) this.#retry = setTimeout(this.#onChange, RETRY);
    return false;
  }

  /** Brings the world into line with the elements. The world must have its size. @param {boolean} isResized */
  read(isResized) {
    const { bodies, watch } = this;
    if (isResized) watch.changes.isTotal = true;
    clearTimeout(this.#retry);
    if (watch.changes.isEmpty || (!bodies.isEmpty && !this.#canMeasure)) return NO_NEWS;
    const news = watch.quietly(() => bodies.read(watch.take()));
    this.#poll.follow(bodies.entries);
    return news;
  }

  /** The element is measured once the script is done, so that many of them cost one layout. @param {number} id @param {Element | null} element */
  attach(id, element) {
    this.watch.quietly(() => this.bodies.attach(id, element));
    if (element) this.watch.changes.addSubtree(element);
    else this.watch.changes.isTotal = true;
    if (this.#isReadingDue) return;
    this.#isReadingDue = true;
    queueMicrotask(() => {
      this.#isReadingDue = false;
      this.#onChange();
    });
  }

  /** A page often fills an empty drawing later, so that gets no warning. @param {Settings} settings */
  warnIfNothingMoves({ balls }) {
    const { drawing, target } = this.host;
    if (!drawing || !target.firstElementChild || this.bodies.hasBalls) return;
    this.bodies.warn(
      balls ? `nothing in the drawing matches ${JSON.stringify(balls)}` : 'the drawing has no <circle> to move',
    );
  }

  /** Call this at the start of each frame. */
  poll() {
    if (this.bodies.isEmpty || !this.#poll.hasShifted(this.#world.options)) return;
    this.watch.changes.hasShifted = true;
    this.#onChange();
  }

  /** @param {Picture} picture */
  draw(picture) {
    this.watch.quietly(() => {
      this.bodies.draw(picture);
      this.host.draw(picture);
    });
  }

  dispose() {
    clearTimeout(this.#retry);
    this.watch.stop();
    this.bodies.dispose();
    this.host.dispose();
    hosts.delete(this.host.target);
  }
}

/** All that a renderer draws: the world as it was at one moment of its last step, and how things look. */
import { handleOf } from '../core/world.js';

/** @import { Point } from '../core/types.js' */
/** @import { World } from '../core/world.js' */
/** @import { Figures } from './figures.js' */
/** @import { Looks } from './looks.js' */
/** @import { Settings } from './options.js' */
/** @import { Simulation } from './simulation/simulation.js' */
/** @import { Pose } from './types.js' */

export class Picture {
  #obstacles;

  /**
   * @param {Simulation} simulation
   * @param {Looks} looks
   * @param {Figures} figures
   * @param {Point} [hub] A point that is linked as a circle is.
   * @param {number[]} [obstacles] The ids of the bodies that no link crosses.
   */
  constructor({ world, settings, fraction }, looks, figures, hub, obstacles = []) {
    /** @type {World} */
    this.world = world;
    /** @type {Settings} */
    this.settings = settings;
    this.looks = looks;
    this.figures = figures;
    this.hub = hub;
    this.fraction = fraction;
    this.#obstacles = obstacles;
  }

  /** The columns of the circles. They are views, which last until the world next allocates. */
  circles() {
    const { count, ids, x, y, r } = handleOf(this.world).columnsAt(this.fraction);
    return { count, ids: ids(), x: x(), y: y(), r: r() };
  }

  /** @param {number} id @returns {Pose} */
  pose(id) {
    return /** @type {Pose} */ (handleOf(this.world).poseAt(this.fraction, id));
  }

  /** The two ends of a joint. Along an axis that its point leaves out, the line ends level with the ball. @param {number} id */
  ends(id) {
    const { a, b } = this.world.getJoint(id);
    const from = this.pose(a);
    const to = typeof b === 'number' ? this.pose(b) : b;
    return { x1: from.x, y1: from.y, x2: to.x ?? from.x, y2: to.y ?? from.y };
  }

  /** The links, as pairs of rows. */
  links() {
    const handle = handleOf(this.world);
    return handle.blockingLinks(this.#obstacles, () =>
      handle.links(this.settings.links, this.hub, 'Scene', this.fraction),
    );
  }

  /** The links, as path data. @param {number} bands @param {number} tiles @param {number} unit */
  linkPaths(bands, tiles, unit) {
    const handle = handleOf(this.world);
    return handle.blockingLinks(this.#obstacles, () =>
      handle.linkPaths(this.fraction, this.settings.links, bands, tiles, unit, this.hub),
    );
  }
}

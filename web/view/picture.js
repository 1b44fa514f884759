/** All that a renderer draws: the world as it was at one moment of its last step, and how things look. */
import { handleOf } from '../core/world.js';

/** @import { World } from '../core/world.js' */
/** @import { Figures } from './figures.js' */
/** @import { Looks } from './looks.js' */
/** @import { Settings } from './options.js' */
/** @import { Area } from './pointer-effects.js' */
/** @import { Simulation } from './simulation/simulation.js' */
/** @import { Pose } from './types.js' */

/**
 * What a picture shows besides the world.
 * @typedef {object} Moment
 * @property {number} [time] The seconds for which the scene has run.
 * @property {Area} [hub] The area that the pointer links to.
 * @property {Area & { growth: number }} [swell] The area in which circles are grown, and how far.
 * @property {number[]} [obstacles] The ids of the bodies that no link crosses.
 */

/** A circle that is fully grown is this many times as large, unless `growRadius` is set. */
const GROWN_SCALE = 2.5;

/** Whether time alone changes the picture. @param {Settings} settings */
export const hasSwings = ({ twinkle, twinkleDepth, pulse, pulseDepth }) =>
  twinkle[1] * twinkleDepth > 0 || pulse[1] * pulseDepth > 0;

export class Picture {
  #time;
  #swell;
  #obstacles;

  /** @param {Simulation} simulation @param {Looks} looks @param {Figures} figures @param {Moment} [moment] */
  constructor({ world, settings, fraction }, looks, figures, { time = 0, hub, swell, obstacles = [] } = {}) {
    /** @type {World} */
    this.world = world;
    /** @type {Settings} */
    this.settings = settings;
    this.looks = looks;
    this.figures = figures;
    this.hub = hub;
    this.fraction = fraction;
    this.#time = time;
    this.#swell = swell;
    this.#obstacles = obstacles;
  }

  /** The columns of the circles' places. They are views, which last until the world next allocates. */
  centres() {
    const { x, y } = handleOf(this.world).columnsAt(this.fraction);
    return { x: x(), y: y() };
  }

  /** The columns of the circles as they are drawn, which are views too. There is no `opacity` if all are opaque. */
  circles() {
    const options = this.lookOptions();
    const looks = options && handleOf(this.world).looksAt(this.fraction, options);
    const { count, ids, x, y, r, angle } = handleOf(this.world).columnsAt(this.fraction);
    return { count, ids: ids(), x: x(), y: y(), angle: angle(), r: (looks?.r ?? r)(), opacity: looks?.opacity() };
  }

  /** See carom_look_options. There are none if every circle is opaque and has its true radius. */
  lookOptions() {
    const { opacity, twinkle, twinkleDepth, pulse, pulseDepth, growRadius, growOpacity } = this.settings;
    if (opacity[0] === 1 && !hasSwings(this.settings) && !this.#swell) return undefined;
    return {
      time: this.#time,
      minOpacity: opacity[0],
      maxOpacity: opacity[1],
      minTwinkle: twinkle[0],
      maxTwinkle: twinkle[1],
      twinkleDepth,
      minPulse: pulse[0],
      maxPulse: pulse[1],
      pulseDepth,
      grownScale: growRadius === undefined ? GROWN_SCALE : 0,
      grownRadius: growRadius,
      grownOpacity: growOpacity,
      hasGrownOpacity: growOpacity !== undefined,
      growX: this.#swell?.x,
      growY: this.#swell?.y,
      growReach: this.#swell?.reach,
      growth: this.#swell?.growth,
    };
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

  /**
   * Has no link cross an obstacle while `find` runs.
   * @template Result
   * @param {() => Result} find
   */
  blockingLinks(find) {
    return handleOf(this.world).blockingLinks(this.#obstacles, find);
  }

  /** The links, as pairs of rows. */
  links() {
    return this.blockingLinks(() => handleOf(this.world).links(this.settings.links, 'Scene', this.fraction));
  }

  /** The pointer's links. In each, `a` is the row of a circle. @param {Area} hub */
  hubLinks(hub) {
    return this.blockingLinks(() => handleOf(this.world).hubLinks(this.fraction, hub.reach, hub));
  }

  /** The links, as path data. @param {number} bands @param {number} tiles @param {number} unit */
  linkPaths(bands, tiles, unit) {
    return this.blockingLinks(() =>
      handleOf(this.world).linkPaths(this.fraction, this.settings.links, bands, tiles, unit),
    );
  }
}

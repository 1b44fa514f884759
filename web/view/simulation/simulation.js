/** The part of a scene that needs no DOM: its world, the circles that it keeps there, and its clock. */
import { handleOf } from '../../core/world.js';
import { WORLD_CHECKS } from '../../core/world-fields.js';
import { Population } from './population.js';
import { StepClock } from './step-clock.js';

/** @import { HitEvent, SensorEvent } from '../../core/types.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */
/** @import { Size, Step } from '../types.js' */

/**
 * What a simulation needs of whoever runs it. `beforeStep` and `onEvent` may do anything, even dispose of it.
 * @typedef {object} Driver
 * @property {() => boolean} isRunning Whether another fixed step may start.
 * @property {() => boolean} isPushing Whether `push` would act.
 * @property {(dt: number, progress: number) => void} push Applies the pointer as it was that far through the frame.
 * @property {(step: Step) => void} beforeStep
 * @property {(event: HitEvent | SensorEvent) => void} onEvent
 */

const ROOM_IN_RADII = 2.2;
/** px. */
const MOST_ROOM = 200;

/** While they are set, these options take the speeds out of their range. */
const SPEED_CHANGERS = ['gravity', 'damping', 'restitution', 'friction'];

/** With the size, these options decide whether the circles have room. */
const ROOM_OPTIONS = ['radius', 'collisions', 'edges'];
/** A deep pile rests with slight overlaps. A change may multiply the deepest by this before the pile is disturbed. */
const PILE_SLACK = 2;

/**
 * A frame takes no more steps once they have cost this many seconds, and this share of the time that they simulated.
 * Otherwise slow steps would make each frame owe more of them than the last.
 */
const STEP_BUDGET = 0.03;
const STEP_SHARE = 0.5;

/** @param {unknown} a @param {unknown} b */
const isSameList = (a, b) =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => item === b[i]);

/** @param {World} world @param {HitEvent} hit */
const hasLostBody = (world, { a, b }) => !world.has(a) || (b !== null && !world.has(b));

export class Simulation {
  #driver;
  #population;
  #ownsCircles;
  #clock = new StepClock();
  /** What the world was last given: nothing, until a hidden host is shown. @type {Size | undefined} */
  #size;
  #stepsTaken = 0;
  /** The events of the last step, until they are reported. @type {(HitEvent | SensorEvent)[]} */
  #events = [];
  #disposed = false;

  /**
   * @param {World} world
   * @param {Settings} settings They take effect in the first call of `apply`.
   * @param {Driver} driver
   * @param {number[]} [adopted] The ids of circles that are in the world already. With these, it creates none.
   */
  constructor(world, settings, driver, adopted) {
    this.world = world;
    this.settings = settings;
    this.#driver = driver;
    this.#ownsCircles = !adopted;
    this.#population = new Population(world, adopted ?? []);
  }

  /** Takes in new settings, and returns the changes for `apply`. @param {Partial<Settings>} given */
  accept(given) {
    const current = /** @type {Record<string, unknown>} */ (this.settings);
    // A range that is given again must not deal out the radii or the speeds afresh.
    const changed = Object.entries(given).filter(([name, value]) => !isSameList(value, current[name]));
    /** @type {Partial<Settings>} */
    const changes = Object.fromEntries(changed);
    this.settings = { ...this.settings, ...changes };
    if (SPEED_CHANGERS.some((name) => name in changes)) this.#population.unsettle();
    return changes;
  }

  /** Brings the world into line with the settings and the host. @param {Partial<Settings>} changes @param {Size} room */
  apply(changes, room) {
    const { world, settings } = this;
    const size = this.#changedSize(room);
    const roomChanged = Boolean(size) || ROOM_OPTIONS.some((name) => name in changes);
    // A scene's first circles are either spawned apart, or drawn where their author put them.
    const mayOverlap = roomChanged && this.hasSize;
    const tolerance = mayOverlap ? PILE_SLACK * handleOf(world).deepestOverlap() : 0;

    const rules = Object.entries(changes).filter(([name]) => name in WORLD_CHECKS);
    if (rules.length) world.configure(Object.fromEntries(rules));
    if (size) this.#resize(size);
    if (changes.speed) this.#population.setSpeeds(settings.speed);
    if (this.#ownsCircles) {
      if (changes.radius) this.#population.setRadii(settings.radius);
      if (mayOverlap) this.#population.separate(settings, tolerance);
      if (this.hasSize && (roomChanged || 'count' in changes || 'density' in changes))
        this.#population.recount(settings);
    } else if (mayOverlap) {
      handleOf(world).separate(tolerance, []);
    }
    if (!settings.step) this.catchUp();
  }

  /** Returns the size that the world should have, if it has another now. @param {Size} room */
  #changedSize(room) {
    // A host that folds shut would press the circles into a line, so the world keeps room for the largest.
    const least = this.#ownsCircles ? Math.min(ROOM_IN_RADII * this.settings.radius[1], MOST_ROOM) : 0;
    /** A side of 0 has not been laid out yet, and stays 0. @param {number} side */
    const roomy = (side) => (side === 0 ? 0 : Math.max(side, least));
    const { width = roomy(room.width), height = roomy(room.height) } = this.settings;
    const isSame = width === this.#size?.width && height === this.#size.height;
    return width && height && !isSame ? { width, height } : undefined;
  }

  /** @param {Size} size */
  #resize(size) {
    const before = this.#size;
    this.#size = size;
    this.world.configure(size);
    if (this.#ownsCircles && before) this.#population.stretch(size.width / before.width, size.height / before.height);
  }

  /** The ids of the circles that it created or adopted. */
  get ownIds() {
    return this.#population.ids;
  }

  /**
   * Takes its settings from a world that has been restored.
   * @param {number[]} [ownIds] Those that it had when the world was saved, if they are known.
   */
  restore(ownIds) {
    const { width, height, ...rules } = this.world.options;
    // A side that follows the host goes on doing so.
    const size = { width: this.settings.width && width, height: this.settings.height && height };
    this.settings = { ...this.settings, ...rules, ...size };
    this.#size &&= { width, height };
    this.#population.restore(ownIds);
    if (!ownIds && this.#ownsCircles) this.#population.claim(this.settings);
    this.#events = [];
  }

  /** It cannot advance until this is true. */
  get hasSize() {
    return Boolean(this.#size);
  }

  /** How far through the last step the picture is. At 1, the picture shows the world as it is. */
  get fraction() {
    return this.#clock.fraction;
  }

  /** Has the picture show the world as it is. */
  catchUp() {
    this.#clock.catchUp();
  }

  /** A script's input arrives in `onStep`, so that needs steps even while the world rests. */
  get #needsSteps() {
    return Boolean(this.settings.onStep) || this.#driver.isPushing() || !this.world.resting;
  }

  /** Whether another frame would change anything. */
  get needsFrames() {
    return this.#needsSteps || this.fraction < 1;
  }

  /**
   * Takes the steps of one frame, and returns the seconds that they simulated. The events of the last step wait for
   * `reportEvents`, so that it can be drawn first.
   * @param {number} interval The seconds since the last frame.
   */
  advance(interval) {
    const { step } = this.settings;
    this.reportEvents();
    if (this.#disposed) return 0;
    if (step) return this.#takeFixedSteps(interval, step);
    if (this.#prepareStep(interval, 1)) {
      this.world.step(interval);
      this.#events = this.world.events();
    }
    return interval;
  }

  /** @param {number} interval @param {number} step */
  #takeFixedSteps(interval, step) {
    const clock = this.#clock;
    const start = performance.now();
    let simulated = 0;
    clock.pass(interval, step);
    while (clock.isDue) {
      this.reportEvents();
      const spent = (performance.now() - start) / 1000;
      const isTooSlow = simulated > 0 && spent > Math.max(STEP_BUDGET, STEP_SHARE * simulated);
      // A listener may have changed the step, or stopped the scene.
      const dt = this.settings.step;
      if (this.#disposed || !dt || isTooSlow || !this.#driver.isRunning() || !this.#needsSteps) {
        clock.dropBacklog();
      } else if (clock.isDue && this.#prepareStep(dt, clock.progress)) {
        handleOf(this.world).tweenStep(dt);
        this.#events = this.world.events();
        if (this.settings.step) clock.take(dt);
        simulated += dt;
      }
    }
    return simulated;
  }

  /** Gathers a step's input. Returns false if that has ended the simulation. @param {number} dt @param {number} progress */
  #prepareStep(dt, progress) {
    this.#driver.beforeStep({ dt, index: this.#stepsTaken++ });
    if (this.#disposed) return false;
    const isPushed = this.#driver.isPushing();
    if (isPushed) this.#driver.push(dt, progress);
    this.#population.settle(this.settings, isPushed, dt);
    return true;
  }

  /** Passes on the events of the last step, if that is still to be done. */
  reportEvents() {
    const events = this.#events;
    for (const event of events.splice(0)) {
      // Any listener may dispose of the scene, restore its world, or remove a body that a later hit names.
      if (this.#disposed || this.#events !== events) return;
      if (event.type !== 'hit' || !hasLostBody(this.world, event)) this.#driver.onEvent(event);
    }
  }

  dispose() {
    this.#disposed = true;
    this.catchUp();
    this.world.dispose();
  }
}

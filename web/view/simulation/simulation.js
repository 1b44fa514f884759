/** The part of a scene that needs no DOM: its world, the circles that it keeps there, and its clock. */
import { handleOf } from '../../core/world.js';
import { WORLD_CHECKS } from '../../core/world-fields.js';
import { evict, findCrowded, refill } from './placement.js';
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

/** @typedef {{ balls: number[], hasNewWalls: boolean }} PageNews `balls` are those that are new, or have a new size. */

/**
 * The bodies that are a page's own elements.
 * @typedef {object} Elements
 * @property {boolean} isDrawing In a drawing the scene makes no circles, and leaves balls where their author put them.
 * @property {() => boolean} hasBalls Whether elements take the place of the scene's own circles.
 * @property {(isResized: boolean) => PageNews} read Brings the world into line with the page.
 * @property {() => number[]} balls
 * @property {() => number[]} obstacles
 */

/** @type {Elements} */
const NO_ELEMENTS = {
  isDrawing: false,
  hasBalls: () => false,
  read: () => ({ balls: [], hasNewWalls: false }),
  balls: () => [],
  obstacles: () => [],
};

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
  #elements;
  #ownsCircles;
  #clock = new StepClock();
  /** What the world was last given: nothing, until a hidden host is shown. @type {Size | undefined} */
  #size;
  /** The last size that was not taken, since it left a container no room. @type {Size | undefined} */
  #refusedSize;
  #stepsTaken = 0;
  /** The events of the last step, until they are reported. @type {(HitEvent | SensorEvent)[]} */
  #events = [];
  #disposed = false;

  /**
   * @param {World} world
   * @param {Settings} settings They take effect in the first call of `apply`.
   * @param {Driver} driver
   * @param {Elements} [elements]
   */
  constructor(world, settings, driver, elements = NO_ELEMENTS) {
    this.world = world;
    this.settings = settings;
    this.#driver = driver;
    this.#elements = elements;
    this.#ownsCircles = !elements.isDrawing;
    this.#population = new Population(world);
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
    const population = this.#population;
    const size = this.#changedSize(room);
    const roomChanged = Boolean(size) || ROOM_OPTIONS.some((name) => name in changes);
    // A scene's first circles are either spawned apart, or drawn where their author put them.
    const mayOverlap = roomChanged && this.hasSize;
    const hasElements = this.#elements.hasBalls() || this.#elements.obstacles().length > 0;
    const tolerance = mayOverlap || hasElements ? PILE_SLACK * handleOf(world).deepestOverlap() : 0;

    const rules = Object.entries(changes).filter(([name]) => name in WORLD_CHECKS);
    if (rules.length) world.configure(Object.fromEntries(rules));
    if (size) this.#resize(size, tolerance);
    if (changes.speed) population.setSpeeds(settings.speed);
    if (changes.radius) population.setRadii(settings.radius);
    if (!settings.step) this.catchUp();
    if (!this.hasSize) return;

    const news = this.#elements.read(Boolean(size));
    const balls = this.#elements.balls();
    population.adopt(balls, settings);
    const isRearranged = news.hasNewWalls || (news.balls.length > 0 && this.#ownsCircles);
    const isCrowded = () =>
      findCrowded(world, news.hasNewWalls ? balls : news.balls, new Set(this.#elements.obstacles())).length > 0;
    const mustSeparate = mayOverlap || (this.#ownsCircles ? isRearranged : isCrowded());
    const wasFilled = population.fillsByDefault;
    population.fillsByDefault = !this.#elements.hasBalls();
    if (mustSeparate) this.#separate(tolerance, balls);
    const mayBeShort = roomChanged || mustSeparate || wasFilled !== population.fillsByDefault;
    if (this.#ownsCircles && (mayBeShort || 'count' in changes || 'density' in changes)) population.recount(settings);
  }

  /** @param {number} tolerance @param {number[]} balls Those that are elements, which cannot be left out. */
  #separate(tolerance, balls) {
    const { world, settings } = this;
    this.#population.separate(settings, tolerance);
    // Pushing cannot free a ball from an obstacle that lies against an edge, nor undo a dense heap.
    const rivals = this.#ownsCircles && settings.collisions !== 'none' ? balls : [];
    evict(world, findCrowded(world, balls, new Set([...this.#elements.obstacles(), ...rivals])));
  }

  /** Returns the size that the world should have, if it has another now. @param {Size} room */
  #changedSize(room) {
    // A host that folds shut would press the circles into a line, so the world keeps room for the largest.
    const least = this.#ownsCircles ? Math.min(ROOM_IN_RADII * this.settings.radius[1], MOST_ROOM) : 0;
    /** A side of 0 has not been laid out yet, and stays 0. @param {number} side */
    const roomy = (side) => (side === 0 ? 0 : Math.max(side, least));
    const { width = roomy(room.width), height = roomy(room.height) } = this.settings;
    const last = this.#refusedSize ?? this.#size;
    const isSame = width === last?.width && height === last.height;
    return width && height && !isSame ? { width, height } : undefined;
  }

  /** @param {Size} size @param {number} tolerance */
  #resize(size, tolerance) {
    const { world, settings } = this;
    const before = this.#size;
    this.#size = size;
    this.#refusedSize = undefined;
    if (!before) return world.configure(size);

    const contents = handleOf(world).contents();
    const places = contents.size ? Array.from(world.ids, (id, row) => ({ id, x: world.x[row], y: world.y[row] })) : [];
    world.configure(size);
    // A container does not stretch, so what is in it must not either.
    const contained = new Set([...contents.values()].flatMap((balls) => [...balls]));
    if (this.#ownsCircles) this.#population.stretch(size.width / before.width, size.height / before.height, contained);
    if (!contents.size) return;
    handleOf(world).separate(tolerance, []);
    if (refill(world, contents) || (settings.width && settings.height) || !this.#ownsCircles) return;

    // The new edges leave a container too little room, so the world keeps its size, and is scaled to fit.
    this.#size = before;
    this.#refusedSize = size;
    world.configure(before);
    for (const { id, ...place } of places) world.set(id, place);
  }

  /** The ids of the circles that it created. */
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
    this.#refusedSize = undefined;
    this.#population.restore(this.#elements.balls(), ownIds);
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

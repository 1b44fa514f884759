/** The part of a scene that needs no DOM: its world, the circles that it keeps there, and its clock. */
import { EventLog } from '../../core/events.js';
import { handleOf } from '../../core/world.js';
import { WORLD_CHECKS } from '../../core/world-fields.js';
import { FORCE_OPTIONS, Pace } from './pace.js';
import { evict, findCrowded, nudge } from './placement.js';
import { Population } from './population.js';
import { Room } from './room.js';
import { StepClock } from './step-clock.js';

/** @import { HitEvent, Point, SensorEvent } from '../../core/types.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */
/** @import { Size, Step } from '../types.js' */
/** @import { SavedPace } from './pace.js' */
/** @import { SavedPopulation } from './population.js' */

/**
 * What a simulation needs of whoever runs it. `beforeStep` and `onEvent` may do anything, even dispose of it.
 * @typedef {object} Driver
 * @property {() => boolean} isRunning Whether another fixed step may start.
 * @property {() => boolean} isPushing Whether `push` would act.
 * @property {(dt: number, progress: number) => void} push Applies the pointer as it was that far through the frame.
 * @property {(step: Step) => void} beforeStep
 * @property {(event: HitEvent | SensorEvent) => void} onEvent
 */

/**
 * The bodies that are a page's own elements.
 * @typedef {object} ElementBodies
 * @property {number[]} balls
 * @property {number[]} obstacles
 * @property {number[]} changedBalls Those that are new, or have a new size.
 * @property {boolean} haveWallsChanged
 * @property {boolean} replacesCircles Whether they take the place of the scene's own circles.
 */

/**
 * @typedef {{ population: SavedPopulation, pace: SavedPace }} SavedBalls What it knows of its balls, and a snapshot
 *   does not.
 */

/** @type {ElementBodies} */
const NO_ELEMENTS = { balls: [], obstacles: [], changedBalls: [], haveWallsChanged: false, replacesCircles: false };

const NUMBER_OPTIONS = ['count', 'density', 'preset'];

/** With the size, these options decide whether the circles have room. */
const ROOM_OPTIONS = ['radius', 'collisions', 'edges'];
/** A deep pile rests with slight overlaps. A change may multiply the deepest by this before the pile is disturbed. */
const PILE_SLACK = 2;

/**
 * The steps of a frame are too slow once they have cost this many seconds, and this share of the time that they simulated.
 * Unchecked, they would make each frame owe more time than the last.
 */
const STEP_BUDGET = 0.03;
const STEP_SHARE = 0.5;

/** A variable step that is too slow is shortened, but not below this many seconds. */
const SHORTEST_CAP = 1 / 60;

/** @param {number} spent @param {number} simulated Both are in seconds. */
const isTooSlow = (spent, simulated) => spent > Math.max(STEP_BUDGET, STEP_SHARE * simulated);

/** @param {unknown} a @param {unknown} b */
const isSameList = (a, b) =>
  Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((item, i) => item === b[i]);

/** @param {World} world @param {HitEvent} hit */
const hasLostBody = (world, { a, b }) => !world.has(a) || (b !== null && !world.has(b));

export class Simulation {
  #driver;
  #pace;
  #population;
  #room;
  #isDrawing;
  #hasElements = false;
  #clock = new StepClock();
  #stepsTaken = 0;
  /** The seconds that a variable step may take, and whether the last was too slow. */
  #longestStep = Infinity;
  #wasSlow = false;
  /** The events of the last step, until they are reported. @type {(HitEvent | SensorEvent)[]} */
  #events = [];
  #disposed = false;

  /**
   * @param {World} world
   * @param {Settings} settings They take effect in the first call of `apply`.
   * @param {Driver} driver
   * @param {boolean} [isDrawing] In a drawing it makes no circles, and leaves balls where their author put them.
   */
  constructor(world, settings, driver, isDrawing = false) {
    this.world = world;
    this.settings = settings;
    this.#driver = driver;
    this.#isDrawing = isDrawing;
    this.#pace = new Pace(world);
    handleOf(world).onPush = (id) => this.#pace.notePush(id);
    this.#population = new Population(world, this.#pace);
    this.#room = new Room(world, this.#population, isDrawing);
  }

  /** Takes in new settings, and returns the changes for `apply`. @param {Partial<Settings>} given */
  accept(given) {
    const current = /** @type {Record<string, unknown>} */ (this.settings);
    // A range that is given again must not deal out the radii or the speeds afresh.
    const changed = Object.entries(given).filter(([name, value]) => !isSameList(value, current[name]));
    /** @type {Partial<Settings>} */
    const changes = Object.fromEntries(changed);
    this.settings = { ...this.settings, ...changes };
    if (FORCE_OPTIONS.some((name) => name in changes)) this.#pace.startSettling();
    return changes;
  }

  /**
   * Brings the world into line with the settings and the host.
   * @param {Partial<Settings>} changes
   * @param {Size} host
   * @param {(isResized: boolean) => ElementBodies} [readElements] It is called once the world has its size.
   */
  apply(changes, host, readElements = () => NO_ELEMENTS) {
    const { world, settings } = this;
    const population = this.#population;
    const size = this.#room.wantedSize(host, settings);
    const hasRoomChanged = Boolean(size) || ROOM_OPTIONS.some((name) => name in changes);
    // A scene's first circles are either spawned apart, or drawn where their author put them.
    const mayOverlap = hasRoomChanged && this.hasSize;
    const tolerance = mayOverlap || this.#hasElements ? PILE_SLACK * handleOf(world).deepestOverlap() : 0;

    const hasNewNumber = NUMBER_OPTIONS.some((name) => name in changes);
    if (hasNewNumber) population.forgetPresses();
    // A pile would take long to spread out as a background.
    if ('preset' in changes) population.clear();
    if (changes.speed || changes.drift) this.#pace.change(population.paced, changes);
    const rules = Object.entries(changes).filter(([name]) => name in WORLD_CHECKS);
    if (rules.length) world.configure(Object.fromEntries(rules));
    if (size) this.#room.resize(size, settings, tolerance);
    if (changes.spin) population.setSpins(settings.spin);
    if (changes.radius) population.setRadii(settings.radius);
    if (!settings.step) this.catchUp();
    if (!this.hasSize) return;

    const elements = readElements(Boolean(size));
    const hasRearranged = this.#takeElements(elements, mayOverlap, tolerance);
    if (!this.#isDrawing && (hasRoomChanged || hasRearranged || hasNewNumber)) population.recount(settings);
  }

  /**
   * Makes room for every ball, and returns whether the scene's own circles may now be too many or too few.
   * @param {ElementBodies} elements
   * @param {boolean} mayOverlap Whether the balls may overlap even if no element has changed.
   * @param {number} tolerance
   */
  #takeElements({ balls, obstacles, changedBalls, haveWallsChanged, replacesCircles }, mayOverlap, tolerance) {
    const { world, settings } = this;
    const population = this.#population;
    const hasNewDefault = population.fillsByDefault === replacesCircles;
    population.fillsByDefault = !replacesCircles;
    population.adopt(balls, settings);
    this.#hasElements = balls.length + obstacles.length > 0;
    if (!mayOverlap && !haveWallsChanged && !changedBalls.length) return hasNewDefault;

    const rivals = this.#isDrawing || settings.collisions === 'none' ? [] : balls;
    const crowded = () => findCrowded(world, balls, new Set([...obstacles, ...rivals]));
    if (this.#isDrawing && !mayOverlap) nudge(world, crowded());
    else population.separate(settings, tolerance);
    // Pushing cannot free a ball from an obstacle that lies against an edge, nor undo a dense heap.
    evict(world, crowded());
    return true;
  }

  /** @param {Point} point */
  addNear(point) {
    if (!this.#isDrawing) this.#population.addNear(point, this.settings);
  }

  /** @param {Point} point */
  removeNear(point) {
    this.#population.removeNear(point, this.settings);
  }

  /** @returns {SavedBalls} */
  saveBalls() {
    return { population: this.#population.save(), pace: this.#pace.save() };
  }

  /**
   * Takes its settings from a world that has been restored.
   * @param {SavedBalls} [balls] As they were when the world was saved, if that is known.
   * @param {number[]} [elementBalls]
   */
  restore(balls, elementBalls = []) {
    const { width, height, ...rules } = this.world.options;
    // A side that follows the host goes on doing so.
    const size = { width: this.settings.width && width, height: this.settings.height && height };
    this.settings = { ...this.settings, ...rules, ...size };
    this.#room.restore();
    this.#pace.restore(balls?.pace);
    this.#population.restore(elementBalls, balls?.population);
    if (!balls && !this.#isDrawing) this.#population.claim(this.settings);
    this.#events = [];
  }

  /** It cannot advance until this is true. */
  get hasSize() {
    return Boolean(this.#room.size);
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
    return step ? this.#takeFixedSteps(interval, step) : this.#takeVariableStep(Math.min(interval, this.#longestStep));
  }

  /** @param {number} dt */
  #takeVariableStep(dt) {
    if (!this.#prepareStep(dt, 1)) return dt;
    const start = performance.now();
    this.world.step(dt);
    this.#takeEvents();
    const spent = (performance.now() - start) / 1000;
    // One slow step may be a hiccup. After two, the world falls behind the clock, so that frames stay short.
    const isSlow = isTooSlow(spent, dt) || (this.#longestStep < Infinity && spent > STEP_SHARE * dt);
    this.#longestStep = isSlow && this.#wasSlow ? Math.max((dt * STEP_BUDGET) / spent, SHORTEST_CAP) : Infinity;
    this.#wasSlow = isSlow;
    return dt;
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
      const isBehind = simulated > 0 && isTooSlow(spent, simulated);
      // A listener may have changed the step, or stopped the scene.
      const dt = this.settings.step;
      if (this.#disposed || !dt || isBehind || !this.#driver.isRunning() || !this.#needsSteps) {
        clock.dropBacklog();
      } else if (clock.isDue && this.#prepareStep(dt, clock.progress)) {
        handleOf(this.world).tweenStep(dt);
        this.#takeEvents();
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
    if (this.#driver.isPushing()) {
      this.#driver.push(dt, progress);
      this.#pace.startSettling();
    }
    this.#pace.keep(this.#population, this.settings, dt);
    return true;
  }

  #takeEvents() {
    const { world, settings } = this;
    const log = new EventLog(handleOf(world).address('Scene'), 'Scene');
    this.#events = log.list(settings.hitEvents);
    this.#pace.noteHits(log);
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

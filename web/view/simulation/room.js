/** Fits a world to the room that its host has for it. */
import { handleOf } from '../../core/world.js';
import { refill } from './placement.js';

/** @import { World } from '../../core/world.js' */
/** @import { Settings } from '../options.js' */
/** @import { Size } from '../types.js' */

/** @typedef {{ stretch(x: number, y: number, exempt: Set<number>): void }} Population */

const ROOM_IN_RADII = 2.2;
/** px. */
const MOST_ROOM = 200;

/** Whether the circles meet neither each other nor an edge, and so fit in any box. @param {Settings} settings */
export const ignoresRoom = ({ collisions, edges }) => collisions === 'none' && edges === 'wrap';

export class Room {
  /** What the world was last given: nothing, until a hidden host is shown. @type {Size | undefined} */
  size;
  /** The last size that was not taken, since it left a container no room. @type {Size | undefined} */
  #refused;
  #world;
  #population;
  #isDrawing;

  /** @param {World} world @param {Population} population @param {boolean} isDrawing A drawing's content does not stretch. */
  constructor(world, population, isDrawing) {
    this.#world = world;
    this.#population = population;
    this.#isDrawing = isDrawing;
  }

  /** Returns the size that the world should have, if it has another now. @param {Size} host @param {Settings} settings */
  wantedSize(host, settings) {
    // A host that folds shut would press the circles into a line, so the world keeps room for the largest.
    const least =
      this.#isDrawing || ignoresRoom(settings) ? 0 : Math.min(ROOM_IN_RADII * settings.radius[1], MOST_ROOM);
    /** A side of 0 has not been laid out yet, and stays 0. @param {number} side */
    const roomy = (side) => (side === 0 ? 0 : Math.max(side, least));
    const { width = roomy(host.width), height = roomy(host.height) } = settings;
    const last = this.#refused ?? this.size;
    const isSame = width === last?.width && height === last.height;
    return width && height && !isSame ? { width, height } : undefined;
  }

  /** @param {Size} size @param {Settings} settings @param {number} tolerance An overlap up to this many px is left alone. */
  resize(size, settings, tolerance) {
    const world = this.#world;
    const before = this.size;
    this.size = size;
    this.#refused = undefined;
    if (!before) return world.configure(size);

    const contents = handleOf(world).contents();
    const places = contents.size ? Array.from(world.ids, (id, row) => ({ id, x: world.x[row], y: world.y[row] })) : [];
    world.configure(size);
    // A container does not stretch, so what is in it must not either.
    const contained = new Set([...contents.values()].flatMap((balls) => [...balls]));
    if (!this.#isDrawing) this.#population.stretch(size.width / before.width, size.height / before.height, contained);
    if (!contents.size) return;
    handleOf(world).separate(tolerance, []);
    if (refill(world, contents) || (settings.width && settings.height) || this.#isDrawing) return;

    // The new edges leave a container too little room, so the world keeps its size, and is scaled to fit.
    this.size = before;
    this.#refused = size;
    world.configure(before);
    for (const { id, ...place } of places) world.set(id, place);
  }

  /** Takes the size of a world that has been restored. */
  restore() {
    const { width, height } = this.#world.options;
    this.size &&= { width, height };
    this.#refused = undefined;
  }
}

/** Reads the events of a world's last step. A crowd has thousands, so each field is read directly. */
import { DOUBLE, UINT32 } from './c-types.js';
import { EVENT, EVENT_TYPE, EVENTS } from './structs.js';
import { core, read, scratch, succeed } from './wasm.js';

/** @import { HitEvent, SensorEvent } from './types.js' */

const OFFSETS = Object.fromEntries(EVENT.fields.map(({ name, offset }) => [name, offset]));

/** @param {number} address @returns {HitEvent | SensorEvent} */
function eventAt(address) {
  const type = read(EVENT_TYPE, address + OFFSETS.type);
  const a = read(UINT32, address + OFFSETS.a);
  const b = read(UINT32, address + OFFSETS.b);
  const time = read(DOUBLE, address + OFFSETS.time);
  if (type !== 'hit') return { type, a, b, time };
  return {
    type,
    a,
    b: b || null,
    time,
    x: read(DOUBLE, address + OFFSETS.x),
    y: read(DOUBLE, address + OFFSETS.y),
    nx: read(DOUBLE, address + OFFSETS.nx),
    ny: read(DOUBLE, address + OFFSETS.ny),
    impulse: read(DOUBLE, address + OFFSETS.impulse),
  };
}

/** @param {number} address */
const isHit = (address) => read(EVENT_TYPE, address + OFFSETS.type) === 'hit';

/** It is valid until the next call on the world. */
export class EventLog {
  #first;
  #end;

  /** @param {number} world Its address. @param {string} call */
  constructor(world, call) {
    succeed(core().carom_world_events(world, scratch.result), call);
    const { count, events } = read(EVENTS);
    this.#first = events;
    this.#end = events + count * EVENT.size;
  }

  list(withHits = true) {
    const events = [];
    for (let address = this.#first; address < this.#end; address += EVENT.size) {
      if (withHits || !isHit(address)) events.push(eventAt(address));
    }
    return events;
  }

  /** Whether a ball has hit a body or, if edges count, anything. @param {boolean} edgesCount */
  hasHit(edgesCount) {
    for (let address = this.#first; address < this.#end; address += EVENT.size) {
      if (isHit(address) && (edgesCount || read(UINT32, address + OFFSETS.b))) return true;
    }
    return false;
  }
}

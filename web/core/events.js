/** Reads the events of a world's last step. A crowd has thousands, so each field is read directly. */
import { DOUBLE, UINT32 } from './c-types.js';
import { EVENT, EVENT_TYPE, EVENTS } from './structs.js';
import { core, read, scratch, succeed } from './wasm.js';

/** @import { HitEvent, SensorEvent } from './types.js' */

const OFFSETS = Object.fromEntries(EVENT.fields.map(({ name, offset }) => [name, offset]));

/** @param {number} world @param {string} call */
function findEvents(world, call) {
  succeed(core().carom_world_events(world, scratch.result), call);
  const { count, events } = read(EVENTS);
  return { first: events, end: events + count * EVENT.size };
}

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

/** @param {number} world Its address. @param {string} call */
export function readEvents(world, call, withHits = true) {
  const { first, end } = findEvents(world, call);
  const events = [];
  for (let address = first; address < end; address += EVENT.size) {
    if (withHits || !isHit(address)) events.push(eventAt(address));
  }
  return events;
}

/** Whether a ball has hit a body or, if edges count, anything. @param {number} world @param {boolean} edgesCount */
export function hasHit(world, edgesCount) {
  const { first, end } = findEvents(world, 'Scene');
  for (let address = first; address < end; address += EVENT.size) {
    if (isHit(address) && (edgesCount || read(UINT32, address + OFFSETS.b))) return true;
  }
  return false;
}

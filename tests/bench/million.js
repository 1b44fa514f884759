/** Prints the ms a step, and the bytes of wasm memory a circle, for a million circles. */
import * as carom from '../../dist/carom.js';
import { gas } from '../support/scenes.js';
import { caromEngine } from './engines/carom.js';
import { takeTurns } from './timing.js';

const { world, step } = caromEngine(carom)(gas(1e6));
const { ms } = takeTurns({ ms: step }, { warmUp: 20, turns: 3, calls: 5 });
console.log(JSON.stringify({ ms, bytes: world.x.buffer.byteLength / world.count }));

/** Prints the ms that the first calls take. They decode and compile the wasm. */
import { World } from '../../dist/carom.js';

const start = performance.now();
const world = new World();
world.spawn({ count: 80, radius: 3, speed: 60 });
world.step(1 / 60);
console.log(performance.now() - start);

/** Prints the ms that the first call takes. */
import { World } from '../../dist/carom.js';

const start = performance.now();
new World().dispose();
console.log(performance.now() - start);

/** The `carom/particles` entry. It needs no DOM and no wasm, and importing it has no side effect. */
export { fromParticles } from './particles/convert.js';

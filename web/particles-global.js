/** The classic script that takes the place of particles.js. It has the same two globals. */
import { particlesJS } from './particles-script/particles-js.js';

Object.assign(globalThis, { particlesJS, pJSDom: [] });

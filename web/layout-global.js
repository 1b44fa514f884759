/** The classic script of the layouts. It adds them to `Carom`, whether it comes before Carom's own script or after. */
import { pack, separate, swarm } from './layout.js';

const scope = /** @type {{ Carom?: object }} */ (globalThis);
scope.Carom = { pack, separate, swarm, ...scope.Carom };

/** The classic script: the element, and the exports as `Carom`. A second copy leaves the first in place. */
import { contains, intersections, Outline, overlaps, relate, Scene, World } from './carom.js';
import './element.js';

const scope = /** @type {{ Carom?: { World?: unknown } }} */ (globalThis);
if (!scope.Carom?.World) {
  Object.assign(scope, { Carom: { contains, intersections, Outline, overlaps, relate, Scene, World } });
}

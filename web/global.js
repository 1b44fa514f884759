/** The classic script: the element, and the exports as `Carom`. A second copy leaves the first in place. */
import { contains, intersections, Outline, overlaps, relate, Scene, World } from './carom.js';
import './element.js';

const scope = /** @type {{ Carom?: { World?: unknown } }} */ (globalThis);
if (!scope.Carom?.World) {
  // The layouts' script may have come first.
  Object.assign(scope, { Carom: { ...scope.Carom, contains, intersections, Outline, overlaps, relate, Scene, World } });
}

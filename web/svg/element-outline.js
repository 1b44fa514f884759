/** Reads the outline of an SVG element. */
import { clipOf, groupsAround } from './clips.js';
import { commandsOf, cornersOf } from './commands.js';
import { matrixToRoot } from './matrices.js';
import { boundsOf, describe, readParts } from './parts.js';

/** @import { Part } from './parts.js' */

/**
 * @param {SVGGraphicsElement} element
 * @param {DOMMatrix} fromRoot From the user units of its outermost <svg> to those of the outline.
 * @param {(part: Part) => Parameters<typeof commandsOf>[1]} paintOf
 * @param {boolean} [forgives] Whether a part that is broken is left out with a warning, and not refused.
 */
export function readOutline(element, fromRoot, paintOf, forgives = false) {
  /** @param {Element} node */
  const matrixOf = (node) => fromRoot.multiply(matrixToRoot(node));
  const { parts, warnings, visited } = readParts(element, matrixOf(element));
  const commands = parts.flatMap((part) => {
    try {
      return commandsOf(part, paintOf(part));
    } catch (error) {
      if (!forgives) throw error;
      warnings.add(`${describe(part.element)} is left out: ${/** @type {Error} */ (error).message}`);
      return [];
    }
  });

  /** @type {ReturnType<typeof boundsOf> | undefined} */
  let bounds;
  const box = () => {
    bounds ??= boundsOf(parts.flatMap(cornersOf));
    return bounds;
  };
  const clips = [
    ...groupsAround(element).map((group) => clipOf(group, () => matrixOf(group), box)),
    ...visited.map((node) => clipOf(node.element, () => node.matrix, box)),
  ];
  const clip = clips.find(Boolean);
  if (clip) warnings.add(`${clip} is not applied, so the outline includes what that hides`);
  return { commands, warnings };
}

/** Reads the outline of an SVG element. */

import { describeHidingClip } from './clips.js';
import { commandsOf, cornersOf } from './commands.js';
import { matrixToRoot } from './matrices.js';
import { boundsOf, readParts } from './parts.js';
import { describe, groupsAround } from './tree.js';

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

  /** @param {Part[]} some */
  const boxAround = (some) => boundsOf(some.flatMap(cornersOf));
  const clips = [
    ...groupsAround(element).map((group) =>
      describeHidingClip(
        group,
        () => matrixOf(group),
        () => boxAround(parts),
      ),
    ),
    ...visited.map((visit) =>
      describeHidingClip(
        visit.element,
        () => visit.matrix,
        () => boxAround(parts.slice(visit.start, visit.end)),
      ),
    ),
  ];
  const clip = clips.find(Boolean);
  if (clip) warnings.add(`${clip} is not applied, so the outline includes what that hides`);
  return { commands, warnings };
}

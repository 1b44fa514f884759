/** Finds the circle that stands for an element: its largest round shape or, if it has none, one from its box. */

import { clipPartsOf, describeHidingClip } from '../../svg/clips.js';
import { cornersOf } from '../../svg/commands.js';
import { styledLength } from '../../svg/lengths.js';
import { determinant, greatestScale } from '../../svg/matrices.js';
import { inheritedStyle } from '../../svg/paint.js';
import { boundsOf, readParts } from '../../svg/parts.js';
import { isInDrawing } from '../../svg/tree.js';
import { roundedBoxOf } from './css-box.js';

/** @import { Box, Circle, Point } from '../../core/types.js' */
/** @import { Part } from '../../svg/parts.js' */
/** @import { Survey } from './survey.js' */

/** A round shape strays from the ellipse in its bounds by at most this share of the radius. */
const ROUNDNESS = 0.06;
/** It has a corner near that ellipse in each of this many sectors. */
const SECTORS = 12;
/** It is at most this many times as long as it is wide. */
const MAX_OVALNESS = 2;
/**
 * A round shape is only a detail if it spans less than this share of the shorter side of what is painted with it. The
 * share is higher in a CSS box, since a tile's icon often fills most of it.
 */
const DRAWN_DETAIL = 0.5;
const BOXED_DETAIL = 0.8;

/** Whether points follow the ellipse in their bounds. Those of a hole do not matter. @param {Point[]} points @param {Box} bounds */
function followsEllipse(points, { x, y, width, height }) {
  const sectors = new Set();
  for (const point of points) {
    const [u, v] = [(2 * (point.x - x)) / width - 1, (2 * (point.y - y)) / height - 1];
    const radius = Math.hypot(u, v);
    if (radius > 1 + ROUNDNESS) return false;
    if (radius >= 1 - ROUNDNESS) sectors.add(Math.floor((Math.atan2(v, u) / (2 * Math.PI) + 1) * SECTORS) % SECTORS);
  }
  return sectors.size === SECTORS;
}

/** In the part's own units. @param {Part} part @param {Survey} survey */
function measurePart({ data, element }, survey) {
  if (element.localName === 'circle') {
    const [x, y, r] = ['cx', 'cy', 'r'].map((name) => styledLength(element, name));
    return { bounds: { x: x - r, y: y - r, width: 2 * r, height: 2 * r }, isRound: true };
  }
  let measures = survey.paths.get(data);
  if (!measures) {
    const corners = cornersOf({ data, matrix: new DOMMatrix() });
    const bounds = boundsOf(corners);
    measures = { bounds, isRound: followsEllipse(corners, bounds) };
    survey.paths.set(data, measures);
  }
  return measures;
}

/** The circle around the ellipse in a box, once that is transformed. @param {Box} box @param {DOMMatrix} matrix */
function circleOfBox({ x, y, width, height }, matrix) {
  const fromUnitCircle = matrix.translate(x + width / 2, y + height / 2).scale(width / 2, height / 2);
  const r = greatestScale(fromUnitCircle);
  const isOval = MAX_OVALNESS * Math.abs(determinant(fromUnitCircle)) < r * r;
  return { x: fromUnitCircle.e, y: fromUnitCircle.f, r, isOval };
}

/** @param {Circle[]} circles @param {number} leastWidth */
function largestOf(circles, leastWidth) {
  const largest = circles.reduce((best, circle) => (circle.r > best.r ? circle : best), { x: 0, y: 0, r: 0 });
  return largest.r > 0 && 2 * largest.r >= leastWidth ? largest : undefined;
}

/** @typedef {Part & ReturnType<typeof measurePart>} Piece */

/** @param {Piece[]} pieces */
function boxAround(pieces) {
  const corners = pieces.flatMap(({ bounds: { x, y, width, height }, matrix }) =>
    [x, x + width].flatMap((across) => [y, y + height].map((down) => matrix.transformPoint({ x: across, y: down }))),
  );
  return boundsOf(corners);
}

/** @param {Box} box */
const areaOf = ({ width, height }) => width * height;

/** What an element shows, in its own units. A clip that crops its content, as an avatar's does, stands for it. @param {SVGGraphicsElement} element @param {Survey} survey */
function piecesOf(element, survey) {
  const { parts, warnings, visited } = readParts(element, new DOMMatrix());
  for (const warning of warnings) survey.warnings.add(warning);
  /** @param {Part} part @returns {Piece[]} */
  const measure = (part) =>
    [{ ...part, ...measurePart(part, survey) }].filter(({ bounds }) => bounds.width || bounds.height);
  const shown = ['visible', getComputedStyle(element).visibility];
  const pieces = parts.map((part) => (shown.includes(inheritedStyle(part, 'visibility')) ? measure(part) : []));

  for (const { element: node, matrix, start, end } of visited.reverse()) {
    const content = () => boxAround(pieces.slice(start, end).flat());
    // A lone circle is its own ball, however it is cropped.
    const clip = start < end && element.localName !== 'circle' && describeHidingClip(node, () => matrix, content);
    if (!clip) continue;
    const crop = clipPartsOf(node, matrix).flatMap(measure);
    if (!crop.length) survey.warnings.add(`${clip} is not applied, so the ball includes what that hides`);
    else if (areaOf(boxAround(crop)) <= (1 + ROUNDNESS) * areaOf(content())) {
      pieces.fill([], start, end);
      pieces[start] = crop;
    }
  }
  return pieces.flat();
}

/** @param {SVGGraphicsElement} element @param {Survey} survey @returns {{ round?: Circle, boxed?: Circle }} */
function readDrawing(element, survey) {
  const toWorld = survey.userToWorld(element);
  if (!toWorld) return {};
  const pieces = piecesOf(element, survey);
  const painted = boxAround(pieces.filter(({ kind }) => kind !== 'text'));
  const rounds = pieces
    .filter(({ isRound }) => isRound)
    .map(({ bounds, matrix }) => circleOfBox(bounds, toWorld.multiply(matrix)));
  const paintedSide = Math.min(painted.width, painted.height) * greatestScale(toWorld);
  return {
    round: largestOf(
      rounds.filter(({ isOval }) => !isOval),
      DRAWN_DETAIL * paintedSide,
    ),
    boxed: circleOfBox(boxAround(pieces), toWorld),
  };
}

/** @param {Element} element */
function paintsItsBox(element) {
  const { backgroundColor, backgroundImage, borderTopWidth } = getComputedStyle(element);
  const hasBackground = backgroundImage !== 'none' || backgroundColor !== 'rgba(0, 0, 0, 0)';
  return hasBackground || parseFloat(borderTopWidth) > 0 || element.matches('img,canvas,video');
}

/** @param {Element} element @param {Survey} survey */
function readBox(element, survey) {
  const toWorld = survey.boxToWorld(element);
  if (!toWorld) return undefined;
  const { box, corners } = roundedBoxOf(element);
  const circle = circleOfBox(box, toWorld);
  const hasRoundCorners = corners.every(([x, y]) => Math.min(x / box.width, y / box.height) >= 0.5 - ROUNDNESS);
  const side = paintsItsBox(element) ? Math.min(box.width, box.height) * greatestScale(toWorld) : 0;
  return { circle, side, isRound: hasRoundCorners && !circle.isOval };
}

/** @param {Element} element @param {Survey} survey @returns {{ round?: Circle, boxed?: Circle }} */
function readPage(element, survey) {
  const own = readBox(element, survey);
  if (!own || own.isRound) return { round: own?.circle, boxed: own?.circle };
  const rounds = [];
  let paintedSide = 0;
  for (const node of [element, ...element.querySelectorAll(':not(svg *)')]) {
    const box = node === element ? own : readBox(node, survey);
    if (!box) continue;
    paintedSide = Math.max(paintedSide, box.side);
    if (box.isRound) rounds.push(box.circle);
    const drawn = node.localName === 'svg' && readDrawing(/** @type {SVGSVGElement} */ (node), survey).round;
    if (drawn) rounds.push(drawn);
  }
  return { round: largestOf(rounds, BOXED_DETAIL * paintedSide), boxed: own.circle };
}

/**
 * The element's circles in the world, as it is drawn now. `boxed` has the centre and the longer side of its box.
 * @param {Element} element
 * @param {Survey} survey
 */
export const circlesOf = (element, survey) =>
  (isInDrawing(element) ? readDrawing : readPage)(/** @type {any} */ (element), survey);

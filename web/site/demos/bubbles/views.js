import { Outline } from 'carom';
import { pack, swarm } from 'carom/layout';
import { COAST } from './coast.js';
import { COUNTRIES, REGIONS } from './countries.js';

/**
 * @typedef {object} View
 * @property {import('carom').Circle[]} circles One for each country.
 * @property {{ x: number, y: number, text: string }[]} captions
 * @property {number[]} [guides] The x of each line of a scale.
 */

/** A bubble's area stands for its population. */
const RADII = COUNTRIES.map(({ people }) => Math.sqrt(people));

/** @returns {View} */
function outline() {
  const within = new Outline(COAST);
  const { circles } = pack(RADII, { within, gap: 1, effort: 0.3 });
  return { circles, captions: [] };
}

/** Packs each region by itself, in a cell of a grid. @returns {View} */
function clusters() {
  /** @type {View} */
  const view = { circles: [], captions: [] };
  for (const [cell, region] of REGIONS.entries()) {
    const members = [...COUNTRIES.keys()].filter(
      (i) => COUNTRIES[i].region === region,
    );
    const radii = members.map((i) => RADII[i] / 470);
    const { circles } = pack(radii, { gap: 1, effort: 0.1 });
    const left = 136 + 264 * (cell % 3);
    const top = cell < 3 ? 130 : 420;
    for (const [k, { x, y, r }] of circles.entries()) {
      view.circles[members[k]] = { x: left + x, y: top + y, r };
    }
    view.captions.push({ x: left, y: cell < 3 ? 262 : 580, text: region });
  }
  return view;
}

/** @returns {View} */
function beeswarm() {
  const xOf = (/** @type {number} */ years) => 30 + (years - 48) * 19.5;
  const points = COUNTRIES.map(({ years }, i) => ({
    x: xOf(years),
    r: RADII[i] / 470,
  }));
  const ticks = [50, 60, 70, 80];
  const { circles } = swarm(points, { gap: 1, height: 520 });
  return {
    circles: circles.map(({ x, y, r }) => ({ x, y: y + 275, r })),
    captions: [
      { x: 165, y: 40, text: 'Life expectancy' },
      ...ticks.map((years) => ({
        x: xOf(years),
        y: 580,
        text: `${years} years`,
      })),
    ],
    guides: ticks.map(xOf),
  };
}

/** @type {Record<string, () => View>} */
export const VIEWS = { outline, clusters, beeswarm };

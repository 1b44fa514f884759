/** Named sets of options. Their colours lean towards the page's text colour, so they show on light and dark pages. */

/** @import { SceneOptions } from './options.js' */

/** @typedef {'constellation' | 'snow' | 'bubbles' | 'fireflies' | 'ball-pit'} PresetName */

/** @param {string} color @param {number} percent How much of the text colour to mix in. */
const tint = (color, percent) => `color-mix(in srgb, ${color}, currentColor ${percent}%)`;

/** With `density`, this count is only a limit. It is enough for a 4K screen. @type {SceneOptions} */
const BACKGROUND = { count: 2000, links: 0, collisions: 'none' };

/** @type {Record<PresetName, SceneOptions>} */
export const PRESETS = {
  constellation: {
    ...BACKGROUND,
    density: 1.5,
    radius: [4, 12],
    speed: [4, 16],
    shapes: 'glow',
    colors: [tint('#6366f1', 35), tint('#0ea5e9', 30), tint('#6366f1', 65), tint('#f59e0b', 15)],
    twinkle: [0.1, 0.4],
    twinkleDepth: 0.5,
    links: 135,
    linkColor: tint('#6366f1', 35),
    linkOpacity: 0.55,
    pointer: ['link', 'grow'],
    reach: 180,
    growOpacity: 1,
    press: 'add',
    pressCount: 1,
  },
  snow: {
    ...BACKGROUND,
    density: 3,
    radius: [1.6, 4.8],
    speed: [3, 14],
    drift: { x: [4, 16], y: [28, 70] },
    shapes: ['circle 0.6x', 'circle', 'circle', 'glow 3x'],
    colors: [tint('#9ccbff', 22), tint('#c9e2ff', 26)],
    opacity: [0.45, 0.95],
    pointer: 'repel',
    reach: 80,
  },
  bubbles: {
    ...BACKGROUND,
    collisions: 'bounce',
    density: 0.65,
    radius: [6, 38],
    speed: [3, 10],
    drift: { y: [-46, -16] },
    shapes: 'bubble',
    colors: [tint('#22b8f0', 8), tint('#2dd4bf', 8), tint('#8b8cf8', 8)],
    opacity: [0.6, 1],
    pulse: [0.15, 0.35],
    pulseDepth: 0.08,
    pointer: 'repel',
    reach: 90,
    press: 'add',
    pressCount: 1,
  },
  fireflies: {
    ...BACKGROUND,
    edges: 'wrap',
    density: 0.9,
    radius: [13, 28],
    speed: [5, 24],
    shapes: 'glow',
    colors: [tint('#ffb020', 5), tint('#ffcf33', 5), tint('#ff9a2e', 5)],
    twinkle: [0.15, 0.45],
    twinkleDepth: 0.92,
    pulse: [0.1, 0.3],
    pulseDepth: 0.25,
    pointer: 'grow',
    reach: 170,
    growOpacity: 1,
    press: 'repel',
  },
  'ball-pit': {
    count: 600,
    density: 2,
    radius: [13, 27],
    speed: [0, 120],
    colors: ['#f2545b', '#ffb627', '#2ec4a6', '#3d8bfd', '#9b7bf7'],
    links: 0,
    gravity: { y: 1100 },
    restitution: 0.5,
    friction: 0.25,
    // A finger that drags a ball cannot scroll, and the pile lies just where a thumb starts.
    pointer: 'repel',
    reach: 170,
    press: 'add',
    pressCount: 1,
  },
};

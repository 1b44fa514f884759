/** Named sets of options. Their colours lean towards the page's text colour, so they show on light and dark pages. */

/** @import { SceneOptions } from './options.js' */

/** @typedef {'constellation' | 'snow' | 'bubbles' | 'fireflies' | 'ball-pit'} PresetName */

/** @param {string} color @param {number} percent How much of the text colour to mix in. */
const tint = (color, percent) => `color-mix(in srgb, ${color}, currentColor ${percent}%)`;

/** With `density`, this count is only a limit. It is enough for a 4K screen. @type {SceneOptions} */
const BACKGROUND = { count: 2000, links: 0, edges: 'wrap', collisions: 'none' };

/** @type {Record<PresetName, SceneOptions>} */
export const PRESETS = {
  constellation: {
    ...BACKGROUND,
    edges: 'bounce',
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
    pressCount: 3,
  },
  snow: {
    ...BACKGROUND,
    density: 4.2,
    radius: [1.3, 3.8],
    speed: [3, 14],
    drift: { x: [4, 16], y: [28, 70] },
    shapes: ['circle 0.55x', 'circle 0.7x', 'circle', 'circle', 'glow 3x'],
    colors: [tint('#b4dcff', 22), tint('#cfe8ff', 28)],
    opacity: [0.5, 1],
    pointer: 'repel',
    reach: 80,
  },
  bubbles: {
    ...BACKGROUND,
    density: 0.7,
    radius: [6, 38],
    speed: [3, 10],
    drift: { y: [-46, -16] },
    shapes: 'bubble',
    colors: [tint('#22b8f0', 8), tint('#2dd4bf', 8), tint('#8b8cf8', 8)],
    opacity: [0.55, 1],
    pulse: [0.15, 0.35],
    pulseDepth: 0.08,
    pointer: 'repel',
    reach: 90,
    press: 'add',
    pressCount: 3,
  },
  fireflies: {
    ...BACKGROUND,
    density: 1.3,
    radius: [9, 26],
    speed: [5, 24],
    shapes: 'glow',
    colors: [tint('#ffb300', 12), tint('#ffd21f', 16), tint('#b5e021', 16)],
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
    pointer: 'drag',
    press: 'add',
    pressCount: 1,
  },
};

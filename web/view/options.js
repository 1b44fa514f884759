/** A scene's options. Each is declared once, with its check, its default and its attribute form; its type follows. */
import * as check from '../core/check.js';
import { MOST_ADDED, MOST_FADING_OPACITY, MOST_SWING_RATE, PRESS_DURATIONS } from '../core/scene-limits.js';
import { bodyCount, WORLD_CHECKS, WORLD_DEFAULTS } from '../core/world-fields.js';
import {
  flag,
  named,
  pairs,
  plain,
  quotient,
  rates,
  vector,
  vectorOfRanges,
  verbatim,
  words,
} from './attribute-forms.js';
import { color, colors } from './colors.js';
import { selector } from './elements/roles.js';
import { HOVER_MODES, PRESS_MODES } from './modes.js';
import { PRESETS } from './presets.js';
import { RENDERERS } from './renderers/renderers.js';
import { shapes, shapesText } from './shape-text.js';

/** @import { Range, WorldOptions } from '../core/types.js' */
/** @import { World } from '../core/world.js' */
/** @import { Form } from './attribute-forms.js' */
/** @import { PresetName } from './presets.js' */
/** @import { Frame, Size, Step } from './types.js' */

/**
 * @template Value
 * @typedef {object} Option
 * @property {(value: any, name: string, warn?: (message: string) => void) => Value | null} check
 * @property {Value} initial The default.
 * @property {Form | null} form Null if it has no attribute.
 * @property {(list: any) => string} [write] It gives the attribute's text for a list or an object, if the usual way
 *   would not do.
 */

/**
 * @template Value
 * @param {Option<Value>['check']} rule
 * @param {NoInfer<Value>} initial
 * @param {Form | null} [form]
 * @returns {Option<Value>}
 */
const option = (rule, initial, form = plain) => ({ check: rule, initial, form });

/**
 * An option with no default.
 * @template Value
 * @param {check.Check<Value>} rule
 * @param {Form | null} [form]
 * @returns {Option<Value | undefined>}
 */
const optional = (rule, form = plain) => ({ check: rule, initial: undefined, form });

/** @type {check.Check<any>} */
const callable = (value, name) =>
  typeof value === 'function' ? value : check.refuse(TypeError, name, 'a function', value);

/** @type {check.Check<number>} */
const frameRate = (value, name) => (value === Infinity ? value : check.number(1, 1000)(value, name));

/**
 * An option that is 'none', one of some modes, or a list of them.
 * @template {string} const Mode
 * @param {readonly Mode[]} allowed
 * @returns {Option<'none' | Mode | readonly ('none' | Mode)[]>}
 */
function modes(allowed) {
  const mode = check.oneOf(/** @type {const} */ (['none', ...allowed]));
  return {
    check: (value, name) => (Array.isArray(value) ? value.map((item) => mode(item, name)) : mode(value, name)),
    initial: 'none',
    form: words,
    write: (list) => [list].flat().join(', ') || 'none',
  };
}

const swingRate = check.range(check.number(0, MOST_SWING_RATE));
const fadingOpacity = check.number(0, MOST_FADING_OPACITY);

const driftPart = check.range(check.signed);

/** @type {check.Check<Record<'x' | 'y', [number, number]>>} */
function drift(value, name) {
  const { x = [0, 0], y = [0, 0] } = check.options({ x: driftPart, y: driftPart }, check.object(value, name), name);
  return { x, y };
}

/** A pointer's strength is a multiple of its reach, and must stay in range. */
const distance = check.number(0, 1e6);

/** @type {check.Check<number | { repel?: number, attract?: number, link?: number, grow?: number }>} */
const reach = (value, name) =>
  typeof value === 'object' && !Array.isArray(value)
    ? check.options({ repel: distance, attract: distance, link: distance, grow: distance }, value, name)
    : distance(value, name);

const PRESET_NAMES = /** @type {PresetName[]} */ (Object.keys(PRESETS));

const VIEW_OPTIONS = Object.freeze({
  /** A named set of options, under those that are given. */
  preset: optional(check.oneOf(PRESET_NAMES), words),
  /** The number of circles. With `density`, the most there may be. */
  count: optional(bodyCount),
  /** Circles to each 100 by 100 px. With neither this nor `count`, it is 1.5, up to 200 circles. */
  density: optional(check.length),
  radius: option(check.range(check.positive), [2, 5]),
  /** In px/s. */
  speed: option(check.range(check.length), [15, 45]),
  /** A velocity in px/s, on top of `speed`. With it, `edges` is 'wrap' by default. */
  drift: option(drift, { x: [0, 0], y: [0, 0] }, vectorOfRanges),
  /** In radians a second, clockwise. It shows in shapes and images. */
  spin: option(check.range(check.signed), [0, 0]),
  /** Any CSS colours. */
  colors: option(colors, ['#3b82f6', '#14b8a6', '#f59e0b', '#ec4899'], verbatim),
  /** Names, numbers of sides, or addresses of images. A scale may follow each, as in 'star 2x'. */
  shapes: { ...option(shapes, ['circle'], verbatim), write: shapesText },
  /** The colour of each circle's rim. */
  stroke: optional(color, verbatim),
  strokeWidth: option(check.length, 1),
  /** Of each circle's fill or image. */
  opacity: option(check.range(check.fraction), [1, 1]),
  /** How many times a second each circle fades and returns. */
  twinkle: option(swingRate, [0, 0], rates),
  /** The share of its opacity that a circle loses in a twinkle. */
  twinkleDepth: option(check.fraction, 0.8),
  /** How many times a second each circle is drawn smaller and returns. */
  pulse: option(swingRate, [0, 0], rates),
  /** The share of its radius that a circle loses in a pulse. */
  pulseDepth: option(check.fraction, 0.4),
  /** Lines join centres that are at most this far apart. 0 for none. */
  links: option(check.length, 120),
  linkColor: option(color, 'currentColor', verbatim),
  linkWidth: option(check.length, 1),
  /** Of the shortest links. It is 0.6 by default, or 1 if they do not fade. */
  linkOpacity: optional(fadingOpacity),
  /** Whether longer links are fainter. */
  linkFade: option(check.boolean, true, flag),
  /** A CSS selector for the descendants of the host that are balls. With it, only those move. */
  balls: optional(selector, verbatim),
  /** A CSS selector for the descendants of the host that are obstacles. */
  obstacles: optional(selector, verbatim),
  /** What the pointer does. */
  pointer: modes([...HOVER_MODES, 'drag']),
  /** How far the pointer and its presses act, in px: one distance, or one for each mode. */
  reach: optional(reach, named),
  /** Of the pointer's shortest links. By default it is that of the others. */
  pointerLinkOpacity: optional(fadingOpacity),
  /** The radius that a fully grown circle is drawn at, before any scale. By default it is 2.5 times its own. */
  growRadius: optional(check.length),
  /** The opacity of a circle that is fully grown. By default it keeps its own. */
  growOpacity: optional(fadingOpacity),
  /** What a click or a tap does. */
  press: modes(PRESS_MODES),
  /** How many circles a press adds or removes. */
  pressCount: option(check.number(0, MOST_ADDED, true), 4),
  /** For how many seconds a press repels or grows circles. */
  pressDuration: option(check.number(PRESS_DURATIONS.least, PRESS_DURATIONS.most), 0.4),
  renderer: option(check.oneOf(/** @type {(keyof typeof RENDERERS)[]} */ (Object.keys(RENDERERS))), 'svg'),
  /** Whether hits are dispatched as events. A crowd is much cheaper without. */
  hitEvents: option(check.boolean, true, flag),
  /** Draws less often, at the same speed. */
  maxFps: option(frameRate, Infinity),
  /** What to do for a visitor who prefers reduced motion. */
  reducedMotion: option(check.oneOf(/** @type {const} */ (['pause', 'play'])), 'pause'),
  /** A fixed step in seconds, which gives the same motion on every screen. Without it, each frame is one step. */
  step: optional(check.number(0.001, 1), quotient),
  /** Called before each step. */
  onStep: optional(/** @type {check.Check<(step: Step) => void>} */ (callable), null),
  /** Called after each frame is drawn. */
  onFrame: optional(/** @type {check.Check<(frame: Frame) => void>} */ (callable), null),
});

/** The world declares its own options. These are the ones whose attributes are not plain. @type {Record<string, Form>} */
const WORLD_FORMS = { edges: pairs, gravity: vector, sleep: flag };
/** Unless it is given a size, a scene takes its host's. @type {Record<string, unknown>} */
const WORLD_INITIALS = { ...WORLD_DEFAULTS, width: undefined, height: undefined };

/** @type {Record<string, Option<unknown>>} */
export const OPTIONS = {
  ...Object.fromEntries(
    Object.entries(WORLD_CHECKS).map(([name, rule]) => [
      name,
      { check: rule, initial: WORLD_INITIALS[name], form: WORLD_FORMS[name] ?? plain },
    ]),
  ),
  ...VIEW_OPTIONS,
};

/**
 * The options as a scene keeps them.
 * @typedef {{ -readonly [Name in keyof typeof VIEW_OPTIONS]: typeof VIEW_OPTIONS[Name]['initial'] }} ViewSettings
 * @typedef {Omit<World['options'], keyof Size> & Partial<Size> & ViewSettings} Settings
 */

/**
 * What a script may give for a setting. One number stands for a range, and one string for a list.
 * @template Value
 * @typedef {Value extends [number, number] ? Range : Value extends string[] ? string | readonly string[] : Value} Given
 */

/**
 * The options that a script may give in more forms than that.
 * @typedef {string | number | HTMLImageElement} GivenShape
 * @typedef {{ shapes: GivenShape | readonly GivenShape[], drift: { x?: Range, y?: Range } }} LooseOptions
 */

/**
 * Null puts back an option's default. Without `width` and `height`, the world follows the host's size.
 * @typedef {{ [Name in keyof WorldOptions]?: WorldOptions[Name] | null } &
 *   { [Name in keyof ViewSettings]?:
 *     (Name extends keyof LooseOptions ? LooseOptions[Name] : Given<ViewSettings[Name]>) | null }} SceneOptions
 */

/** @typedef {{ [Name in keyof Settings]?: Settings[Name] | null }} GivenOptions They have been checked. */

/** @template Result @param {(declared: Option<unknown>) => Result} pick */
const mapOptions = (pick) => Object.fromEntries(Object.entries(OPTIONS).map(([name, one]) => [name, pick(one)]));

export const DEFAULTS = /** @type {Settings} */ (mapOptions(({ initial }) => initial));

const CHECKS = mapOptions((declared) => check.orNull(declared.check));

/** @param {SceneOptions} options @param {string} call */
export const readOptions = (options, call) => /** @type {GivenOptions} */ (check.options(CHECKS, options, call));

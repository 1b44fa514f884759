/** A scene's options. Each is declared once, with its check, its default and its attribute form; its type follows. */
import * as check from '../core/check.js';
import { bodyCount, WORLD_CHECKS, WORLD_DEFAULTS } from '../core/world-fields.js';
import { flag, pairs, plain, quotient, vector, verbatim } from './attribute-forms.js';
import { color, colors } from './colors.js';
import { selector } from './elements/roles.js';
import { RENDERERS } from './renderers/renderers.js';

/** @import { Range, WorldOptions } from '../core/types.js' */
/** @import { World } from '../core/world.js' */
/** @import { Form } from './attribute-forms.js' */
/** @import { Frame, Size, Step } from './types.js' */

/**
 * @template Value
 * @typedef {object} Option
 * @property {(value: any, name: string, warn?: (message: string) => void) => Value | null} check
 * @property {Value} initial The default.
 * @property {Form | null} form Null if it has no attribute.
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

const VIEW_OPTIONS = Object.freeze({
  /** The number of circles. With `density`, the most there may be. */
  count: optional(bodyCount),
  /** Circles to each 100 by 100 px. With neither this nor `count`, it is 1.5, up to 200 circles. */
  density: optional(check.length),
  radius: option(check.range(check.positive), [2, 5]),
  /** In px/s. */
  speed: option(check.range(check.length), [15, 45]),
  /** Any CSS colours. */
  colors: option(colors, ['#3b82f6', '#14b8a6', '#f59e0b', '#ec4899'], verbatim),
  /** Lines join centres that are at most this far apart. 0 for none. */
  links: option(check.length, 120),
  linkColor: option(color, 'currentColor', verbatim),
  linkWidth: option(check.length, 1),
  /** Whether longer links are fainter. */
  linkFade: option(check.boolean, true, flag),
  /** A CSS selector for the descendants of the host that are balls. With it, only those move. */
  balls: optional(selector, verbatim),
  /** A CSS selector for the descendants of the host that are obstacles. */
  obstacles: optional(selector, verbatim),
  pointer: option(check.oneOf(/** @type {const} */ (['none', 'repel', 'attract', 'link', 'drag'])), 'none'),
  renderer: option(check.oneOf(/** @type {(keyof typeof RENDERERS)[]} */ (Object.keys(RENDERERS))), 'svg'),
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
 * Null puts back an option's default. Without `width` and `height`, the world follows the host's size.
 * @typedef {{ [Name in keyof WorldOptions]?: WorldOptions[Name] | null } &
 *   { [Name in keyof ViewSettings]?: Given<ViewSettings[Name]> | null }} SceneOptions
 */

/** @template Result @param {(declared: Option<unknown>) => Result} pick */
const mapOptions = (pick) => Object.fromEntries(Object.entries(OPTIONS).map(([name, one]) => [name, pick(one)]));

export const DEFAULTS = /** @type {Settings} */ (mapOptions(({ initial }) => initial));

const CHECKS = mapOptions((declared) => check.orNull(declared.check));

/**
 * The settings that the options change, with each null as its default, and which of them are not null.
 * @param {SceneOptions} options
 * @param {string} call
 * @returns {{ settings: Partial<Settings>, isSet: Partial<Record<keyof Settings, boolean>> }}
 */
export function readOptions(options, call) {
  const given = Object.entries(check.options(CHECKS, options, call));
  return {
    settings: Object.fromEntries(given.map(([name, value]) => [name, value ?? OPTIONS[name].initial])),
    isSet: Object.fromEntries(given.map(([name, value]) => [name, value !== null])),
  };
}

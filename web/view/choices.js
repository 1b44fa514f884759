/** Works out a scene's settings in layers: the options that were given, over those of the preset, over the defaults. */
import { DEFAULTS, readOptions } from './options.js';
import { PRESETS } from './presets.js';
import { isDrifting } from './simulation/pace.js';

/** @import { GivenOptions, SceneOptions, Settings } from './options.js' */

export class Choices {
  /** @type {GivenOptions} */
  #given = {};
  /** @type {GivenOptions} */
  #preset = {};

  /**
   * The value that an option or the preset gives, if either does.
   * @template {keyof Settings} Name
   * @param {Name} name
   */
  chosen(name) {
    const given = this.#given;
    // Under a preset's density, a count would be only a limit.
    const isOverruled = name === 'density' && typeof given.count === 'number';
    return given[name] ?? (isOverruled ? undefined : this.#preset[name]) ?? undefined;
  }

  /** @param {keyof Settings} name */
  #settingOf(name) {
    return this.chosen(name) ?? (name === 'edges' && this.#wrapsByDefault ? 'wrap' : DEFAULTS[name]);
  }

  /** What drifts out at one side is expected back at the other. What falls is expected to land. */
  get #wrapsByDefault() {
    const drift = this.chosen('drift');
    const gravity = this.chosen('gravity');
    return drift && isDrifting(drift) && !gravity?.x && !gravity?.y;
  }

  /**
   * Takes in options, and returns the settings that they name or affect. If one is bad, nothing changes.
   * @param {SceneOptions} options
   * @param {string} call
   * @returns {Partial<Settings>}
   */
  take(options, call) {
    const checked = readOptions(options, call);
    const names = /** @type {(keyof Settings)[]} */ (Object.keys(DEFAULTS));
    const before = names.map((name) => this.#settingOf(name));
    const { preset = this.#given.preset } = checked;
    if ((preset ?? null) === (this.#given.preset ?? null)) delete checked.preset;
    else this.#preset = preset ? readOptions(PRESETS[preset], call) : {};
    Object.assign(this.#given, checked);
    const changed = names.filter((name, i) => name in checked || this.#settingOf(name) !== before[i]);
    return Object.fromEntries(changed.map((name) => [name, this.#settingOf(name)]));
  }
}

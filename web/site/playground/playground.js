/** The playground: a form that sets the attributes of a live <carom-scene>, and shows the page that would make it. */
import { fromParticles } from 'carom/particles';
import { bindControls, showMessage } from '../kit/controls.js';
import { finderIn } from '../kit/find.js';
import { offerPlay } from '../kit/play.js';
import { saveSvg } from './save-svg.js';
import { showTag } from './show-tag.js';

const find = finderIn('#playground');
const element = /** @type {HTMLElementTagNameMap['carom-scene']} */ (find('carom-scene'));
const scene = /** @type {import('carom').Scene} */ (element.scene);

const form = /** @type {HTMLFormElement} */ (find('.controls'));
/** These two each replace all of the attributes. */
const [preset, config] = ['preset', 'config'].map((name) => /** @type {HTMLInputElement} */ (find(`[name=${name}]`)));
/** Each of these sets the attribute of its name. */
const fields = /** @type {HTMLInputElement[]} */ ([
  ...form.querySelectorAll('input:not([name=light]), select:not([name=preset])'),
]);

/** @param {HTMLInputElement} field */
const defaultOf = (field) => field.defaultValue ?? field.querySelector('[selected]')?.textContent ?? '';

/** The value that this script last saw or put in each control. Only a different one is the visitor's choice. */
const known = new Map([preset, config, ...fields].map((control) => [control, defaultOf(control)]));

/** The element's complaint about the attribute that was set last. */
let problem = '';

element.addEventListener('carom-error', (event) => {
  // The scene then keeps its last good value.
  event.preventDefault();
  problem = event.detail.message;
});

/** Throws the element's complaint, for the form to show at the field. @param {string} name @param {string} text */
function setAttribute(name, text) {
  const before = element.getAttribute(name);
  problem = '';
  Object.assign(element, { [name]: text.trim() || null });
  // Beside a density, a count would be only a limit.
  if (name === 'count') element.density = null;
  if (!problem) return;
  Object.assign(element, { [name]: before });
  throw new Error(problem);
}

/** @param {HTMLInputElement} control @param {string} value */
function fill(control, value) {
  const isMissing =
    control.localName === 'select' && ![...control.querySelectorAll('option')].some((option) => option.value === value);
  if (isMissing) control.append(new Option(value));
  control.value = value;
  known.set(control, control.value);
  showMessage(control, '');
}

/**
 * Gives the element these options and no others, or else the form's defaults, and shows them in the fields.
 * @param {object} [options]
 */
function startFrom(options = Object.fromEntries(fields.map((field) => [field.name, defaultOf(field) || null]))) {
  // With no circles in between, no half-applied set of options can crowd the scene.
  element.count = 0;
  for (const name of element.getAttributeNames())
    if (name !== 'class' && name !== 'count') element.removeAttribute(name);
  const { count = null, ...others } = /** @type {Record<string, unknown>} */ (options);
  Object.assign(element, others, { count });
  for (const field of fields)
    fill(field, field.type === 'range' ? field.defaultValue : (element.getAttribute(field.name) ?? ''));
}

/** @param {string} name */
function choosePreset(name) {
  fill(config, '');
  startFrom(name ? { preset: name } : undefined);
}

/** A config from an editor has numbers of 16 digits. @param {string} _key @param {unknown} value */
const shortened = (_key, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value);

/** @param {string} text */
function readConfig(text) {
  const { options, notes = [] } = text.trim() ? fromParticles(text) : { options: undefined };
  fill(preset, '');
  problem = '';
  startFrom(options && JSON.parse(JSON.stringify(options), shortened));
  if (options?.density) notes.push('With a density, the count in the tag is only a limit.');
  showMessage(config, [...notes, problem].filter(Boolean).join('\n'));
}

/** A slider cannot show a range, nor that it is not set. @param {HTMLInputElement} slider */
function showReading(slider) {
  const isInUse = element.getAttribute(slider.name) === slider.value;
  const text = isInUse ? (slider.dataset.format ?? '#').replace('#', slider.value) : 'as in the tag';
  slider.setAttribute('aria-valuetext', text);
  slider.previousElementSibling?.replaceChildren(text);
}

function showShortfall() {
  const { count } = scene.world;
  const isShort = !element.density && count < Number(element.count) && element.press !== 'remove';
  find('.shortfall').textContent = isShort ? `There is room for only ${count} of this size.` : '';
}

/** @param {HTMLInputElement} control @param {(text: string) => void} apply */
function handlerFor(control, apply) {
  return () => {
    if (control.value === known.get(control)) return;
    known.set(control, control.value);
    apply(control.value);
  };
}

form.addEventListener('applied', () => {
  for (const field of fields) if (field.type === 'range' && field.previousElementSibling) showReading(field);
  showTag(element, find('.source'));
  showShortfall();
});
// A browser may refill a field with bad text, which then needs a good value to fall back on.
for (const field of fields) setAttribute(field.name, defaultOf(field));
bindControls(form, {
  preset: handlerFor(preset, choosePreset),
  config: handlerFor(config, readConfig),
  ...Object.fromEntries(
    fields.map((field) => [field.name, handlerFor(field, (text) => setAttribute(field.name, text))]),
  ),
  light: (isOn) => element.classList.toggle('light', isOn),
  saveSvg: () => saveSvg(element, 'carom.svg'),
});
// A browser takes a control that lies under the pinned scene to be in view.
form.addEventListener('focusin', ({ target }) => {
  if (target instanceof Element && target.matches(':focus-visible')) target.scrollIntoView({ block: 'nearest' });
});
offerPlay(scene, form);
// The scene's own observer is older, so it has refitted the circles by the time that this one runs.
new ResizeObserver(showShortfall).observe(element);

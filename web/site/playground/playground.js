/** The playground: a form that sets the attributes of a live <carom-scene>, and shows the page that would make it. */
import { bindControls, showMessage } from '../kit/controls.js';
import { finderIn } from '../kit/find.js';
import { offerPlay } from '../kit/play.js';
import { saveSvg } from './save-svg.js';

const ATTRIBUTES = ['count', 'radius', 'speed', 'links', 'colors', 'pointer', 'edges', 'collisions', 'renderer'];

const find = finderIn('#playground');
const element = /** @type {HTMLElementTagNameMap['carom-scene']} */ (find('carom-scene'));
const scene = /** @type {import('carom').Scene} */ (element.scene);

/** Sets an attribute, or throws the element's own complaint and leaves it as it was. @param {string} name @param {string} value */
function setAttribute(name, value) {
  const before = element.getAttribute(name);
  let problem = '';
  /** @param {ElementEventMap['carom-error']} event */
  const refuse = (event) => {
    event.preventDefault();
    problem = event.detail.message;
  };
  element.addEventListener('carom-error', refuse);
  element.setAttribute(name, value);
  element.removeEventListener('carom-error', refuse);
  if (!problem) return;
  if (before === null) element.removeAttribute(name);
  else element.setAttribute(name, before);
  throw new Error(problem);
}

/** Writes the element's attributes into the source that is shown, which is also what is copied. */
function showSource() {
  const values = find('.source').querySelectorAll('.hljs-attr');
  for (const name of values) {
    if (!ATTRIBUTES.includes(`${name.textContent}`)) continue;
    const text = element.getAttribute(`${name.textContent}`) ?? '';
    name.nextElementSibling?.replaceChildren(`"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`);
  }
}

function showShortfall() {
  const { count } = scene.world;
  const note = count < Number(element.getAttribute('count')) ? `There is room for only ${count} of this size.` : '';
  showMessage(find('[name=count]'), note);
  if (find('[name=radius]').ariaInvalid !== 'true') showMessage(find('[name=radius]'), note);
}

const form = find('.controls');
form.addEventListener('applied', showSource);
form.addEventListener('applied', showShortfall);
bindControls(form, {
  ...Object.fromEntries(ATTRIBUTES.map((name) => [name, (/** @type {string} */ value) => setAttribute(name, value)])),
  saveSvg: () => saveSvg(element, 'carom.svg'),
});
offerPlay(scene, form);
// The scene's own observer is older, so it has refitted the circles by the time that this one runs.
new ResizeObserver(showShortfall).observe(element);

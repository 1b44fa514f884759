/** The playground: a form that sets the attributes of a live <carom-scene>, and shows the page that would make it. */
import { bindControls } from '../kit/controls.js';
import { finderIn } from '../kit/find.js';
import { offerPlay } from '../kit/play.js';
import { saveSvg } from './save-svg.js';

const find = finderIn('#playground');
const element = /** @type {HTMLElementTagNameMap['carom-scene']} */ (find('carom-scene'));
const scene = /** @type {import('carom').Scene} */ (element.scene);

const form = /** @type {HTMLFormElement} */ (find('.controls'));
const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('input, select')]);

/** The element's complaint about the attribute that was set last. */
let problem = '';

element.addEventListener('carom-error', (event) => {
  // The scene then keeps its last good value.
  event.preventDefault();
  problem = event.detail.message;
});

/** Writes a value into the source that is shown, which is also what is copied. @param {string} name @param {string} value */
function showInSource(name, value) {
  const label = [...find('.source').querySelectorAll('.hljs-attr')].find(({ textContent }) => textContent === name);
  label?.nextElementSibling?.replaceChildren(`"${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`);
}

/** Throws the element's complaint, for the form to show at the field. @param {string} name @param {unknown} value */
function setAttribute(name, value) {
  problem = '';
  element.setAttribute(name, `${value}`);
  if (problem) throw new Error(problem);
  showInSource(name, `${value}`);
}

function showShortfall() {
  const { count } = scene.world;
  const isShort = count < Number(element.getAttribute('count'));
  find('.shortfall').textContent = isShort ? `There is room for only ${count} of this size.` : '';
}

// A browser may refill a field with bad text, which then needs a good value to fall back on.
for (const { type, name, defaultValue } of fields) if (type === 'text') setAttribute(name, defaultValue);
form.addEventListener('applied', showShortfall);
bindControls(form, {
  ...Object.fromEntries(fields.map(({ name }) => [name, setAttribute.bind(null, name)])),
  saveSvg: () => saveSvg(element, 'carom.svg'),
});
offerPlay(scene, form);
// The scene's own observer is older, so it has refitted the circles by the time that this one runs.
new ResizeObserver(showShortfall).observe(element);

import { onAnimate, openDemo } from './demo.js';
import { saveSvg } from './save-svg.js';

const { controls, find, onInput } = openDemo('playground');
const element = /** @type {HTMLElementTagNameMap['carom-scene']} */ (find('carom-scene'));

const ATTRIBUTES = ['count', 'radius', 'speed', 'links', 'colors', 'pointer', 'edges', 'collisions', 'renderer'];

/** What is wrong with the text boxes, if anything. The element itself would only say so in the console. */
function findProblem() {
  const radii = controls.radius.value
    .trim()
    .split(/\s*,\s*|\s+/)
    .map(Number);
  if (radii.length > 2 || !radii.every((r) => r >= 0.5 && r <= 60) || radii[0] > radii[1]) {
    return 'radius must be a number from 0.5 to 60, or two of them with the smaller first';
  }
  const colors = controls.colors.value.match(/[^\s,(]+(?:\((?:[^()]|\([^()]*\))*\))?/g) ?? [''];
  const unknown = colors.find((color) => !CSS.supports('color', color));
  return unknown === undefined ? '' : `colors: "${unknown}" is not a CSS colour`;
}

onInput(() => {
  controls.problem.value = findProblem();
  if (controls.problem.value) return;
  // The browser writes the tag, so that whatever was typed is escaped.
  const tag = document.implementation.createHTMLDocument().createElement('carom-scene');
  for (const name of ATTRIBUTES) {
    element.setAttribute(name, controls[name].value);
    tag.setAttribute(name, controls[name].value);
  }
  tag.setAttribute('style', 'height: 400px');
  tag.textContent = '\n  Your content lies on top\n';
  find('.snippet').textContent = `<script src="carom.global.js"></script>\n${tag.outerHTML}`;
  find('.status').textContent = '';
});

find('.copy').addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(`${find('.snippet').textContent}`);
    find('.status').textContent = 'Copied';
  } catch {
    getSelection()?.selectAllChildren(find('.snippet'));
    find('.status').textContent = 'The HTML is selected: copy it from there';
  }
});
find('.download').addEventListener('click', () => saveSvg(element, 'carom.svg'));

onAnimate((animated) => {
  for (const scene of document.querySelectorAll('carom-scene')) {
    scene.setAttribute('reduced-motion', 'play');
    scene.toggleAttribute('paused', !animated);
  }
});

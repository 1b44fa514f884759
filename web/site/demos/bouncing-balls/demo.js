import { Scene } from 'carom';
import { bindControls, showMessage } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';

const find = finderIn('.bouncing-balls');

/** With more balls than this, they shrink so that they all have room. */
const FULL_SIZE_COUNT = 160;
/** The count times the link distance stays below this, to bound the lines. */
const LINK_BUDGET = 100_000;

const scene = new Scene(find('.stage'), {
  width: 800,
  height: 600,
  count: 0,
  seed: Date.now(),
  colors: Array.from({ length: 64 }, randomColor),
  linkColor: '#a6a8ab',
  linkFade: false,
  onFrame: ({ stepMs }) => showStepTime(stepMs),
});

function randomColor() {
  const hue = Math.floor(Math.random() * 360);
  return `hsl(${hue} 75% ${52 + Math.floor(Math.random() * 14)}%)`;
}

/** @type {number[]} */
const stepTimes = [];

/** One step is too short to time, so it shows a mean. @param {number} ms */
function showStepTime(ms) {
  if (stepTimes.push(ms) < 30) return;
  const mean = stepTimes.splice(0).reduce((sum, time) => sum + time) / 30;
  const time = mean < 0.1 ? 'under 0.1' : mean.toFixed(1);
  find('.reading').textContent = `The physics takes ${time} ms a frame`;
}

let linkDistance = 0;

function setLinks() {
  const limit = Math.round(LINK_BUDGET / scene.world.count);
  scene.configure({ links: Math.min(linkDistance, limit) });
  const note = `With this many balls, links stop at ${limit} px.`;
  showMessage(find('[name=links]'), linkDistance > limit ? note : '');
}

bindControls(find('.controls'), {
  speed: (speed) => scene.configure({ speed: [speed / 10, speed] }),
  count(count) {
    const size = Math.min(Math.sqrt(FULL_SIZE_COUNT / count), 1);
    scene.configure({ count, radius: [10 * size, 20 * size], links: 0 });
    setLinks();
  },
  links(distance) {
    linkDistance = distance;
    setLinks();
  },
  scatter: (on) => scene.configure({ collisions: on ? 'scatter' : 'bounce' }),
});
offerPlay(scene, find('.controls'));

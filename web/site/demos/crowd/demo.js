import { Scene } from 'carom';
import { bindControls, showMessage } from '../../kit/controls.js';
import { finderIn } from '../../kit/find.js';
import { offerPlay } from '../../kit/play.js';
import { CostTable } from './cost-table.js';

const WIDTH = 800;
const HEIGHT = 400;
const STRIPES = ['#ff6b5a', '#ffc247', '#5fe0a0', '#54c4ff', '#b98cff'];
/** The circles cover this share of the box, however many there are. */
const FILL = 0.3;
/** A calm crowd has about this many hits a second for each circle. */
const CALM_HIT_RATE = 6;
/** More elements than this would stall the page. */
const MOST_IN_SVG = 10000;

const find = finderIn('.crowd');
const costs = new CostTable(find('table'));

const scene = new Scene(find('.stage'), {
  width: WIDTH,
  height: HEIGHT,
  count: 0,
  links: 0,
  pointer: 'repel',
  reach: 50,
  hitEvents: false,
  onFrame(frame) {
    costs.add(frame, world.count);
    coolIfHot(frame.dt);
  },
});
const { world } = scene;

let count = 0;
/** @type {'pixels' | 'canvas' | 'svg'} */
let renderer = 'pixels';

const countToDraw = () =>
  renderer === 'svg' ? Math.min(count, MOST_IN_SVG) : count;

/** Takes out the heat that the pointer puts in. @param {number} dt */
function coolIfHot(dt) {
  const heat = world.stats.hits / (CALM_HIT_RATE * world.count * dt);
  const isCooling = world.options.damping > 0;
  if (heat > 1.5 && !isCooling) scene.configure({ damping: 2 });
  if (heat < 0.8 && isCooling) scene.configure({ damping: 0 });
}

function removeAll() {
  for (const id of world.ids.slice()) world.remove(id);
}

function sortIntoStripes() {
  removeAll();
  const total = countToDraw();
  if (!total) return;
  const radius = Math.sqrt((FILL * WIDTH * HEIGHT) / (Math.PI * total));
  const width = WIDTH / STRIPES.length;
  for (const [i, fill] of STRIPES.entries()) {
    const ids = world.spawn({
      count: total / STRIPES.length,
      radius,
      speed: 12 * radius,
      within: { x: i * width, y: 0, width, height: HEIGHT },
    });
    for (const id of ids) scene.style(id, { fill });
  }
}

function applyChoices() {
  // The renderer changes in an empty world if the number of circles does too.
  const needsSorting = world.count !== countToDraw();
  if (needsSorting) removeAll();
  scene.configure({ renderer });
  if (needsSorting) sortIntoStripes();
  costs.follow(renderer);
  const limit = MOST_IN_SVG.toLocaleString('en');
  const note = `SVG is kept to ${limit} circles, or the page would stall.`;
  showMessage(find('[name=renderer]'), countToDraw() < count ? note : '');
}

bindControls(find('.controls'), {
  sort: () => play(sortIntoStripes),
  count(value) {
    count = value;
    costs.clear();
    applyChoices();
  },
  renderer(name) {
    renderer = name;
    applyChoices();
  },
});
const play = offerPlay(scene, find('.controls'));

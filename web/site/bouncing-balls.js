import { createScene, openDemo } from './demo.js';

const { controls, find, onInput } = openDemo('bouncing-balls');

/** Beyond this many, radii shrink so that the balls go on covering the same share of the box. */
const FULL_SIZE_COUNT = 160;
/** The count times the link distance: a longer reach would draw more lines than a browser can. */
const LINK_BUDGET = 100_000;

const randomColor = () => `hsl(${Math.floor(Math.random() * 360)} 75% ${45 + Math.floor(Math.random() * 20)}%)`;

/** In ms, smoothed so that they can be read. */
const times = { step: 0, draw: 0 };

const scene = createScene(
  find('.stage'),
  {
    seed: Date.now(),
    colors: Array.from({ length: 64 }, randomColor),
    linkColor: '#a6a8ab',
    linkFade: false,
    onFrame({ stepMs, drawMs }) {
      times.step += (stepMs - times.step) / 20;
      times.draw += (drawMs - times.draw) / 20;
      controls.step.value = `${times.step.toFixed(2)} ms`;
      controls.draw.value = `${times.draw.toFixed(2)} ms`;
    },
  },
  controls.pause,
);

onInput(() => {
  const count = controls.count.valueAsNumber;
  const speed = controls.speed.valueAsNumber;
  const size = Math.min(Math.sqrt(FULL_SIZE_COUNT / count), 1);
  controls.links.max = `${Math.min(Math.round(LINK_BUDGET / count), 200)}`;
  scene.configure({
    count,
    radius: [10 * size, 20 * size],
    speed: [speed / 10, speed],
    links: controls.links.valueAsNumber,
    collisions: controls.collisions.value === 'scatter' ? 'scatter' : 'bounce',
  });
});

/** What the demos share: finding their parts, reading their controls, and the page's one pause switch. */
import { Scene } from 'carom';

/** @import { Point, SceneOptions, World } from 'carom' */

/** @type {HTMLInputElement} */
const animate = /** @type {any} */ (document.getElementById('animate'));
animate.checked = !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The parts of one section. @param {string} id */
export function openDemo(id) {
  const section = /** @type {HTMLElement} */ (document.getElementById(id));
  const form = /** @type {HTMLFormElement} */ (section.querySelector('form'));
  form.addEventListener('submit', (event) => event.preventDefault());
  /** By name. @type {Record<string, HTMLInputElement>} */
  const controls = /** @type {any} */ (form.elements);
  return {
    section,
    controls,
    /** @param {string} selector */
    find: (selector) => /** @type {HTMLElement} */ (section.querySelector(selector)),
    /** Calls the listener now, and whenever a control changes. @param {(changed?: unknown) => void} listener */
    onInput(listener) {
      const update = (/** @type {Event | undefined} */ event) => {
        listener(event?.target);
        for (const slider of /** @type {Iterable<HTMLInputElement>} */ (form.querySelectorAll('[type=range]'))) {
          controls[`${slider.name}Value`].value = slider.value;
        }
      };
      form.addEventListener('input', update);
      update(undefined);
    },
  };
}

/** Calls the listener now, and whenever the page's switch changes. @param {(animated: boolean) => void} listener */
export function onAnimate(listener) {
  animate.addEventListener('change', () => listener(animate.checked));
  listener(animate.checked);
}

/**
 * A scene of a fixed size that obeys the page's switch, which starts off for visitors who prefer reduced motion.
 * @param {HTMLElement} stage
 * @param {SceneOptions} options
 * @param {HTMLInputElement} [pause] its own switch
 */
export function createScene(stage, options, pause) {
  const scene = new Scene(stage, { width: 800, height: 600, count: 0, links: 0, reducedMotion: 'play', ...options });
  const obey = () => (animate.checked && !pause?.checked ? scene.play() : scene.pause());
  pause?.addEventListener('change', obey);
  onAnimate(obey);
  return scene;
}

/** Gives a function that shows a world's energy and worst overlap in a list. @param {HTMLElement} list */
export function createGauges(list) {
  const [energy, overlap] = ['Energy', 'Worst overlap'].map((name) => {
    const pair = list.appendChild(document.createElement('div'));
    pair.appendChild(document.createElement('dt')).textContent = name;
    return pair.appendChild(document.createElement('dd'));
  });
  return (/** @type {World} */ world) => {
    const measures = world.measure();
    energy.textContent = (measures.energy / 1e6).toPrecision(10);
    overlap.textContent = `${measures.overlap.toFixed(6)} px`;
  };
}

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * @param {HTMLElement} element
 * @param {(client: Point) => void} onPoint
 * @param {(way: Point, fine: boolean) => void} onArrow `fine` is with Shift
 */
export function onSteer(element, onPoint, onArrow) {
  for (const type of /** @type {const} */ (['pointerdown', 'pointermove'])) {
    element.addEventListener(type, (event) => onPoint({ x: event.clientX, y: event.clientY }));
  }
  element.addEventListener('keydown', (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    onArrow(ARROWS[event.key], event.shiftKey);
  });
}

/** @param {number} value @param {number} max */
export const keepWithin = (value, max) => Math.min(Math.max(value, 0), max);

/** Gives a scene a Play button, and a settled picture when motion is off. */

/** @import { Scene, World } from 'carom' */

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A page may have a switch that overrules the visitor's preference. */
const animateSwitch = /** @type {HTMLInputElement | null} */ (
  document.querySelector('#animate')
);

/** Lets everything that is falling land, at once. @param {World} world */
function settle(world) {
  const { gravity, restitution, damping } = world.options;
  if (!gravity.x && !gravity.y) return;
  world.configure({ restitution: 0, damping: 3 });
  for (let i = 0; i < 300 && !world.resting; i++) world.step(1 / 30);
  world.configure({ restitution, damping });
}

/**
 * @param {Scene} scene
 * @param {HTMLElement} controls The button goes into its `.buttons`.
 * @param {object} [demo]
 * @param {() => void} [demo.start] Puts the demo in its opening state.
 * @param {() => void} [demo.draw] Draws what the scene itself does not.
 * @returns {(action?: () => void) => void} Runs an action, and plays.
 */
export function offerPlay(scene, controls, { start, draw } = {}) {
  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'play';
  const buttons = controls.querySelector('.buttons');
  if (!buttons) throw new Error('The controls need a .buttons, for Play');
  buttons.prepend(button);
  let isSettled = false;

  function show() {
    button.textContent = scene.paused ? 'Play' : 'Pause';
    button.classList.toggle('primary', scene.paused);
    draw?.();
  }

  /** @param {() => void} [action] */
  function play(action) {
    action?.();
    isSettled = false;
    scene.play();
    show();
  }

  function holdSettled() {
    scene.pause();
    settle(scene.world);
    isSettled = true;
    show();
  }

  function followPreference() {
    start?.();
    if (animateSwitch?.checked ?? !reducedMotion.matches) play();
    else holdSettled();
  }

  button.addEventListener('click', () => {
    if (scene.paused) return play(isSettled ? start : undefined);
    scene.pause();
    show();
  });
  controls.addEventListener('applied', () => isSettled && holdSettled());
  (animateSwitch ?? reducedMotion).addEventListener('change', followPreference);
  scene.configure({ reducedMotion: 'play' });
  followPreference();
  return play;
}

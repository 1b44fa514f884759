/** Gives each demo that is only a tag its Play button, and a button that starts it again. */
import { offerPlay } from '../kit/play.js';

for (const demo of document.querySelectorAll('.tag-demo:not(:has(.play))')) {
  const element = /** @type {HTMLElementTagNameMap['carom-scene']} */ (demo.querySelector('carom-scene'));
  const { scene, balls } = element;
  if (!scene) continue;

  /** An element that stops being a ball goes home, and becomes a new one from there. */
  const start = () => {
    element.balls = ':not(*)';
    element.balls = balls;
  };
  const again = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Start again' });
  demo.querySelector('.buttons')?.append(again);
  const play = offerPlay(scene, /** @type {HTMLElement} */ (demo.querySelector('.controls')), { start });
  again.addEventListener('click', () => play(start));
}

import { takeArrow } from '../../kit/arrows.js';
import { COUNTRIES } from './countries.js';

/** A bubble is chosen from this many px away, since some are tiny. */
const REACH = 12;

const people = new Intl.NumberFormat('en', { notation: 'compact' });

/**
 * Describes the bubble that the pointer or the arrow keys have chosen.
 * @param {HTMLElement} stage
 * @param {HTMLElement} tooltip
 * @param {Element[]} discs One for each country.
 */
export function followChoice(stage, tooltip, discs) {
  let chosen = -1;

  /** @param {number} index of a country, or -1 for none */
  function choose(index) {
    if (index === chosen) return;
    discs[chosen]?.classList.remove('chosen');
    chosen = index;
    const country = COUNTRIES[index];
    tooltip.textContent = country
      ? `${country.name}\n${people.format(country.people)} people\n` +
        `Life expectancy ${Math.round(country.years)}`
      : '';
    if (!country) return;
    discs[index].classList.add('chosen');
    place(discs[index].getBoundingClientRect());
  }

  /** Puts the tooltip over a bubble, or under it. @param {DOMRect} disc */
  function place(disc) {
    const frame = stage.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    const middle = disc.x + disc.width / 2 - frame.x;
    const left = Math.min(middle - width / 2, frame.width - width);
    const above = disc.top - frame.y - height - 6;
    const top = above > 0 ? above : disc.bottom - frame.y + 6;
    tooltip.style.translate = `${Math.max(left, 0)}px ${top}px`;
  }

  /** @param {PointerEvent} event */
  function chooseNearest({ clientX, clientY }) {
    const distances = discs.map((disc) => {
      const { x, y, width } = disc.getBoundingClientRect();
      const r = width / 2;
      return Math.hypot(x + r - clientX, y + r - clientY) - r;
    });
    choose(distances.indexOf(Math.min(REACH, ...distances)));
  }

  stage.addEventListener('pointermove', chooseNearest);
  stage.addEventListener('pointerdown', chooseNearest);
  stage.addEventListener('pointerleave', ({ pointerType }) => {
    // A finger leaves as soon as it lifts, and its choice should stay.
    if (pointerType === 'mouse') choose(-1);
  });
  stage.addEventListener('blur', () => choose(-1));
  addEventListener('keydown', ({ key }) => key === 'Escape' && choose(-1));
  stage.addEventListener('keydown', (event) => {
    if (event.key === 'Home' || event.key === 'End') {
      event.preventDefault();
      choose(event.key === 'Home' ? 0 : discs.length - 1);
    }
    const arrow = takeArrow(event);
    if (!arrow) return;
    const next = chosen + arrow.x + arrow.y;
    choose(Math.min(Math.max(next, 0), discs.length - 1));
  });
  return () => choose(-1);
}

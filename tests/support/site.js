/** The built site's pages, and the ways in which a visitor works them: all with a real pointer or keyboard. */
import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/shell.js';
import { circlesDrawn, tick } from './pages.js';

export const HOME = 'build/site/index.html';
export const DEMOS = readdirSync(fromRoot('web/site/demos'));
/** The others stand still until a visitor acts. */
export const MOVING_DEMOS = DEMOS.filter((name) => !['bubbles', 'circle-in-circle'].includes(name));
export const PHONE = { width: 360, height: 640 };

export const demoPage = (name) => `build/site/demos/${name}.html`;

export const onDisk = (path) => pathToFileURL(fromRoot(path)).href;

export const allPages = () =>
  readdirSync(fromRoot('build/site'), { recursive: true })
    .filter((path) => path.endsWith('.html'))
    .map((path) => `build/site/${path}`);

export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** Returns the text that a screen reader gives as a field's description. */
export const messageAt = (page, selector) =>
  page.$eval(selector, (field) => document.getElementById(field.getAttribute('aria-describedby')).textContent);

export const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export async function scrollTo(page, selector) {
  await page.$eval(selector, (element) => element.scrollIntoView({ block: 'center' }));
  await tick(page, 0);
}

/** Returns the point in the window that lies these shares of the way across an element and down it. */
export async function pointIn(page, selector, across, down) {
  const { x, y, width, height } = await boxOf(page, selector);
  return [Math.round(x + width * across), Math.round(y + height * down)];
}

/** Gives a mouse and a finger the same three gestures. */
export function handOf({ mouse, touchscreen }, device) {
  if (device === 'finger') {
    return {
      press: (x, y) => touchscreen.touchStart(x, y),
      move: (x, y) => touchscreen.touchMove(x, y),
      release: () => touchscreen.touchEnd(),
    };
  }
  return {
    press: (x, y) => mouse.move(x, y).then(() => mouse.down()),
    move: (x, y) => mouse.move(x, y),
    release: () => mouse.up(),
  };
}

/** Clicks a slider at a share of its length. */
export async function slide(page, selector, share) {
  await scrollTo(page, selector);
  const thumb = 16;
  const { x, y, width, height } = await boxOf(page, selector);
  await page.mouse.click(Math.round(x + thumb / 2 + (width - thumb) * share), Math.round(y + height / 2));
}

export async function pressWith(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

async function selectAll(page, selector) {
  await scrollTo(page, selector);
  await page.click(selector);
  await pressWith(page, 'Control', 'a');
}

/** Replaces a field's text, one key at a time. */
export async function typeInto(page, selector, text) {
  await selectAll(page, selector);
  await page.keyboard.type(text);
}

/** Replaces a field's text through the clipboard. */
export async function pasteInto(page, selector, text) {
  await selectAll(page, selector);
  if (!text) return page.keyboard.press('Backspace');
  await page.evaluate((data) => {
    const fillClipboard = (event) => {
      event.clipboardData.setData('text/plain', data);
      event.preventDefault();
    };
    addEventListener('copy', fillClipboard, { once: true });
  }, text);
  await pressWith(page, 'Control', 'c');
  await pressWith(page, 'Control', 'v');
}

/** Returns what Ctrl+V would paste. */
export async function clipboardText(page) {
  await page.evaluate(() => {
    const field = document.body.appendChild(document.createElement('textarea'));
    field.focus({ preventScroll: true });
    window.pasted = new Promise((resolve) => {
      field.onpaste = (event) => {
        event.preventDefault();
        field.remove();
        resolve(event.clipboardData.getData('text/plain'));
      };
    });
  });
  await pressWith(page, 'Control', 'v');
  return page.evaluate(() => pasted);
}

/**
 * Returns text that changes as a scene's balls move, whether they are circles, pixels or the page's elements. It is
 * empty if there are none, or if one has no place.
 */
async function pictureOf(page, selector) {
  const image = await page.$eval(selector, (host) => host.querySelector('canvas')?.toDataURL());
  if (image) return image;
  const balls = await circlesDrawn(page, selector);
  if (!balls.length) {
    const boxes = (host) =>
      Array.from(host.querySelectorAll(host.getAttribute('balls')), (ball) => ball.getBoundingClientRect().toJSON());
    balls.push(...(await page.$eval(selector, boxes)));
  }
  return balls.length && balls.every(({ x, y }) => Number.isFinite(x + y)) ? JSON.stringify(balls) : '';
}

/** Returns whether the balls of a scene move during a few frames. */
export async function isMoving(page, selector) {
  await scrollTo(page, selector);
  const before = await pictureOf(page, selector);
  await tick(page, 5);
  const after = await pictureOf(page, selector);
  if (!after) throw new Error(`${selector} is broken`);
  return before !== after;
}

/** Runs in a page before its scripts, so that a demo's luck is the same in every run. `seed` is above 0. */
export function seedRandom(seed) {
  let state = seed;
  Math.random = () => {
    state = (state * 16807) % 2147483647;
    return state / 2147483647;
  };
}

/** Winds the clock, and returns the highest speed, in px/s, at which a circle is seen to move. */
export const fastestOver = (page, selector, frames) =>
  page
    .$eval(
      selector,
      (host, count) => {
        const circles = [...host.querySelectorAll('[aria-hidden] > svg circle')];
        const read = () => circles.map(({ cx, cy }) => [cx.baseVal.value, cy.baseVal.value]);
        let longest = 0;
        for (let frame = 0; frame < count; frame++) {
          const before = read();
          clock.tick();
          longest = Math.max(longest, ...read().map(([x, y], i) => Math.hypot(x - before[i][0], y - before[i][1])));
        }
        return `${longest * 60}`;
      },
      frames,
    )
    .then(Number);

/** Pages for browser tests: the project's files on loopback, a watch on the console, and a clock to wind by hand. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { after, afterEach, before, describe } from 'node:test';
import { setTimeout as delay } from 'node:timers/promises';
import { borrow } from '../../tools/browsers.js';
import { TOOLS } from '../../tools/programs.js';
import { serve } from '../../tools/serve.js';
import { fromRoot, ROOT } from '../../tools/shell.js';

export const SCRIPT = '<script src="/dist/carom.global.js"></script>';

/** Runs in the page. Frames come only from `clock.tick`; `settle()` lets real ones pass, for observers. */
function installClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const pending = new Map();
  let lastId = 0;
  let now = 0;
  window.requestAnimationFrame = (callback) => pending.set(++lastId, callback) && lastId;
  window.cancelAnimationFrame = (id) => pending.delete(id);
  window.clock = {
    pending,
    tick(count = 1, ms = 1000 / 60) {
      for (let i = 0; i < count; i++) {
        now += ms;
        for (const [id, callback] of [...pending]) if (pending.delete(id)) callback(now);
      }
    },
  };
  window.settle = async () => {
    for (let i = 0; i < 3; i++) await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
  };
}

/** Lets observers catch up, then winds the page's clock. */
export const tick = (page, frames) => page.evaluate((count) => settle().then(() => clock.tick(count)), frames);

/** The circles that a scene shows in the element that a selector finds, in the world's units. */
export const circlesDrawn = (page, selector) =>
  page.$eval(selector, (host) =>
    Array.from((host.shadowRoot ?? host).querySelectorAll('[aria-hidden] > svg circle'), ({ cx, cy, r }) => ({
      x: cx.baseVal.value,
      y: cy.baseVal.value,
      r: r.baseVal.value,
    })),
  );

/** Why a browser's tests are skipped, if they are. */
export const absenceOf = (name) => !TOOLS[name].find() && `${name} is not installed`;

/** Firefox has no emulation for this, so its preference is set. That holds for all of its pages. */
async function setFirefoxReducedMotion(browser, isReduced) {
  const settings = await browser.newPage();
  // Firefox never reports that this page has loaded, and Puppeteer's own waits may not run in it.
  settings.goto('about:config').catch(() => {});
  const hasLoaded = () => settings.evaluate(() => Boolean(globalThis.Services)).catch(() => false);
  for (let tries = 0; tries < 500 && !(await hasLoaded()); tries++) await delay(20);
  await settings.evaluate((value) => Services.prefs.setIntPref('ui.prefersReducedMotion', value), Number(isReduced));
  await settings.close();
}

/** Declares the same tests for each browser. Any error or warning that a test has not taken fails it. */
export function inBrowsers(declare, names = ['chromium', 'firefox']) {
  for (const name of names) {
    describe(name, { skip: absenceOf(name) }, () => {
      let browser;
      let giveBack;
      let changedPreference = false;
      let server;
      const pages = [];
      const complaints = [];
      before(async () => {
        server = await serve(ROOT, 0);
        ({ browser, giveBack } = await borrow(name));
      });
      after(async () => {
        await giveBack?.();
        server.close();
      });
      afterEach(async () => {
        for (const page of pages.splice(0)) await page.close();
        if (changedPreference) await setFirefoxReducedMotion(browser, false);
        changedPreference = false;
        assert.deepEqual(complaints.splice(0), []);
      });

      async function preferReducedMotion(page, isReduced) {
        const value = isReduced ? 'reduce' : 'no-preference';
        if (name === 'chromium') return page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
        changedPreference = true;
        await setFirefoxReducedMotion(browser, isReduced);
        await page.bringToFront();
      }

      /** `url` is from the project's root, unless it is whole. */
      async function visit(url, { width = 1000, height = 700, realClock = false, prepare } = {}) {
        const page = await browser.newPage();
        pages.push(page);
        page.on('pageerror', (error) => complaints.push(error.message));
        page.on('console', (message) => {
          if (['error', 'warn'].includes(message.type()) && !message.location().url?.endsWith('favicon.ico')) {
            complaints.push(message.text());
          }
        });
        await page.setViewport({ width, height });
        if (!realClock) await page.evaluateOnNewDocument(installClock);
        await prepare?.(page);
        await page.goto(new URL(url, server.url).href);
        if (!realClock) await page.evaluate(() => settle());
        return page;
      }

      const open = (body, { head = SCRIPT, ...options } = {}) =>
        visit(writePage(`${head}</head><body>${body}`), options);
      declare({
        isChromium: name === 'chromium',
        visit,
        open,
        preferReducedMotion,
        takeComplaints: () => complaints.splice(0),
      });
    });
  }
}

let pagesWritten = 0;

/** Gives its path from the project's root. */
export function writePage(rest) {
  const path = `build/pages/${process.pid}-${pagesWritten++}.html`;
  mkdirSync(fromRoot('build/pages'), { recursive: true });
  const reset = '<link rel="stylesheet" href="/tests/support/page.css">';
  writeFileSync(
    fromRoot(path),
    `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Test</title>${reset}${rest}`,
  );
  return path;
}

/** The pixels of a page's screenshot at some points, each as [r, g, b]. */
export async function pixelsAt(page, points) {
  const png = await page.screenshot({ encoding: 'base64' });
  return page.evaluate(
    async (data, places) => {
      const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
      context.drawImage(image, 0, 0);
      return places.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3));
    },
    png,
    points,
  );
}

export const RED = [255, 0, 0];
export const BLUE = [0, 0, 255];
export const WHITE = [255, 255, 255];

/** For two lists of pixels, the largest difference in a channel of each. */
export const differences = (a, b) =>
  a.map((pixel, i) => Math.max(...pixel.map((channel, j) => Math.abs(channel - b[i][j]))));

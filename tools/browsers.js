/** Starts Chromium and Firefox, for the tests and the benchmark. */
import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox } from './programs.js';

/** @typedef {'chromium' | 'firefox'} BrowserName */

const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic', '--disable-component-update'];

/** @param {BrowserName} name */
export function launch(name) {
  if (name === 'firefox') {
    // System access lets a test change a preference, such as reduced motion, while Firefox runs.
    return puppeteer.launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      args: ['--remote-allow-system-access'],
    });
  }
  // Chromium will not start as root with its sandbox on.
  const args = process.getuid?.() === 0 ? [...CHROMIUM_FLAGS, '--no-sandbox'] : CHROMIUM_FLAGS;
  return puppeteer.launch({ executablePath: findChromium(), args });
}

/** The environment variable that holds the address of a shared browser. @param {BrowserName} name */
const variableFor = (name) => `CAROM_${name.toUpperCase()}_ENDPOINT`;

/** @param {BrowserName} name @param {string} browserWSEndpoint */
const connect = (name, browserWSEndpoint) =>
  puppeteer.connect({ browserWSEndpoint, protocol: name === 'firefox' ? 'webDriverBiDi' : 'cdp' });

/**
 * Starts a browser that the programs run from here use in turn. Gives the function that closes it.
 * @param {BrowserName} name
 */
export async function share(name) {
  const browser = await launch(name);
  const endpoint = browser.wsEndpoint();
  process.env[variableFor(name)] = endpoint;
  // Firefox serves one client at a time.
  await browser.disconnect();
  return async () => (await connect(name, endpoint)).close();
}

/** The shared browser or, for a test file that is run alone, one of its own. @param {BrowserName} name */
export async function borrow(name) {
  const endpoint = process.env[variableFor(name)];
  const browser = await (endpoint ? connect(name, endpoint) : launch(name));
  return { browser, giveBack: () => (endpoint ? browser.disconnect() : browser.close()) };
}

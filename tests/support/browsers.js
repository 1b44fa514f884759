/** Starts the browsers that are installed. */
import puppeteer from 'puppeteer-core';
import { findChromium, findFirefox } from '../../tools/programs.js';

const CHROMIUM_FLAGS = ['--disable-gpu', '--disable-quic', '--disable-component-update'];

export function launch(name, extraPrefsFirefox) {
  if (name === 'firefox')
    return puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox });
  // Chromium will not start as root with its sandbox on.
  const args = process.getuid?.() === 0 ? [...CHROMIUM_FLAGS, '--no-sandbox'] : CHROMIUM_FLAGS;
  return puppeteer.launch({ executablePath: findChromium(), args });
}

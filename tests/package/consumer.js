/** Projects outside the checkout that have installed Carom, as a user's would. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fromRoot } from '../../tools/shell.js';

/** Under `npm test`, npm's own settings for this checkout would leak into the projects. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_)|prefix$/i.test(name)));

/** Where the tools that stand in for a user's are installed. */
export const fromUserTools = (...parts) => fromRoot('tests/package/node_modules', ...parts);

/** A folder that is removed when the process ends. */
export function createProject(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const project = {
    folder,
    path: (...parts) => join(folder, ...parts),
    write(more) {
      for (const [name, text] of Object.entries(more)) {
        mkdirSync(dirname(project.path(name)), { recursive: true });
        writeFileSync(project.path(name), text);
      }
    },
    /** Gives what it prints, and throws with that if it fails. */
    run(program, ...args) {
      try {
        return execFileSync(program, args, { cwd: folder, env, encoding: 'utf8', stdio: 'pipe', timeout: 600000 });
      } catch (error) {
        throw new Error(`${error.message}\n${error.stdout}`);
      }
    },
    /** Runs a module in Node, and gives what it prints. */
    node: (code) => project.run(process.execPath, '--input-type=module', '--eval', code).trim(),
  };
  project.write({ 'package.json': '{ "type": "module", "private": true }', ...files });
  return project;
}

/** A copy of the files that git has or would add, with nothing built or installed. */
export function copyCheckout() {
  const copy = createProject();
  const names = copy.run('git', '-C', fromRoot(), 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const deleted = copy.run('git', '-C', fromRoot(), 'ls-files', '-z', '--deleted').split('\0');
  for (const name of names.split('\0').filter((listed) => listed && !deleted.includes(listed))) {
    cpSync(fromRoot(name), copy.path(name));
  }
  return copy;
}

/** A project with the tarball that `npm test` has packed, and with the files that a plain page copies out of it. */
export function installTarball(files) {
  const project = createProject(files);
  project.run('npm', 'install', '--offline', '--no-audit', fromRoot('build/carom.tgz'));
  for (const name of ['carom.global.js', 'carom-layout.global.js', 'carom-particles.js', 'carom.wasm']) {
    cpSync(project.path('node_modules/carom/dist', name), project.path(name));
  }
  return project;
}

export const pageOf = (body, charset = 'utf-8') =>
  `<!doctype html><html lang="en"><meta charset="${charset}"><title>Test</title><link rel="icon" href="data:,">${body}`;

/** Runs in the page. Gives the places of its circles and moved elements, and the pixels of its canvases, or '' if nothing is drawn. */
function readPicture() {
  const roots = [document, ...[...document.querySelectorAll('carom-scene')].map((tag) => tag.shadowRoot ?? tag)];
  const findAll = (name) => roots.flatMap((root) => [...root.querySelectorAll(name)]);
  const balls = [...document.querySelectorAll('[style*=translate]')];
  const places = [...findAll('circle'), ...balls]
    .map((circle) => circle.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ x, y }) => [x, y]);
  const pixels = findAll('canvas').flatMap((canvas) => {
    const [image, blank] = [canvas.toDataURL(), canvas.cloneNode().toDataURL()];
    return image === blank ? [] : [image];
  });
  return [...places, ...pixels].join();
}

/** Waits until the page shows a circle or a painted canvas, in a shadow root or not, and then until that changes. */
export async function assertDraws(page, { isStill = false } = {}) {
  const picture = await page.evaluateHandle(`(${readPicture})`);
  const first = await (await page.waitForFunction((read) => read(), {}, picture)).jsonValue();
  // Base64 can spell NaN by chance, but has no commas.
  assert.doesNotMatch(first, /(^|,)NaN(,|$)/);
  if (isStill) return;
  await page.waitForFunction((read, before) => read() && read() !== before, {}, picture, first);
}

/** Waits until an element's text begins with a number above 0. */
export async function assertCounts(page, selector) {
  await page.waitForFunction((found) => /^[1-9]/.test(document.querySelector(found).textContent), {}, selector);
}

/** What the tools do to a machine that lacks a program. PATH holds only stand-ins, which note how they are called. */
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../tools/shell.js';
import { createProject } from './consumer.js';

const { scripts } = JSON.parse(readFileSync(fromRoot('package.json'), 'utf8'));
const PREPARE = scripts.prepare.split(' ').slice(1);
const SET_UP_BROWSERS = [
  '--input-type=module',
  '--eval',
  `import { BROWSERS, setUp } from '${pathToFileURL(fromRoot('tools/setup.js'))}'; setUp(BROWSERS);`,
];

/** It has no firefox-esr, as on Ubuntu, and installs a stand-in for each browser that it does have. */
const APT = `
  case "$*" in *firefox-esr*) exit 100 ;; esac
  case "$*" in *chromium*) /bin/cp "$PATH/brew" "$PATH/chromium" ;; esac`;

/** Runs Node on such a machine. Gives its status, what it said, and the stand-ins' calls. */
function runOn({ programs, isRoot, env = {} }, args) {
  const machine = createProject({ calls: '', 'user.cjs': `process.getuid = () => ${isRoot ? 0 : 1000};` });
  const actions = { 'apt-get': APT, sudo: 'exec "$@"', env: 'shift; exec "$@"' };
  for (const name of [...programs, 'env']) {
    const note = name === 'env' ? '' : `echo "${name} $*" >> ${machine.path('calls')}`;
    machine.write({ [`bin/${name}`]: `#!/bin/sh\n${note}\n${actions[name] ?? ''}` });
    chmodSync(machine.path('bin', name), 0o755);
  }
  const { status, stderr } = spawnSync(process.execPath, ['--require', machine.path('user.cjs'), ...args], {
    cwd: fromRoot(),
    env: { PATH: machine.path('bin'), ...env },
    encoding: 'utf8',
  });
  return { status, said: stderr, calls: readFileSync(machine.path('calls'), 'utf8') };
}

test('prepare never runs sudo or brew, but gives the command to run', () => {
  for (const [programs, isRoot, command] of [
    [
      ['apt-get', 'sudo', 'brew', 'make'],
      false,
      /\n {2}sudo apt-get update && sudo apt-get install .*emscripten cmake\n$/,
    ],
    [['brew', 'sudo', 'make'], false, /\n {2}brew install emscripten cmake\n$/],
    [['brew', 'make'], true, /\n {2}brew install emscripten cmake\n$/],
    [['cmake', 'make'], false, /\n {2}emscripten: git clone .*emsdk_env\.sh\n$/],
  ]) {
    const { status, said, calls } = runOn({ programs, isRoot }, PREPARE);
    assert.deepEqual([status, calls], [1, '']);
    assert.match(said, command);
  }
});

test('prepare installs with apt as root', () => {
  const { calls } = runOn({ programs: ['apt-get', 'sudo', 'brew', 'make'], isRoot: true }, PREPARE);
  assert.match(calls, /^apt-get .*update\napt-get .*install .*emscripten cmake\n$/);
});

test('where apt lacks a browser, the others are installed and the tests go on, except in CI', {
  skip: process.platform !== 'linux',
}, () => {
  const machine = { programs: ['apt-get', 'sudo', 'brew'], isRoot: false };
  const local = runOn(machine, SET_UP_BROWSERS);
  assert.equal(local.status, 0);
  assert.match(local.said, /Going on without.*\n {2}firefox: install Firefox/);

  const inCi = runOn({ ...machine, env: { CI: 'true' } }, SET_UP_BROWSERS);
  assert.equal(inCi.status, 1);
  assert.match(inCi.said, /Carom needs .*firefox/);
});

test('the API tests ask for no browser', () => {
  const { said } = runOn({ programs: [], isRoot: false }, ['tools/test.js', 'api']);
  assert.match(said, /^Carom needs emscripten, cmake, make\./);
});

/** Where Carom is loaded without a browser. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fromUserTools, installTarball } from './consumer.js';

const project = installTarball();
const { node } = project;

const IMPORT_ALL = `
  const carom = await import('carom');
  await import('carom/element');
  await import('carom/layout');
  await import('carom/dist/carom.global.js');`;

const createWindow = (options) => `
  const { JSDOM } = await import(${JSON.stringify(fromUserTools('jsdom/lib/api.js'))});
  const { window } = new JSDOM('<carom-scene count="5"><h1>Title</h1></carom-scene>', ${JSON.stringify(options)});
  console.error = window.console.error = (message) => console.log('Error:', message);`;

/** Uses the tag as a component's test would, and the core too. */
const USE_IN_WINDOW = `
  const element = window.document.querySelector('carom-scene');
  element.setAttribute('count', 9);
  const isUpgraded = element instanceof window.customElements.get('carom-scene');
  console.log(isUpgraded, element.scene, element.textContent, new World().spawn({ count: 5 }).length);
  element.remove();`;

test('every entry loads in bare Node, and starts nothing', () => {
  const printed = node(`
    const before = Object.keys(globalThis);
    const carom = await import('carom');
    await import('carom/element');
    const added = Object.keys(globalThis).filter((name) => !before.includes(name));
    await import('carom/dist/carom.global.js');
    const counts = [carom, Carom].map(({ World }) => new World().spawn({ count: 5 }).length);
    const timers = process.getActiveResourcesInfo().filter((kind) => /Timeout|Immediate/.test(kind));
    console.log(JSON.stringify({ added, timers, counts, names: Object.keys(carom), global: Object.keys(Carom).sort() }));`);
  const names = ['Outline', 'Scene', 'World', 'contains', 'intersections', 'overlaps', 'relate'];
  assert.deepEqual(JSON.parse(printed), { added: [], timers: [], counts: [5, 5], names, global: names });
});

test("the layouts' script shares `Carom` in either order, and takes an Outline from any copy", () => {
  const scripts = ['carom.global.js', 'carom-layout.global.js'];
  for (const order of [scripts, scripts.toReversed()]) {
    const printed = node(`
      for (const name of ${JSON.stringify(order)}) await import('carom/dist/' + name);
      const [carom, layout] = [await import('carom'), await import('carom/layout')];
      const scales = [Carom, layout].flatMap(({ pack }) =>
        [Carom, carom].map(({ Outline }) => pack([1], { within: new Outline('M0 0H8V8H0Z') }).scale.toFixed(6)),
      );
      console.log(...scales, Object.keys(layout).join());`);
    assert.equal(printed, '4.000000 4.000000 4.000000 4.000000 pack,separate,swarm');
  }
});

test("every entry loads among jsdom's globals, where the element only holds its children", () => {
  const printed = node(`${createWindow({ url: 'http://localhost/' })}
    for (const name of Object.getOwnPropertyNames(window)) if (!(name in globalThis)) globalThis[name] = window[name];
    ${IMPORT_ALL}
    const { World } = carom;
    ${USE_IN_WINDOW}`);
  assert.equal(printed, 'true null Title 5');
});

const RUN_SCRIPT = `window.eval((await import('node:fs')).readFileSync('carom.global.js', 'utf8'));`;

/** The jsdom that runs on Node 20 has no constructed style sheets. Later ones have them, and still no layout. */
const ADD_SHEETS = `
  window.document.adoptedStyleSheets = [];
  window.CSSStyleSheet.prototype.replaceSync = () => {};`;

test('the script runs inside a jsdom window, with constructed style sheets or without', () => {
  for (const preparation of ['', ADD_SHEETS]) {
    const printed = node(`${createWindow({ runScripts: 'outside-only' })}
      ${preparation}
      ${RUN_SCRIPT}
      const { World } = window.Carom;
      ${USE_IN_WINDOW}`);
    assert.equal(printed, 'true null Title 5');
  }
});

test('a browser with neither constructed style sheets nor SIMD is told what Carom needs', () => {
  const printed = node(`${createWindow({ runScripts: 'outside-only' })}
    window.document.elementFromPoint = () => null;
    window.eval("WebAssembly.Module = function () { throw new WebAssembly.CompileError('bad opcode'); }");
    ${RUN_SCRIPT}`);
  assert.equal(printed, 'Error: Carom cannot start: it needs WebAssembly with SIMD (CompileError: bad opcode)');
});

test('without FinalizationRegistry every entry works, and dispose frees memory', () => {
  const printed = node(`delete globalThis.FinalizationRegistry;
    ${IMPORT_ALL}
    for (const { Outline, World } of [carom, Carom]) {
      const sizes = new Set();
      for (let round = 0; round < 300; round++) {
        const [world, outline] = [new World(), new Outline('M0 0Q50 900 100 0Z')];
        world.add({ outline });
        world.spawn({ count: 100 });
        if (round > 10) sizes.add(world.x.buffer.byteLength);
        world.dispose();
        outline.dispose();
      }
      console.log(sizes.size);
    }`);
  assert.equal(printed, '1\n1');
});

test('a script that steps and disposes of many small worlds exits, each time', () => {
  project.write({
    'worlds.js': `
      import { World } from 'carom';

      for (let seed = 0; seed < 80; seed++) {
        const world = new World({ seed, gravity: { y: 980 }, restitution: 0.5 });
        world.spawn({ count: 20, speed: 100 });
        for (let step = 0; step < 60; step++) world.step(1 / 60);
        world.dispose();
      }
      console.log('done');`,
  });
  const options = { cwd: project.folder, encoding: 'utf8', timeout: 60000 };
  for (let run = 0; run < 20; run++) assert.equal(execFileSync(process.execPath, ['worlds.js'], options), 'done\n');
});

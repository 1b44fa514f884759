/** fromParticles, on configs as people write and save them. The package suite compares it with particles.js itself. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readOptions } from '../../dist/modules/view/options.js';
import { fromParticles } from '../../dist/particles.js';

/** Node has no CSS, and a colour that a browser does not know is only a warning. */
globalThis.CSS = { supports: () => true };

const optionsOf = (particles, interactivity) => fromParticles({ particles, interactivity }).options;

function assertHas(options, expected) {
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((name) => [name, options[name]])), expected);
}

const CLEAN = {
  particles: {
    number: { value: 60, density: { enable: true, value_area: 600 } },
    color: { value: '#ffcc00' },
    size: { value: 4, random: true },
    line_linked: { enable: false },
    move: { speed: 3, direction: 'top-right' },
  },
  interactivity: { events: { onhover: { mode: 'bubble' } } },
};

test('keys that are left out take the defaults of particles.js', () => {
  assert.deepEqual(fromParticles({}), {
    options: {
      density: 5,
      count: 20000,
      radius: 20,
      colors: ['#fff'],
      opacity: 1,
      links: 100,
      linkColor: '#fff',
      linkOpacity: 1,
      linkWidth: 1,
      speed: [8.16, 37.74],
      edges: 'wrap',
      collisions: 'none',
      pointer: 'link',
      reach: 100,
      pointerLinkOpacity: 1,
      press: 'add',
      pressCount: 4,
    },
    notes: [],
  });
});

test('a config reads the same however it is saved or pasted', () => {
  const json = JSON.stringify(CLEAN, null, 2);
  const script = json
    .replace(/"(\w+)":/g, '$1:')
    .replaceAll('"', "'")
    .replace(/(?<=[^,{])\n/g, ', // a note\n');
  const texts = [
    json,
    `\uFEFF${json.replaceAll('\n', '\r\n')}\r\n`,
    `/* particlesJS('old', {}) */\n${script}`,
    `particlesJS('particles-js',\n${script}\n);\nvar stats = { shown: true };`,
    `<script>particlesJS("hero", ${json})</script>`,
    `window.app = {}; particlesJS('hero-' + i, ${json})`,
    `export default ${script};`,
    `const config = ${json};\nparticlesJS('hero', config);`,
    `\`\`\`json\n${json}\n\`\`\``,
    json.replace(/"[^"]*"/g, (word) => word.toUpperCase()),
    json.replace('bubble', '\uff42ubble'),
    json.replace(/: ([\d.]+|true|false)/g, ': "$1"').replace('#', ''),
    json.replace('line_linked', 'lineLinked').replace('top-right', 'topRight'),
  ];
  for (const text of texts) assert.deepEqual(fromParticles(text), fromParticles(CLEAN), text);
});

test('what is no config gets an error that says what is wrong, and where', () => {
  const cases = [
    [' \n', /the config is empty/],
    ['  },\n particles: { } };', /invalid character '}' at line 1, column 3\. .*only a part/],
    ['{ "particles": {\n "size": { "value": 3 }', /cut short/],
    ['{ "particles": { } }, "interactivity": { } }', /invalid character ',' at line 1, column 21/],
    ['\n\nparticlesJS("a", {\n particles: { size: { value: big } } })', /line 4, column 30\. .*variable/],
    ['{ \u201cparticles\u201d: {} }', /curly/],
    ["{ 'retina_detect': True }", /lower case/],
    ['<!DOCTYPE html><title>Not found</title>', /HTML page/],
    ['particlesJS("a", {}); particlesJS("b", {})', /2 objects/],
    ['{ particles: {} }}, // hover\n interactivity: {} }', /line 1, column 18/],
    ['particlesJS("a", { particles: {} }} interactivity: {} })', /line 1, column 35/],
    ['window.app = {}; start(app)', /no key "particles"/],
    ['[1]', /must be an object/],
    [undefined, /must be an object, or the text of one, not undefined/],
    [' '.repeat(1000001), /at most 1,000,000 characters/],
    [{ particles: 5 }, /particles must be an object, not 5/],
    [{ particles: { size: { value: '0,5' } } }, /particles\.size\.value must be a finite number .*"0,5"/],
    [{ particles: { move: { Enable: 'maybe' } } }, /particles\.move\.Enable must be true or false/],
    [{ particles: { number: { density: { value_area: 0 } } } }, /value_area must be .*not 0/],
  ];
  for (const [config, message] of cases) {
    assert.throws(() => fromParticles(config), message);
    assert.throws(() => fromParticles(config), /: fromParticles: /);
  }
});

test('zeros are meant, excess is clamped, and unused keys are not read', () => {
  const bubble = (mode) => ({
    events: { onhover: { mode: 'bubble' }, onclick: { mode: 'false' } },
    modes: { bubble: mode },
  });
  assertHas(optionsOf({}, bubble({ size: 0, opacity: 0 })), { growRadius: 0, growOpacity: 0, press: undefined });
  assertHas(optionsOf({}, bubble({ size: 40, opacity: 8 })), { growRadius: 60, growOpacity: 8 });
  assertHas(optionsOf({ number: { value: 0 }, move: { speed: 0 }, opacity: { value: 0 } }), {
    count: 0,
    density: undefined,
    speed: 0,
    opacity: 0,
  });
  assertHas(optionsOf({ opacity: { value: 8 }, line_linked: { opacity: 3 } }), { opacity: 1, linkOpacity: 3 });
  assertHas(optionsOf({ opacity: { value: 8, anim: { enable: true, opacity_min: 1 } } }), {
    opacity: 1,
    twinkle: undefined,
  });

  const unused = fromParticles({
    particles: { shape: { image: { src: 'img/github.svg' } }, size: { anim: { speed: 'fast' } } },
  });
  assert.deepEqual(unused, fromParticles({}));
});

test('animations swing between the same ends, at the same rate', () => {
  const anim = { enable: true, speed: 1, opacity_min: 0.2, size_min: 1 };
  assertHas(
    optionsOf({ opacity: { value: 0.8, anim }, size: { value: 4, random: true, anim: { ...anim, sync: true } } }),
    {
      opacity: 0.8,
      twinkle: [0, 0.5],
      twinkleDepth: 0.75,
      radius: 4,
      pulse: 0.1,
      pulseDepth: 0.75,
    },
  );
});

test('each thing that cannot be honoured has a note that names its key', () => {
  const { options, notes } = fromParticles({
    particles: {
      colour: { value: '#000' },
      shape: { type: ['dot', 'star', 'image'], polygon: { nb_sides: 7 } },
      move: { direction: 'up', out_mode: 'destroy', attract: { enable: true } },
      size: { value: null },
      wobble: { enable: true },
      tilt: { enable: false, value: 5 },
    },
    interactivity: { events: { onhover: { mode: 'repluse' }, resize: false }, modes: { push: { particles_nb: 999 } } },
  });
  assert.deepEqual(notes.map((note) => note.split(':')[0]).sort(), [
    'interactivity.events.onhover.mode',
    'interactivity.events.resize',
    'interactivity.modes.push.particles_nb',
    'particles.colour',
    'particles.move.attract.enable',
    'particles.move.direction',
    'particles.move.out_mode',
    'particles.shape.image',
    'particles.shape.polygon.nb_sides',
    'particles.shape.type',
    'particles.size.value',
    'particles.wobble',
  ]);
  assert.match(notes.join('\n'), /repluse.*did you mean "repulse"/);
  assertHas(options, { shapes: ['circle 0x', 'star 1.68x', 'circle'], pressCount: 200, pointer: undefined });
});

test('a config of tsParticles is read with its own keys and defaults', () => {
  const { options, notes } = fromParticles({
    fullScreen: false,
    background: { color: { value: '#123' } },
    particles: {
      number: { value: 100, density: { enable: true, width: 1000, height: 500 } },
      color: { value: [{ r: 1, g: 2, b: 3 }, 'teal'] },
      size: { value: { min: 1, max: 5 } },
      links: { color: { value: '#888' }, distance: 150 },
      collisions: { enable: true },
      move: {
        enable: true,
        speed: 2,
        direction: 'bottom',
        straight: true,
        outModes: { default: 'out', left: 'bounce' },
      },
    },
    interactivity: { events: { onClick: { enable: true, mode: ['push'] } }, modes: { push: { quantity: 2 } } },
  });
  assert.deepEqual(options, {
    density: 2,
    count: 20000,
    radius: [1, 5],
    colors: ['rgb(1 2 3)', 'teal'],
    opacity: 1,
    links: 0,
    speed: 0,
    drift: { x: 0, y: 60 },
    edges: { left: 'bounce', top: 'wrap', right: 'wrap', bottom: 'wrap' },
    collisions: 'bounce',
    press: 'add',
    pressCount: 2,
  });
  assert.match(notes.join('\n'), /^background\.color: .*#123$/);
});

test('a stray key does not make a config one of tsParticles without a note', () => {
  const particles = { number: { value: 50 } };
  assertHas(fromParticles({ particles, background: '#000', fps_limit: 30 }).options, {
    links: 100,
    pointer: 'link',
    maxFps: 30,
  });
  const { options, notes } = fromParticles({ particles, fullScreen: false, autoPlay: false });
  assertHas(options, { links: 0, speed: 0 });
  assert.match(notes.join('\n'), /^fullScreen: this is a key of tsParticles.*\nautoPlay: /);
});

test('any values give options that a scene takes, or an error that names a key, and the config is left as it is', () => {
  const number = fc.oneof(fc.double({ min: 0, max: 1e5, noNaN: true }), fc.nat(9), fc.constantFrom(0.5, 1e-7, '3'));
  const word = (...words) => fc.oneof(fc.constantFrom(...words), fc.subarray(words));
  const record = (fields) => {
    const orJunk = (value) => fc.oneof({ arbitrary: value, weight: 40 }, fc.jsonValue({ maxDepth: 1 }));
    return fc.record(Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, orJunk(value)])), {
      requiredKeys: [],
    });
  };
  const enable = fc.boolean();
  const varying = record({
    value: number,
    random: enable,
    anim: record({ enable, speed: number, size_min: number, opacity_min: number, sync: enable }),
  });
  const event = record({ enable, mode: word('grab', 'bubble', 'repulse', 'push', 'remove') });
  const mode = record({ distance: number, size: number, opacity: number, duration: number, particles_nb: number });
  const configs = record({
    fpsLimit: number,
    particles: record({
      number: record({ value: number, density: record({ enable, value_area: number }) }),
      color: record({ value: word('#fff', 'random') }),
      shape: record({
        type: word('circle', 'edge', 'polygon', 'star', 'image'),
        stroke: record({ width: number }),
        polygon: record({ nb_sides: number }),
        image: record({ src: fc.string(), width: number, height: number }),
      }),
      opacity: varying,
      size: varying,
      line_linked: record({ enable, distance: number, opacity: number, width: number }),
      move: record({
        enable,
        speed: number,
        direction: word('top', 'bottom-left'),
        random: enable,
        straight: enable,
        bounce: enable,
      }),
    }),
    interactivity: record({
      events: record({ onhover: event, onclick: event }),
      modes: record({ grab: mode, bubble: mode, repulse: mode, push: mode, remove: mode }),
    }),
  });
  let taken = 0;
  const property = fc.property(configs, (config) => {
    const before = JSON.stringify(config);
    let result;
    try {
      result = fromParticles(config);
    } catch (error) {
      return assert.match(error.message, /^fromParticles: (particles|interactivity|fpsLimit)\S* must be /);
    }
    readOptions(result.options, 'Scene');
    assert.equal(JSON.stringify(config), before);
    taken++;
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  assert.ok(taken > 700);
});

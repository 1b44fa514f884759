/** Holds JavaScript's idea of the structs to the compiler's, and both to what is released. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { fromRoot, readText } from '../../tools/shell.js';
import { array, BOOL, DOUBLE, POINTER, struct, UINT32 } from '../../web/core/c-types.js';
import * as exported from '../../web/core/structs.js';
import * as layoutStructs from '../../web/layout/structs.js';
import { random } from '../support/scenes.js';

const structs = { ...exported, ...layoutStructs };
const header = ['src/carom.h', 'src/carom_layout.h'].map(readText).join('');

/** Offsets that never change. A struct that grows adds its new ones here. */
const RELEASED_OFFSETS = {
  POINT: { x: 0, y: 8 },
  CIRCLE: { x: 0, y: 8, r: 16 },
  RELATED: { gap: 0, nx: 8, ny: 16, relation: 24 },
  CROSSINGS: { points: 0, count: 32 },
  WORLD_OPTIONS: {
    width: 0,
    height: 8,
    restitution: 16,
    gravityX: 24,
    gravityY: 32,
    damping: 40,
    edges: 48,
    collisions: 52,
    seed: 56,
    sleep: 60,
    friction: 64,
    rollingResistance: 72,
    left: 80,
    top: 84,
    right: 88,
    bottom: 92,
  },
  BODY: {
    x: 0,
    y: 8,
    r: 16,
    vx: 24,
    vy: 32,
    angle: 40,
    mass: 48,
    restitution: 56,
    damping: 64,
    gravityScale: 72,
    group: 80,
    mask: 84,
    role: 88,
    outline: 92,
    friction: 96,
    spin: 104,
  },
  JOINT: { x: 0, y: 8, length: 16, frequency: 24, dampingRatio: 32, a: 40, b: 44, freeX: 48, freeY: 49, rope: 50 },
  DRAG_TARGET: { x: 0, y: 8, angle: 16, hasX: 24, hasY: 25, hasAngle: 26 },
  SNAPSHOT: { length: 0, bytes: 4 },
  SNAPSHOT_ERROR: { fault: 0, part: 4 },
  IDS: { count: 0, ids: 4 },
  SPAWN_OPTIONS: {
    minRadius: 0,
    maxRadius: 8,
    minSpeed: 16,
    maxSpeed: 24,
    count: 32,
    within: 36,
    hasBox: 40,
    boxX: 48,
    boxY: 56,
    boxWidth: 64,
    boxHeight: 72,
  },
  DRIFT: { minX: 0, maxX: 8, minY: 16, maxY: 24 },
  PACE: { minSpeed: 0, maxSpeed: 8, fraction: 16, speedUp: 24, slowDown: 32 },
  LOOK_OPTIONS: {
    time: 0,
    minOpacity: 8,
    maxOpacity: 16,
    minTwinkle: 24,
    maxTwinkle: 32,
    twinkleDepth: 40,
    minPulse: 48,
    maxPulse: 56,
    pulseDepth: 64,
    growX: 72,
    growY: 80,
    growReach: 88,
    growth: 96,
    grownScale: 104,
    grownRadius: 112,
    grownOpacity: 120,
    hasGrownOpacity: 128,
  },
  LOOKS: { count: 0, r: 4, opacity: 8 },
  IMAGE: { pixels: 0, width: 4, height: 8, scaleX: 16, scaleY: 24, offsetX: 32, offsetY: 40 },
  LINK_STYLE: { distance: 0, width: 8, opacity: 16, color: 24, fades: 28 },
  DISC_STYLE: { scale: 0, strokeWidth: 8, fill: 16, stroke: 20, keepsOpacity: 24 },
  DISCS: { count: 0, ids: 4, styleOf: 8, styleCount: 12, styles: 16 },
  COLUMNS: { count: 0, ids: 4, x: 8, y: 12, r: 16, vx: 20, vy: 24, angle: 28, spin: 32 },
  STATS: { hits: 0, exact: 4, resting: 5 },
  EVENT: { time: 0, x: 8, y: 16, nx: 24, ny: 32, impulse: 40, a: 48, b: 52, type: 56 },
  EVENTS: { count: 0, events: 4 },
  LINKS: { count: 0, a: 4, b: 8, distance: 12 },
  TEXT: { length: 0, text: 4 },
  PATH: { length: 0, commands: 4 },
  CAST_HIT: { fraction: 0, x: 8, y: 16, nx: 24, ny: 32, id: 40 },
  CONTACTS: { count: 0, a: 4, b: 8 },
  MEASURES: { energy: 0, overlap: 8 },
  REGION: { x: 0, y: 8, r: 16, width: 24, height: 32, outline: 40, kind: 44 },
  PACK_OPTIONS: { gap: 0, effort: 8, within: 16, seed: 20 },
  PACK_RESULT: { scale: 0 },
  SWARM_OPTIONS: { gap: 0, height: 8, side: 16 },
  SWARM_RESULT: { height: 0, shift: 8 },
  SEPARATE_OPTIONS: { gap: 0, within: 8 },
};

const offsetsOf = ({ fields }) => Object.fromEntries(fields.map(({ name, offset }) => [name, offset]));

/** What the header declares of one kind, as its name, its text and its twin in JavaScript. */
const declared = (kind) =>
  Array.from(header.matchAll(new RegExp(`typedef ${kind} carom_(\\w+) {([^}]*)}`, 'g')), ([, name, text]) => ({
    name: `carom_${name}`,
    text,
    twin: structs[name.toUpperCase()],
  }));

/** C that compiles only if the struct of that name is laid out as the type says. */
function assertionsFor(name, { fields, size }) {
  const claims = fields.flatMap((field) => {
    const member = field.name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    return [`offsetof(${name}, ${member}) == ${field.offset}`, `sizeof((${name} *)0)->${member} == ${field.type.size}`];
  });
  return [...claims, `sizeof(${name}) == ${size}`].map((claim) => `_Static_assert(${claim}, "${claim}");`).join('\n');
}

function compile(lines) {
  const input = ['#include <stddef.h>', '#include "carom_layout.h"', ...lines].join('\n');
  execFileSync('emcc', ['-fsyntax-only', '-c', `-I${fromRoot('src')}`, '-xc', '-'], { input, stdio: 'pipe' });
}

test("each struct has the header's layout, within the room that hosts give it", () => {
  assert.equal(declared('struct').length, Object.keys(RELEASED_OFFSETS).length);
  compile([
    `_Static_assert(CAROM_STRUCT_BYTES == ${structs.STRUCT_BYTES}, "the room");`,
    ...declared('struct').map(({ name, twin }) => assertionsFor(name, twin)),
    ...declared('struct').map(({ name }) => `_Static_assert(sizeof(${name}) <= CAROM_STRUCT_BYTES, "${name}");`),
  ]);
  // A field in the padding at a struct's end changes no offset and no size, so the members are counted too.
  for (const { name, text, twin } of declared('struct')) {
    assert.equal(twin.fields.length, text.replace(/\/\*.*?\*\//gs, '').match(/[,;]/g).length, name);
  }
  assert.throws(() => compile([assertionsFor('carom_point', struct({ y: DOUBLE, x: DOUBLE }))]), /offsetof/);
});

test('released offsets stay, and so do the sizes of the structs that never grow', () => {
  assert.deepEqual([structs.POINT.size, structs.CIRCLE.size, structs.EVENT.size], [16, 24, 64]);
  for (const [name, offsets] of Object.entries(RELEASED_OFFSETS)) assert.deepEqual(offsetsOf(structs[name]), offsets);
});

test("each enum has the header's values", () => {
  for (const name of ['BAD_ARGUMENT', 'OVER_LIMIT', 'OUT_OF_MEMORY', 'NO_ROOM']) {
    assert.ok(header.includes(`CAROM_${name} = ${structs[name]},`), name);
  }
  for (const { name, text, twin } of declared('enum').filter((one) => one.name !== 'carom_status')) {
    const constants = [...text.matchAll(/(CAROM_\w+) = (\d+)/g)];
    assert.equal(twin.words.length, constants.length, name);
    for (const [, constant, value] of constants) {
      assert.ok(constant.endsWith(`_${twin.words[value].toUpperCase().replaceAll('-', '_')}`), constant);
    }
  }
});

test("the layouts' limits are the header's", () => {
  for (const name of ['MAX_LAYOUT_CIRCLES', 'MIN_LAYOUT_LENGTH', 'MAX_EFFORT']) {
    assert.ok(header.includes(`#define CAROM_${name} ${structs[name]}\n`), name);
  }
});

test('a struct grows at its end by fields of any type, as it does in C', () => {
  const KINDS = [
    ['double @', DOUBLE, 0.1],
    ['uint32_t @', UINT32, 2 ** 32 - 1],
    ['void *@', POINTER, 64],
    ['bool @', BOOL, true],
    ['bool @[3]', array(BOOL, 3), [true, false, true]],
    ['carom_edges @[2]', array(structs.EDGES, 2), ['open', 'wrap']],
    ['carom_point @', structs.POINT, { x: 1, y: 2 }],
    ['carom_stats @', structs.STATS, { hits: 3, exact: false, resting: true }],
  ];
  const next = random(1);
  const lines = [];
  for (let trial = 0; trial < 100; trial++) {
    const kinds = Array.from({ length: 1 + (trial % 7) }, () => KINDS[Math.floor(next() * KINDS.length)]);
    const byName = (column) => Object.fromEntries(kinds.map((kind, i) => [`field${i}`, kind[column]]));
    const type = struct(byName(1));
    const members = kinds.map(([declaration], i) => `${declaration.replace('@', `field${i}`)};`);
    lines.push(`typedef struct { ${members.join(' ')} } grown${trial};`, assertionsFor(`grown${trial}`, type));

    const memory = new DataView(new ArrayBuffer(type.size));
    type.write(memory, 0, byName(2));
    assert.deepEqual(type.read(memory, 0), byName(2));
  }
  compile(lines);
});

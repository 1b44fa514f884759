/** The laws of motion, on random worlds. For a longer run, set WORLDS to how many, and FIRST_WORLD to the first seed. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkLaw, LAW_NAMES } from '../support/laws.js';

const first = Number(process.env.FIRST_WORLD ?? 1);
const count = Number(process.env.WORLDS ?? 80);

for (const [name, machine] of LAW_NAMES.flatMap((law) => [false, true].map((flag) => [law, flag]))) {
  test(machine ? `${name}, with joints, strokes and turning walls` : name, (context) => {
    const breaches = [];
    let applied = 0;
    for (let seed = first; seed < first + count; seed++) {
      try {
        applied += Number(checkLaw(name, seed, { machine }));
      } catch (error) {
        breaches.push(error.message);
      }
    }
    context.diagnostic(`Of ${count} worlds, it held in ${applied} and was broken in ${breaches.length}`);
    assert.deepEqual(breaches, []);
    assert.ok(applied >= Math.floor(count / (machine ? 3 : 2)), `it applied to only ${applied} worlds`);
  });
}

test('the laws hold in worlds that few seeds give', () => {
  for (const [name, seed, what] of [
    ['walls hold', 7239, 'others press a ball that is crushed between a round container and a divider'],
    ['nothing comes from nothing', 105, 'three balls are wedged behind a peg'],
    ['nothing comes from nothing', 2090, 'a ball rocks in a lobe that it almost fills'],
    ['nothing comes from nothing', 2127, 'balls are left in a corner that is too narrow for them'],
    ['nothing comes from nothing', 5591, 'a damped, elastic ball slides in and out of the point of a star'],
  ]) {
    assert.ok(checkLaw(name, seed), what);
  }
  assert.ok(checkLaw('trouble is told', 613, { machine: true }), 'undoing an overlap stretches a rod');
});

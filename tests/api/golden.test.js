import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as carom from 'carom';
import { GOLDEN_HASHES, goldenRun } from '../support/golden-run.js';

const { hashes, seen } = goldenRun(carom);

test('Node gives the same bits as native C', () => assert.deepEqual(hashes, GOLDEN_HASHES));

test('the golden scenes reach what they are there for', () => {
  assert.deepEqual(seen, {
    bowl: ['hit', 'rest'],
    pile: ['hit', 'rest'],
    crowd: ['hit', 'sort'],
    packed: ['full', 'hit'],
    wrap: ['hit', 'jump'],
    scatter: ['hit', 'keptSpeed'],
    sensors: ['enter', 'hit', 'leave'],
    drag: ['arrival', 'hit'],
    rough: ['hit'],
    machine: ['hit'],
  });
});

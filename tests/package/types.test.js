/** The package's types, in strict TypeScript: the version that writes them, and the oldest that the docs name. */
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { fromRoot } from '../../tools/shell.js';
import { fromUserTools, installTarball } from './consumer.js';
import { fenced } from './examples.js';

const COMPILERS = {
  current: fromRoot('node_modules/typescript/bin/tsc'),
  5.6: fromUserTools('typescript/bin/tsc'),
};

const project = installTarball({
  'use.ts': `
      import { type HitEvent, Outline, relate, Scene, World } from 'carom';
      import 'carom/element';
      import { type Circle, pack, separate, swarm } from 'carom/layout';
      import { fromParticles } from 'carom/particles';

      const packed: Circle[] = pack(new Float64Array(3), { within: new Outline('M0 0H9V9Z'), gap: 1 }).circles;
      const unplaced: number[] = separate(packed, { within: { x: 0, y: 0, width: 9, height: 9 } }).unplaced;
      swarm(packed, { side: 'above', height: unplaced.length }).shift.toFixed();
      // @ts-expect-error
      swarm(packed, { side: 'left' });

      const world = new World({ edges: 'wrap', gravity: { y: 980 } });
      const id: number = world.add({ outline: new Outline('M0 0H9V9Z'), container: true });
      const gap: number = relate({ x: 0, y: 0, r: 1 }, { x: world.x[0], y: 0, r: 1 }).gap;
      const hits: HitEvent[] = world.events().filter((event) => event.type === 'hit');
      const element = document.createElement('carom-scene');
      element.scene?.configure({ radius: [2, 6], onFrame: ({ dt }) => dt + gap + hits.length });
      element.scene?.configure({ step: 1 / 60, colors: 'red', speed: 9, onStep: ({ dt, index }) => dt * index });
      element.scene?.pose(id).angle.toFixed();
      element.addEventListener('carom-hit', ({ detail }) => detail.impulse.toFixed());
      new Scene(document.body, { pointer: 'repel' }).style(id, { fill: 'red' });

      Object.assign(element, { paused: false }).radius = [2, 6];
      element.gravity = '980';
      element.scene?.attach(id, element.scene.element<HTMLElement>(id) ?? null);
      element.addEventListener('click', ({ target }) => element.scene?.idOf(target)?.toFixed());
      element.scene?.element(id)?.ownerSVGElement;

      new Scene(document.body, fromParticles('{}').options).style(id, { scale: 2, image: 'a.png' });
      element.scene?.configure({ preset: 'snow', pointer: ['link', 'grow'], press: 'add', reach: { link: 9 } });
      element.scene?.configure({ shapes: ['star 2x', 6, new Image()], drift: { y: [9, 20] }, twinkle: 1 });
      // @ts-expect-error
      element.scene?.configure({ pointer: ['link', 'bubble'] });
      // @ts-expect-error
      element.scene?.configure({ preset: 'rain' });

      // @ts-expect-error
      element.count = true;
      // @ts-expect-error
      new World({ edges: 'sticky' });
      // @ts-expect-error
      world.add({ x: 1, y: 2 });
      // @ts-expect-error
      element.scene?.configure({ count: 'many' });`,
  'scene.ts': `${fenced('js page').find(({ place }) => place.startsWith('docs/scene.md')).code}
      for (const type of ['carom-enter', 'carom-leave'] as const) {
        document.addEventListener(type, ({ detail }) => detail.time.toFixed());
        document.body.addEventListener(type, ({ detail }) => detail.time.toFixed());
      }
      // @ts-expect-error
      host.addEventListener('carom-enter', ({ detail }) => detail.impulse);`,
});

const reactProject = installTarball({
  'use.tsx': `
      import 'carom/element';
      import { useRef } from 'react';
      import type { CaromSceneElement } from 'carom/element';

      export function Pit() {
        const ref = useRef<CaromSceneElement>(null);
        return (
          <carom-scene ref={ref} className="pit" balls="a" radius={[2, 6]} speed="80 160" link-fade={false} linkWidth={2}
            paused={false} oncarom-hit={({ detail }) => detail.impulse.toFixed()} style={{ height: 300 }}>
            <a href="/">Home</a>
          </carom-scene>
        );
      }
      // @ts-expect-error
      export const wrong = <carom-scene count={[1]} />;`,
});
symlinkSync(fromUserTools('@types'), reactProject.path('node_modules/@types'));

for (const [version, tsc] of Object.entries(COMPILERS)) {
  function assertChecks(file, module, resolution) {
    const flags = ['--noEmit', '--strict', '--target', 'es2022', '--module', module, '--moduleResolution', resolution];
    assert.equal(project.run(process.execPath, tsc, ...flags, file), '');
  }

  test(`TypeScript ${version} accepts right calls, and refuses wrong ones`, () => {
    assertChecks('use.ts', 'nodenext', 'nodenext');
    assertChecks('use.ts', 'esnext', 'bundler');
  });

  test(`TypeScript ${version} knows the element in React's JSX`, () => {
    const flags = [
      '--noEmit',
      '--strict',
      '--target',
      'es2022',
      '--module',
      'preserve',
      '--jsx',
      'react-jsx',
      '--types',
      'react',
    ];
    assert.equal(reactProject.run(process.execPath, tsc, ...flags, 'use.tsx'), '');
  });

  test(`TypeScript ${version} knows a scene's events from 'carom' alone`, () =>
    assertChecks('scene.ts', 'esnext', 'bundler'));
}

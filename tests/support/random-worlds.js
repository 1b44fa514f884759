/** Random worlds for the laws of motion. A seed decides everything about one. */
import { Outline, World } from 'carom';
import { addBat, addJoints, addRamp, TURNS } from './random-machines.js';
import { random, ring } from './scenes.js';

const MIDDLE = { x: 400, y: 300 };
const RATES = [30, 60, 75, 90, 120, 144, 240];

const DIVIDERS = ['M-1e5 0H1e5', 'M-1e5-2H1e5V2H-1e5Z'].map((path) => new Outline(path));

/** Each gives the fields of a container about (0, 0), within 220 px of it. The box has none. */
const CONTAINERS = {
  box: () => null,
  round: (between) => ({ r: between(70, 220) }),
  polygon: (between) => ({ outline: new Outline(ring(Math.floor(between(3, 9)), () => 220)) }),
  star(between) {
    const inner = between(60, 130);
    return { outline: new Outline(ring(2 * Math.floor(between(3, 9)), (i) => (i % 2 ? inner : 220))) };
  },
  flower: () => ({ outline: new Outline(ring(600, (_, angle) => 160 + 55 * Math.cos(5 * angle))) }),
  funnel(between) {
    const half = between(35, 120);
    return { outline: new Outline(`M${-half} -180H${half}L0 215Z`) };
  },
  tube(between) {
    const half = between(15, 50);
    return { outline: new Outline(`M${-half} -210H${half}V210H${-half}Z`) };
  },
};

/** Each gives what it does before a step, given the time and the step. */
const DRIVES = {
  none: () => () => {},
  ...TURNS,
  shake({ world, container, between }) {
    const [reach, rate, heading] = [between(10, 75), between(0.5, 6), between(0, Math.PI)];
    return (time) => {
      const swing = reach * Math.sin(2 * Math.PI * rate * time);
      world.drag(container, { x: MIDDLE.x + swing * Math.cos(heading), y: MIDDLE.y + swing * Math.sin(heading) });
    };
  },
  stir({ world, balls, between }) {
    const [reach, rate] = [between(40, 250), between(0.3, 2)];
    return (time) => {
      const angle = 2 * Math.PI * rate * time;
      world.drag(balls[0], { x: MIDDLE.x + reach * Math.cos(angle), y: MIDDLE.y + reach * Math.sin(angle) });
    };
  },
  attract({ world, between }) {
    const area = { x: between(300, 500), y: between(200, 400), radius: 600, strength: -between(300, 4000) };
    return () => world.repel(area);
  },
  script({ world, balls, between }) {
    const [ax, ay] = [between(-1000, 1000), between(-1000, 1000)];
    const pushed = balls.slice(0, Math.ceil(between(0.2, 2) * balls.length));
    return (_, dt) => {
      for (const id of pushed) {
        const { vx, vy } = world.get(id);
        world.set(id, { vx: vx + ax * dt, vy: vy + ay * dt });
      }
    };
  },
};

/**
 * `changes` overrides the world's options, and `count` and `drive` override what the seed chooses. A drive lasts until
 * `letGo` is called. With `machine`, the world may also have strokes, turning walls and joints, where `joints` is
 * 'any', 'between balls' or 'none'.
 */
export function randomWorld(seed, { count, drive, machine, joints: ties = 'any', ...changes } = {}) {
  const next = random(seed);
  const between = (low, high) => low + next() * (high - low);
  const oneOf = (choices) => choices[Math.floor(next() * choices.length)];

  const [weight, down] = [oneOf([0, 100, 980, 980, 2000]), oneOf([Math.PI / 2, between(0, 2 * Math.PI)])];
  const options = {
    seed,
    gravity: { x: Math.round(weight * Math.cos(down)), y: Math.round(weight * Math.sin(down)) },
    restitution: oneOf([0, between(0, 0.5), between(0, 0.9), between(0.5, 0.9), 1]),
    friction: oneOf([0, 0, between(0.05, 1)]),
    damping: oneOf([0, 0, 0, between(0.5, 3)]),
    ...changes,
  };
  const world = new World(options);

  const kind = oneOf(Object.keys(CONTAINERS));
  const shape = CONTAINERS[kind](between);
  const container = shape && world.add({ ...MIDDLE, ...shape, angle: oneOf([0, between(0, 7)]), container: true });
  if (!shape) world.configure({ width: between(120, 800) });

  // A divider is far longer than the world, so no ball can go round it.
  const divider = oneOf([null, null, { x: between(330, 470), y: between(250, 350), angle: between(0, 7) }]);
  if (divider) world.add({ ...divider, outline: oneOf(DIVIDERS) });
  for (let pegs = oneOf([0, 0, 0, 4]); pegs > 0; pegs--)
    world.add({ x: between(100, 550), y: between(150, 450), r: between(3, 20), mass: Infinity });

  const dice = { world, between, oneOf };
  const ramp = machine && oneOf([false, true]) && addRamp(dice);
  const bat = machine && (!container || oneOf([false, true])) && addBat(dice);
  const wheel = bat || container;

  // A box that is filled to the brim would have no room for a drive.
  const smallest = between(2, 7);
  const radius = [smallest, smallest * oneOf([1, 2, 4, 10])];
  const wanted = oneOf([1, 3, 10, 30, 80]);
  const within = container || undefined;
  const balls = world.spawn({ count: count ?? wanted, radius, speed: [0, oneOf([0, 100, 1000])], within });

  if (oneOf([false, false, true])) {
    for (const id of balls) {
      const spin = options.friction ? between(-20, 20) : 0;
      world.set(id, { mass: world.get(id).mass * between(0.3, 3), spin });
    }
  }

  const isJointed = machine && oneOf([false, true, true]) && ties !== 'none';
  const joints = isJointed ? addJoints({ ...dice, balls }, { anchored: ties === 'any' }) : [];

  const turns = machine ? ['spin', 'spin', 'spin', 'flip', 'flip'] : [];
  const chosen = drive ?? oneOf(['none', 'none', 'shake', 'shake', 'stir', 'attract', 'script', ...turns]);
  const driveKind = (chosen === 'shake' && !container) || !balls.length ? 'none' : chosen;
  let push = DRIVES[driveKind]({ ...dice, container, wheel, balls });
  const [rate, unevenness] = [oneOf(RATES), oneOf([0, 0, 0.5])];
  let time = 0;

  return {
    world,
    container,
    outline: shape?.outline,
    divider,
    balls,
    joints,
    movesContainer: driveKind === 'shake' || (driveKind in TURNS && wheel === container),
    drive: driveKind,
    description: JSON.stringify({
      kind,
      drive: driveKind,
      bat,
      joints: joints.length,
      balls: balls.length,
      radius,
      rate,
      unevenness,
      ...options,
    }),

    /** Takes steps for that many seconds, or until `afterEach` gives true. It is given the step's length. */
    play(seconds, afterEach) {
      for (const end = time + seconds; time < end; ) {
        const dt = Math.min(Math.max((1 + unevenness * between(-1, 1)) / rate, 1 / 240), 1 / 30);
        time += dt;
        push(time, dt);
        world.step(dt);
        if (afterEach?.(dt)) return;
      }
    },

    letGo() {
      if (driveKind === 'shake') world.drag(container, null);
      if (driveKind === 'stir') world.drag(balls[0], null);
      if (driveKind === 'flip') world.drag(wheel, null);
      if (driveKind === 'spin') world.set(wheel, { spin: 0 });
      push = DRIVES.none();
    },

    dispose() {
      world.dispose();
      shape?.outline?.dispose();
      if (ramp) ramp.dispose();
    },
  };
}

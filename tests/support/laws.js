/**
 * The laws of motion, each as a check of one random world. docs/motion.md states them. A check throws if its law is
 * broken, and gives false if the law says nothing of that world.
 */
import assert from 'node:assert/strict';
import { relate } from 'carom';
import { assertBelow, assertNear, circlesOf, distance, speedOf, worstShareOfOverlap } from './checks.js';
import { randomWorld } from './random-worlds.js';

const DRIVE_SECONDS = 3;
const RELAX_SECONDS = 0.25;
const RINGING_SECONDS = 0.05;
/** Most worlds rest within 20 s, but a damped ball may creep the whole length of a wall that is almost level. */
const REST_SECONDS = 3600;
const MAX_OVERLAP = 0.1;
const MAX_STRETCH = 0.01;
const ROUNDING = 1e-12;
/** Radii a second. */
const QUIET_SPEED = 0.02;

function ballsOf({ world, balls }) {
  const ids = new Set(balls);
  return circlesOf(world).filter(({ id }) => ids.has(id));
}

/** How far each ball's centre is inside the container, or the box if there is none. */
function roomOf({ world, container, outline }, balls) {
  const { width, height } = world.options;
  if (!container) return balls.map(({ x, y }) => Math.min(x, y, width - x, height - y));
  const wall = world.get(container);
  if (!outline) return balls.map((ball) => wall.r - distance(ball, wall));
  const [cos, sin] = [Math.cos(wall.angle), Math.sin(wall.angle)];
  return balls.map((ball) => {
    const [x, y] = [ball.x - wall.x, ball.y - wall.y];
    return -relate(outline, { x: x * cos + y * sin, y: y * cos - x * sin, r: 0 }).gap;
  });
}

function drivenAndLetGo(scene) {
  if (scene.drive !== 'none') scene.play(DRIVE_SECONDS);
  scene.letGo();
  // Contacts that a drive has compressed give that energy back as they relax, and `measure` does not count it.
  // So does undoing the overlaps of a crush, which the steps own up to.
  if (scene.drive === 'none') return;
  scene.play(5, () => scene.world.stats.exact);
  scene.play(RELAX_SECONDS);
}

/** Without gravity or damping, even inelastic balls drift for ever. Without damping, a pendulum swings for ever. */
function mustRest({ world, joints }) {
  const { gravity, damping, restitution } = world.options;
  return damping > 0 || (restitution < 1 && Boolean(gravity.x || gravity.y) && !joints.length);
}

/**
 * Gives a function, for after each step, that tells whether the world has come to rest. One in which a drive has left
 * balls no room stays awake, to say that it is not exact. There it is enough that no ball has stirred for a second.
 */
function watchForRest({ world }) {
  let before = [];
  let stillTime = 0;
  return (dt) => {
    const circles = world.stats.exact ? [] : circlesOf(world);
    const isStill = (circle, row) =>
      Math.max(speedOf(circle), distance(circle, before[row]) / dt) / circle.r + Math.abs(world.spin[row]) <
      QUIET_SPEED;
    stillTime = circles.length && before.length && circles.every(isStill) ? stillTime + dt : 0;
    before = circles;
    return world.resting || stillTime >= 1;
  };
}

function wallsHold(scene) {
  const { divider } = scene;
  const sideOf = ({ x, y }) => (y - divider.y) * Math.cos(divider.angle) > (x - divider.x) * Math.sin(divider.angle);
  // A container that is moved past a divider outranks it, and so may take balls across.
  const sides = divider && !scene.movesContainer && ballsOf(scene).map(sideOf);
  function assertInside() {
    const balls = ballsOf(scene);
    for (const room of roomOf(scene, balls)) assert.ok(room > 0, `a centre is ${-room} px outside`);
    if (sides) assert.deepEqual(balls.map(sideOf), sides, 'a ball has crossed the divider');
  }
  scene.play(DRIVE_SECONDS, assertInside);
  scene.letGo();
  scene.play(1, assertInside);
  return scene.balls.length > 0;
}

function nothingComesFromNothing(scene) {
  const { world } = scene;
  drivenAndLetGo(scene);
  // A rod that walls keep from its length is still a drive, and the steps own up to it.
  if (scene.joints.some((id) => strainOf(world, world.getJoint(id), scene) > MAX_STRETCH)) return false;
  let start = world.measure().energy;
  // Rods that a drive has set ringing hold energy that `measure` does not count, so one reading may be at a dip.
  if (scene.drive !== 'none' && scene.joints.length) {
    scene.play(RINGING_SECONDS, () => {
      start = Math.max(start, world.measure().energy);
    });
  }
  const isAtRest = watchForRest(scene);
  let rested = false;
  scene.play(mustRest(scene) ? REST_SECONDS : 3, (dt) => {
    assertBelow(world.measure().energy, start * 1.001 + ROUNDING, 'energy');
    rested = isAtRest(dt);
    return rested;
  });
  assert.ok(rested || !mustRest(scene), 'it has not come to rest');
  return true;
}

/** A smooth, elastic ball seldom comes to lie on a wall by itself. This one is laid down, and its world is tilted. */
function glidingGainsNothing(scene, seed) {
  const { world } = scene;
  const { x, y } = world.options.gravity;
  if (!x && !y) return false;
  scene.play(2);
  const tilt = ((seed % 7) - 3) * 0.15;
  world.configure({ restitution: 1, gravity: { x: x - tilt * y, y: y + tilt * x } });
  scene.play(RELAX_SECONDS);
  const start = world.measure().energy;
  scene.play(20, () => assertBelow(world.measure().energy, start * 1.001, 'energy'));
  return true;
}

/**
 * Over each quarter second in which a ball has no hit, its velocities add up to how far it went. They are seen only
 * between steps, so each step's change of velocity is the margin for what happened within it.
 */
function velocityIsMotion(scene) {
  const { world } = scene;
  const { x, y } = world.options.gravity;
  const pull = Math.hypot(x, y) + (scene.drive === 'none' ? 0 : 4000);
  const freshTally = (ball) => ({ ...ball, time: 0, margin: 0.25 * ball.r });
  let tallies = new Map(ballsOf(scene).map((ball) => [ball.id, freshTally(ball)]));
  let checked = 0;
  scene.play(DRIVE_SECONDS, (dt) => {
    const struck = new Set(world.events().flatMap(({ a, b }) => [a, b]));
    const next = ballsOf(scene).map((ball) => {
      const last = tallies.get(ball.id);
      if (struck.has(ball.id) || !world.stats.exact) return freshTally(ball);
      const jolt = Math.hypot(ball.vx - last.vx, ball.vy - last.vy) + pull * dt + 0.1 * speedOf(ball);
      const tally = { ...ball, x: last.x + ball.vx * dt, y: last.y + ball.vy * dt };
      Object.assign(tally, { time: last.time + dt, margin: last.margin + jolt * dt });
      if (tally.time < 0.25) return tally;
      assertBelow(distance(tally, ball), tally.margin, `the distance of ball ${ball.id} from where its velocity led`);
      checked++;
      return freshTally(ball);
    });
    tallies = new Map(next.map((tally) => [tally.id, tally]));
  });
  return checked > 0;
}

function sleepChangesOnlyCost(scene) {
  const { world } = scene;
  if (!mustRest(scene)) return false;
  drivenAndLetGo(scene);
  scene.play(REST_SECONDS, watchForRest(scene));
  if (!world.resting) return false;
  const asleep = ballsOf(scene);
  world.configure({ sleep: false });
  scene.play(5);
  for (const ball of asleep) assertBelow(distance(ball, world.get(ball.id)) / ball.r, 0.05, 'radii moved once awake');
  return true;
}

/** Many balls are chaotic, so that only one ball's whole course can be compared. */
function loneBallIgnoresSleep(scene) {
  const twin = scene.createTwin({ sleep: false });
  for (const one of [scene, twin]) {
    one.play(DRIVE_SECONDS);
    one.letGo();
    one.play(15);
  }
  const [[ball], [awake]] = [ballsOf(scene), ballsOf(twin)];
  twin.dispose();
  if (ball) assertBelow(distance(ball, awake) / ball.r, 0.05, 'radii between sleep on and off');
  return Boolean(ball);
}

function impactsAreExact(scene) {
  const { world } = scene;
  const start = world.measure().energy;
  scene.play(2, () => {
    const { energy, overlap } = world.measure();
    assert.ok(world.stats.exact);
    assertNear(energy, start, 1e-9 * start, 'energy');
    assertBelow(overlap, 1e-6, 'overlap');
    const times = world.events().map(({ time }) => time);
    assert.ok(times.every((time, i) => time >= (times[i - 1] ?? 0)));
  });
  return start > 0;
}

/** With nothing but each other to meet, rough balls that collide and cluster keep their momentum. */
function momentumIsKept(scene) {
  const { world } = scene;
  const momentumOf = (axis) =>
    scene.balls.map((id) => world.get(id)).reduce((sum, ball) => sum + ball.mass * ball[axis], 0);
  // Every wall is in group 1. The balls leave it, and head for the middle.
  for (const { id, x, y } of ballsOf(scene)) world.set(id, { group: 2, mask: 2, vx: 400 - x, vy: 300 - y });
  const scale = scene.balls.reduce((sum, id) => sum + world.get(id).mass * speedOf(world.get(id)), 0);
  const before = ['vx', 'vy'].map(momentumOf);
  scene.play(2);
  for (const [i, axis] of ['vx', 'vy'].entries()) assertNear(momentumOf(axis), before[i], 1e-12 * scale, 'momentum');
  return scene.balls.length > 1;
}

/** How far a rod or a rope is off its length, as a share of that length or of its smaller ball. */
function strainOf(world, { a, b, length, frequency, rope }, { drive, balls }) {
  const ends = [a, b].filter((end) => typeof end === 'number' && !(drive === 'stir' && end === balls[0]));
  if (frequency || !ends.length) return 0;
  const ball = world.get(a);
  const stretch = distance(ball, { ...ball, ...(typeof b === 'number' ? world.get(b) : b) }) - length;
  return (rope ? stretch : Math.abs(stretch)) / Math.max(length, Math.min(...ends.map((id) => world.get(id).r)));
}

function troubleIsTold(scene) {
  const { world } = scene;
  let exactSteps = 0;
  scene.play(DRIVE_SECONDS, () => {
    // The ball that stirs is a wall while it is dragged, so the bound on it is that of the ball that it meets.
    const balls = ballsOf(scene).filter(({ id }) => scene.drive !== 'stir' || id !== scene.balls[0]);
    if (!world.stats.exact) return;
    exactSteps++;
    assertBelow(worstShareOfOverlap(balls), MAX_OVERLAP, 'overlap in an exact step');
    for (const id of scene.joints) assertBelow(strainOf(world, world.getJoint(id), scene), MAX_STRETCH, 'stretch');
    for (const [i, room] of roomOf(scene, balls).entries()) assertBelow(1 - room / balls[i].r, MAX_OVERLAP, 'depth');
  });
  return exactSteps > 0 && scene.balls.length > 0;
}

/**
 * Whether a world's course turns on rounding, or on the order of impacts that fall on one instant. Balls that are far
 * away can change that order without any trouble.
 */
function isSensitive(scene, bystanders) {
  const twin = scene.createTwin();
  for (let i = 0; i < bystanders; i++) twin.world.add({ x: 1e6 + 50 * i, y: 1e6, r: 2 });
  for (const { id, x } of ballsOf(twin)) twin.world.set(id, { x: x + 1e-10 * Math.sin(id) });
  twin.play(0.05);
  const differs = ballsOf(twin).some((ball) => distance(ball, scene.world.get(ball.id)) > 0.01 * ball.r);
  twin.dispose();
  return differs;
}

/** Far away, a crowd that is past the limit on pairs, or a ball that is past the work limit, leaves the world as it would have been. */
function troubleIsLocal(scene, seed) {
  if (!scene.container) return false;
  const twin = scene.createTwin();
  if (seed % 2) {
    for (let i = 0; i < 800; i++) twin.world.add({ x: 1e6, y: 1e6, r: 2 });
  } else {
    twin.world.add({ x: 1e6, y: 1e6, r: 10, container: true, restitution: 1, friction: 0 });
    twin.world.add({ x: 1e6, y: 1e6, r: 5, vx: 1e9, restitution: 1, friction: 0, gravityScale: 0 });
  }
  let told = false;
  scene.play(0.05);
  twin.play(0.05, () => {
    told ||= !twin.world.stats.exact;
  });
  const troubled = ballsOf(twin);
  twin.dispose();
  assert.ok(told);
  if (isSensitive(scene, seed % 2 ? 800 : 2)) return false;
  for (const ball of troubled) assertBelow(distance(ball, scene.world.get(ball.id)), 0.01 * ball.r, 'px of difference');
  return true;
}

/** The twin is rebuilt from its own snapshot at uneven times, in the middle of whatever drives it. */
function restoredWorldGoesOn(scene, seed) {
  const twin = scene.createTwin();
  const logs = [scene, twin].map((one) => {
    const log = [];
    const record = () => {
      log.push(one.world.events(), one.world.stats, one.world.resting);
      if (one === twin && (log.length / 3 + seed) % 7 === 0) one.world.restore(one.world.save());
    };
    one.play(1, record);
    one.letGo();
    one.play(1, record);
    return [log, one.world.save()];
  });
  twin.dispose();
  assert.deepEqual(logs[1], logs[0]);
  return true;
}

const ELASTIC = { joints: 'none', restitution: 1, friction: 0, damping: 0, gravity: { x: 0, y: 0 }, drive: 'none' };
const DRIFTING = {
  joints: 'between balls',
  edges: 'open',
  damping: 0,
  gravity: { x: 0, y: 0 },
  sleep: false,
  drive: 'none',
};
const LAID_DOWN = { restitution: 0, friction: 0, damping: 0, drive: 'none', count: 1 };
const LOCAL = { edges: 'open', drive: 'none' };

/** Each with what it overrides in a random world. */
const LAWS = {
  'walls hold': [wallsHold],
  'nothing comes from nothing': [nothingComesFromNothing],
  'a lone ball that glides gains no energy': [glidingGainsNothing, LAID_DOWN],
  'velocity is motion': [velocityIsMotion],
  'what sleeps would not have moved on': [sleepChangesOnlyCost],
  'a lone ball goes as far with sleep as without': [loneBallIgnoresSleep, { count: 1 }],
  'flight and impacts are exact': [impactsAreExact, ELASTIC],
  'impacts and contacts keep momentum': [momentumIsKept, DRIFTING],
  'trouble is told': [troubleIsTold],
  'trouble is local': [troubleIsLocal, LOCAL],
  'a restored world goes on bit for bit': [restoredWorldGoesOn],
};

export const LAW_NAMES = Object.keys(LAWS);

/** Gives whether the law had anything to say of the world with that seed. */
export function checkLaw(name, seed, { machine = false } = {}) {
  const [check, changes] = LAWS[name];
  const scene = randomWorld(seed, { machine, ...changes });
  scene.createTwin = (more) => randomWorld(seed, { machine, ...changes, ...more });
  try {
    return check(scene, seed);
  } catch (error) {
    error.message = `${error.message}, in world ${seed}: ${scene.description}`;
    throw error;
  } finally {
    scene.dispose();
  }
}

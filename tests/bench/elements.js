/** The same 200 links moved by each library: its script, and the function that starts it. */

// These run in the page. Without gravity the links fly. With it they pile up, or roll about if it turns a quarter every second.

function startCarom({ gravity, keepsTurning }) {
  const surface = gravity ? { restitution: 0.3, friction: 0.5 } : {};
  const scene = new Carom.Scene(document.getElementById('host'), { balls: 'a', speed: 120, ...surface });
  let turns = 0;
  const turn = () =>
    scene.configure({ gravity: { x: gravity * [0, 1, 0, -1][turns % 4], y: gravity * [1, 0, -1, 0][turns++ % 4] } });
  turn();
  if (keepsTurning) setInterval(turn, 1000);
}

/** It does the least that it can, which is to write one transform for each link. */
function startMatter({ gravity, keepsTurning }, willChange) {
  const { Bodies, Body, Composite, Engine, Resolver } = Matter;
  const engine = Engine.create({ gravity: { x: 0, y: 0, scale: 1e-6 } });
  const surface = gravity
    ? { restitution: 0.3, friction: 0.5, frictionAir: 0 }
    : { restitution: 1, friction: 0, frictionAir: 0, inertia: Infinity };
  // Hits below this speed do not bounce.
  if (!gravity) Resolver._restingThresh = 0.001;
  const links = Array.from(document.querySelectorAll('a'), (link, i) => {
    const { x, y, width } = link.getBoundingClientRect();
    const home = { x: x + width / 2, y: y + width / 2 };
    const body = Bodies.circle(home.x, home.y, width / 2, surface);
    Body.setVelocity(body, { x: 2 * Math.cos(i), y: 2 * Math.sin(i) });
    return { style: link.style, home, body };
  });
  const walls = [
    [640, -500],
    [640, 1220],
    [-1000, 360],
    [2280, 360],
  ].map(([x, y]) =>
    Object.assign(Bodies.rectangle(x, y, 2000, 1000, { isStatic: true }), {
      restitution: surface.restitution,
      friction: surface.friction,
    }),
  );
  Composite.add(engine.world, [...walls, ...links.map(({ body }) => body)]);
  for (const { style } of links) style.willChange = willChange;
  document.getElementById('host').style.overflow = 'clip';

  let turns = 0;
  const turn = () =>
    Object.assign(engine.gravity, { x: gravity * [0, 1, 0, -1][turns % 4], y: gravity * [1, 0, -1, 0][turns++ % 4] });
  turn();
  if (keepsTurning) setInterval(turn, 1000);
  requestAnimationFrame(function frame() {
    Engine.update(engine, 1000 / 60);
    for (const { style, home, body } of links) {
      style.transform = `translate(${body.position.x - home.x}px, ${body.position.y - home.y}px) rotate(${body.angle}rad)`;
    }
    requestAnimationFrame(frame);
  });
}

const MATTER = 'tests/bench/node_modules/matter-js/build/matter.min.js';
export const ELEMENT_MOVERS = {
  Carom: ['dist/carom.global.js', startCarom],
  'matter-js': [MATTER, startMatter, 'auto'],
  'matter-js, with `will-change`': [MATTER, startMatter, 'transform'],
};

const STYLE =
  'display: inline-grid; place-content: center; width: 36px; height: 36px; margin: 12px; border-radius: 50%; background: teal; color: white';
export const LINKS = `<style>a { ${STYLE} }</style>${Array.from({ length: 200 }, (_, i) => `<a href="#">${i}</a>`).join('')}`;

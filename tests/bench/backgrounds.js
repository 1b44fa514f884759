/** The same background in each library: its script, the function that starts it, and Carom's renderer. */

// These run in the page. All draw dots of radius 3 at about 60 px/s, with 1 px links that fade with distance.

function startCarom({ count, links }, renderer) {
  const look = { radius: 3, speed: 60, colors: '#3b82f6', linkColor: '#888' };
  window.scene = new Carom.Scene(document.getElementById('host'), { count, links, renderer, ...look });
}

function startCrowd({ count }, options) {
  const look = { radius: 1, colors: '#3b82f6', links: 0, hitEvents: false };
  window.scene = new Carom.Scene(document.getElementById('host'), { count, ...look, ...options });
}

function startParticlesJs({ count, links: distance }) {
  particlesJS('host', {
    particles: {
      number: { value: count, density: { enable: false } },
      color: { value: '#3b82f6' },
      size: { value: 3, random: false },
      line_linked: { enable: true, distance, color: '#888888', opacity: 0.6, width: 1 },
      move: { enable: true, speed: 2, out_mode: 'bounce', bounce: false },
    },
    interactivity: { events: { onhover: { enable: false }, onclick: { enable: false } } },
    retina_detect: devicePixelRatio > 1,
  });
}

async function startTsParticles({ count, links: distance }) {
  await loadSlim(tsParticles);
  const particles = {
    number: { value: count },
    paint: { fill: { enable: true, color: { value: '#3b82f6' } } },
    size: { value: 3 },
    links: { enable: true, distance, color: '#888888', opacity: 0.6, width: 1 },
    move: { enable: true, speed: 2, outModes: 'bounce' },
  };
  await tsParticles.load({ id: 'host', options: { fullScreen: false, detectRetina: devicePixelRatio > 1, particles } });
}

const PEERS = 'tests/bench/node_modules';
export const BACKGROUNDS = {
  'Carom, SVG': ['dist/carom.global.js', startCarom, 'svg'],
  'Carom, canvas': ['dist/carom.global.js', startCarom, 'canvas'],
  'Carom, pixels': ['dist/carom.global.js', startCarom, 'pixels'],
  'particles.js': [`${PEERS}/particles.js/particles.js`, startParticlesJs],
  'tsParticles slim': [`${PEERS}/@tsparticles/slim/tsparticles.slim.bundle.min.js`, startTsParticles],
};

export const CROWDS = {
  'Carom, canvas': ['dist/carom.global.js', startCrowd, { renderer: 'canvas' }],
  'Carom, pixels': ['dist/carom.global.js', startCrowd, { renderer: 'pixels' }],
  'Carom, pixels, with `hitEvents`': ['dist/carom.global.js', startCrowd, { renderer: 'pixels', hitEvents: true }],
};

function startConfig({ count, links: distance }) {
  const anim = { enable: true, speed: 2 };
  particlesJS('host', {
    particles: {
      number: { value: count, density: { enable: false } },
      color: { value: '#3b82f6' },
      size: { value: 4, anim },
      opacity: { anim },
      line_linked: { distance, color: '#888888' },
    },
  });
}

/** The same config, with twinkle and pulse, in particles.js and in the script that takes its place. */
export const DROP_INS = {
  'carom-particles.js': ['dist/carom-particles.js', startConfig],
  'particles.js': [`${PEERS}/particles.js/particles.js`, startConfig],
};

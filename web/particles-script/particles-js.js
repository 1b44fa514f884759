/** The two functions of particles.js, on a Scene. */

import { isObject } from '../core/check.js';
import { convert, inCall, readConfig } from '../particles/convert.js';
import { customHosts } from '../view/hosts/hosts.js';
import { Scene } from '../view/scene.js';
import { CanvasHost } from './canvas-host.js';

/** @typedef {{ scene: Scene, pJS: Record<string, unknown> }} Instance An item of the global `pJSDom`. */

const DEFAULT_ID = 'particles-js';

/**
 * Where CSS gives no height, a new canvas is half as high as it is wide. Containment keeps it so, and stops its pixels
 * from widening an element that shrinks to fit.
 */
const CANVAS_STYLES = 'width:100%;height:100%;contain:size;contain-intrinsic-size:300px 150px;aspect-ratio:2';

/** A site may set a key in any of these, whether its config has the section or not. */
const SECTIONS = {
  particles: {
    number: { density: {} },
    color: {},
    shape: { stroke: {}, polygon: {}, image: {} },
    opacity: { anim: {} },
    size: { anim: {} },
    line_linked: {},
    move: { attract: {} },
  },
  interactivity: {
    events: { onhover: {}, onclick: {} },
    modes: { grab: { line_linked: {} }, bubble: {}, repulse: {}, push: {}, remove: {} },
  },
};

/** A copy of a config that has all of these sections. @param {Record<string, any>} config @param {object} sections */
function withSections(config, sections) {
  const copy = { ...config };
  for (const [name, inner] of Object.entries(sections)) {
    if (isObject(copy[name] ?? {})) copy[name] = withSections(copy[name], inner);
  }
  return copy;
}

/**
 * The instance for each id. A page that replaces the element ends its instance by starting another.
 * @type {Map<string, Instance>}
 */
const instances = new Map();

/** Sites replace the global list, and particles.js sets it to null. */
function listed() {
  const scope = /** @type {{ pJSDom?: Instance[] }} */ (globalThis);
  scope.pJSDom ??= [];
  return scope.pJSDom;
}

/** @param {Instance} [instance] */
function destroy(instance) {
  if (!instance) return;
  instance.scene.dispose();
  const index = listed().indexOf(instance);
  if (index >= 0) listed().splice(index, 1);
}

/** @param {Record<string, unknown>} config @param {string} call */
function optionsOf(config, call) {
  const { options, notes } = inCall(call, () => convert(config));
  if (notes.length) console.warn(`${call}: Carom cannot honour all of this config.\n${notes.join('\n')}`);
  return { ...options, seed: Math.floor(Math.random() * 2 ** 32) };
}

/** @param {Element} element @param {unknown} given A config, or its text. @param {string} call */
function start(element, given, call) {
  const config = inCall(call, () => readConfig(given));
  let options = optionsOf(config, call);
  const canvas = Object.assign(document.createElement('canvas'), { className: 'particles-js-canvas-el' });
  canvas.style.cssText = CANVAS_STYLES;
  canvas.setAttribute('aria-hidden', 'true');
  customHosts.set(canvas, (redraw) => new CanvasHost(canvas, redraw));
  destroy(instances.get(element.id));
  for (const old of element.querySelectorAll(`:scope > .${canvas.className}`)) old.remove();
  const scene = new Scene(element.appendChild(canvas), options);

  function particlesRefresh() {
    const unset = Object.fromEntries(Object.keys(options).map((name) => [name, null]));
    options = optionsOf(edited(), call);
    scene.configure({ count: 0 });
    scene.configure({ ...unset, ...options });
  }
  const fn = { particlesRefresh, vendors: { destroypJS: () => destroy(instance) } };
  /** @type {Instance} */
  const instance = { scene, pJS: { ...withSections(config, SECTIONS), canvas: { el: canvas }, fn } };
  const edited = () => ({ ...instance.pJS, canvas: undefined, fn: undefined });
  instances.set(element.id, instance);
  listed().push(instance);
  return scene;
}

/** @param {string} id @param {string} call */
function findElement(id, call) {
  const element = document.getElementById(id || DEFAULT_ID);
  if (element) return element;
  const advice = id?.startsWith('#') ? 'leave out the #' : 'call this after the element is in the page';
  throw new RangeError(`${call}: no element has the id ${JSON.stringify(id || DEFAULT_ID)}; ${advice}`);
}

/**
 * Starts a background in an element, in place of any that it has.
 * @param {string | object} [id] It may be left out, for 'particles-js'.
 * @param {object | string} [config]
 */
export function particlesJS(id, config) {
  const call = 'particlesJS';
  const hasId = typeof id === 'string';
  const element = findElement(hasId ? id : DEFAULT_ID, call);
  const given = (hasId ? config : (id ?? config)) ?? {};
  return start(element, given, call);
}

/** @param {XMLHttpRequest} request */
function causeOfFailure({ status, statusText }) {
  if (status) return `the server answered ${status} ${statusText}`.trim();
  if (location.protocol === 'file:')
    return 'a page that is opened from disk cannot load a file; serve it, or call particlesJS';
  return 'the request failed; the server may be unreachable, or CORS may forbid it';
}

/**
 * Loads a config and starts it. A failure is logged, and the callback is then not called.
 * @param {string} id
 * @param {string | URL} url
 * @param {() => void} [callback]
 */
particlesJS.load = (id, url, callback) => {
  const call = `particlesJS.load: ${JSON.stringify(`${url}`.slice(0, 200))}`;
  // Unlike fetch, this reads a file in the encoding that its BOM or its headers name.
  const request = new XMLHttpRequest();
  request.addEventListener('loadend', () => {
    try {
      // An app's own files have no status.
      const hasLoaded = request.status === 200 || (!request.status && request.responseText);
      if (!hasLoaded) throw new Error(`${call}: ${causeOfFailure(request)}`);
      start(findElement(id, call), request.responseText, call);
    } catch (error) {
      console.error(/** @type {Error} */ (error).message);
      return;
    }
    callback?.();
  });
  try {
    request.open('GET', url);
    request.send();
  } catch {
    console.error(`${call}: this is not a valid address`);
  }
};

/** Brings an existing <svg> to life: its circles become balls, and its marked shapes walls. */
import * as check from '../core/check.js';
import { Outline } from '../core/outline.js';
import { isHidden, matrixToRoot } from '../core/svg-shapes.js';
import { bandOpacities, showLinks } from './links.js';
import { clientToSvg, createSvg, dashed, dropEmptyStyle, setAttributes } from './svg.js';

/** @import { Point } from '../core/types.js' */
/** @import { World } from '../core/world.js' */
/** @import { Picture } from './links.js' */
/** @import { CircleStyle } from './types.js' */

/** Nothing in these is drawn where it stands. */
const TEMPLATES = 'defs,symbol,clipPath,mask,pattern,marker';

const role = check.oneOf(['obstacle', 'container', 'ignore']);

/** Its viewBox or, if it has none, its own size. @param {SVGSVGElement} svg */
function userBoxOf(svg) {
  const viewBox = svg.viewBox.baseVal;
  if (viewBox?.width) return viewBox;
  return { x: 0, y: 0, width: svg.width.baseVal.value, height: svg.height.baseVal.value };
}

/** One of the drawing's circles, and how to put it back. */
class Puppet {
  #element;
  #original;
  /** From the world to the circle's own user units. */
  #toOwn;
  #home;
  /** Gradients, clips and filters may be fixed to its user units, so that those must move as a whole. */
  #anchored;
  /** @type {CircleStyle | undefined} */
  #look;
  /** Its inline styles that a look has replaced. @type {Map<string, string>} */
  #replaced = new Map();

  /** @param {SVGCircleElement} element @param {DOMMatrix} toWorld */
  constructor(element, toWorld) {
    this.#element = element;
    this.#toOwn = toWorld.inverse();
    this.#home = { x: element.cx.baseVal.value, y: element.cy.baseVal.value };
    const { fill, stroke, clipPath, mask, filter } = getComputedStyle(element);
    this.#anchored = [fill, stroke, clipPath, mask, filter].some((value) => value?.includes('url('));
    const moved = this.#anchored ? ['transform'] : ['cx', 'cy'];
    this.#original = Object.fromEntries(moved.map((name) => [name, element.getAttribute(name)]));

    const { x, y } = toWorld.transformPoint(this.#home);
    // Under an uneven scale it is drawn as an ellipse, and collides as the circle around that.
    const { a, b, c, d } = toWorld;
    this.circle = { x, y, r: (element.r.baseVal.value * (Math.hypot(a + d, b - c) + Math.hypot(a - d, b + c))) / 2 };
  }

  /** @param {Point} place @param {CircleStyle} look */
  show(place, look) {
    const { x, y } = this.#toOwn.transformPoint(place);
    const shift = `${this.#original.transform ?? ''} translate(${x - this.#home.x} ${y - this.#home.y})`;
    setAttributes(this.#element, this.#anchored ? { transform: shift } : { cx: x, cy: y });
    if (look !== this.#look) this.#restyle(look);
  }

  /** @param {CircleStyle} look */
  #restyle(look) {
    const { style } = this.#element;
    for (const [name, value] of this.#replaced) style.setProperty(name, value);
    if (this.#replaced.size) dropEmptyStyle(this.#element);
    this.#replaced.clear();
    for (const [name, value] of Object.entries(look)) {
      this.#replaced.set(dashed(name), style.getPropertyValue(dashed(name)));
      style.setProperty(dashed(name), `${value}`);
    }
    this.#look = look;
  }

  restore() {
    setAttributes(this.#element, this.#original);
    this.#restyle({});
  }
}

export class DrawingStage {
  /** The ids of its circles. @type {number[]} */
  ids = [];
  /** @type {Map<number, SVGElement>} */
  #elements = new Map();
  /** @type {Map<number, Puppet>} */
  #puppets = new Map();
  #links = createSvg('g');
  #linksTransform = '';
  /** The world's origin is the corner of the viewBox. */
  #origin;

  /** @param {SVGSVGElement} svg @param {World} world */
  constructor(svg, world) {
    this.host = this.box = svg;
    const { x, y, width, height } = userBoxOf(svg);
    this.size = { width, height };
    this.#origin = { x, y };
    this.#adoptChildren(svg, world);
    if (!this.ids.length) console.warn('Scene: the drawing has no <circle> to move');
  }

  /** @param {SVGGraphicsElement} element */
  #toWorld(element) {
    return new DOMMatrix().translate(-this.#origin.x, -this.#origin.y).multiply(matrixToRoot(element));
  }

  /** @param {Element} parent @param {World} world */
  #adoptChildren(parent, world) {
    for (const element of /** @type {Iterable<SVGGraphicsElement>} */ (parent.children)) {
      const mark = element.getAttribute('data-carom')?.trim().toLowerCase();
      if (mark === undefined) {
        if (element.matches(TEMPLATES) || isHidden(element)) continue;
        if (element instanceof SVGCircleElement) this.#adoptCircle(element, world);
        else this.#adoptChildren(element, world);
      } else if (role(mark, `Scene: data-carom of <${element.localName}>`) !== 'ignore') {
        const wall = { outline: Outline.from(element), x: -this.#origin.x, y: -this.#origin.y };
        this.#elements.set(world.add({ ...wall, container: mark === 'container' }), element);
      }
    }
  }

  /** @param {SVGCircleElement} element @param {World} world */
  #adoptCircle(element, world) {
    const puppet = new Puppet(element, this.#toWorld(element));
    if (!(puppet.circle.r > 0)) return;
    const id = world.add(puppet.circle);
    this.ids.push(id);
    this.#elements.set(id, element);
    this.#puppets.set(id, puppet);
  }

  /** @param {Point} client */
  toWorld(client) {
    const place = clientToSvg(this.host, client);
    return place && { ...place, x: place.x - this.#origin.x, y: place.y - this.#origin.y };
  }

  /** Links go just under the first circle: above a background, and below all the balls. @param {Picture} picture */
  #drawLinks(picture) {
    const first = this.#elements.get(this.ids[0]);
    if (!first || !bandOpacities(picture.settings).length) return this.#links.remove();
    if (!this.#links.parentNode) {
      first.before(this.#links);
      const { a, b, c, d, e, f } = this.#toWorld(/** @type {SVGGraphicsElement} */ (first.parentNode)).inverse();
      this.#linksTransform = `matrix(${[a, b, c, d, e, f]})`;
    }
    showLinks(this.#links, picture, this.#linksTransform);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { world, looks } = picture;
    this.#drawLinks(picture);
    for (const [id, puppet] of this.#puppets) {
      if (world.has(id)) puppet.show(world.get(id), looks.of(id));
    }
  }

  /** @param {number} id */
  element(id) {
    return this.#elements.get(id);
  }

  dispose() {
    this.#links.remove();
    for (const puppet of this.#puppets.values()) puppet.restore();
  }
}

/** Brings an existing <svg> to life: its circles become balls, and its marked shapes walls. */
import * as check from '../../core/check.js';
import { Outline } from '../../core/outline.js';
import { isHidden, matrixToRoot } from '../../core/svg-shapes.js';
import { bandOpacities, showLinks } from '../renderers/links.js';
import { SvgFigures } from '../renderers/svg-figures.js';
import { clientToSvg, createSvg } from '../svg.js';
import { Puppet } from './puppet.js';

/** @import { Point } from '../../core/types.js' */
/** @import { World } from '../../core/world.js' */
/** @import { Picture } from '../picture.js' */

/** Nothing in these is drawn where it stands. */
const TEMPLATES = 'defs,symbol,clipPath,mask,pattern,marker';

const role = check.oneOf(['obstacle', 'container', 'ignore']);

/** Its viewBox or, if it has none, its own size. @param {SVGSVGElement} svg */
function userBoxOf(svg) {
  const viewBox = svg.viewBox.baseVal;
  if (viewBox?.width) return viewBox;
  return { x: 0, y: 0, width: svg.width.baseVal.value, height: svg.height.baseVal.value };
}

export class DrawingHost {
  /** The ids of its circles. @type {number[]} */
  adopted = [];
  /** @type {Map<number, SVGElement>} */
  #elements = new Map();
  /** @type {Map<number, Puppet>} */
  #puppets = new Map();
  #figures = new SvgFigures();
  #links = createSvg('g');
  #linksTransform = '';
  /** The world's origin is the corner of the viewBox. */
  #origin;

  /** @param {SVGSVGElement} svg @param {World} world */
  constructor(svg, world) {
    this.target = this.box = svg;
    const { x, y, width, height } = userBoxOf(svg);
    this.size = { width, height };
    this.#origin = { x, y };
    this.#adoptChildren(svg, world);
    if (!this.adopted.length) console.warn('Scene: the drawing has no <circle> to move');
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
    this.adopted.push(id);
    this.#elements.set(id, element);
    this.#puppets.set(id, puppet);
  }

  /** @param {Point} client */
  toWorld(client) {
    const place = clientToSvg(this.target, client);
    return place && { ...place, x: place.x - this.#origin.x, y: place.y - this.#origin.y };
  }

  /** The transform from the world to an element's parent. @param {Element} element */
  #fromWorld(element) {
    const parent = /** @type {SVGGraphicsElement} */ (element.parentNode);
    const { x, y } = this.#origin;
    const matrix = parent === this.target ? new DOMMatrix().translate(x, y) : this.#toWorld(parent).inverse();
    const { a, b, c, d, e, f } = matrix;
    return `matrix(${[a, b, c, d, e, f]})`;
  }

  /** Figures go just under the links. A marked shape has its own element, and is not drawn again. @param {Picture} picture */
  #drawFigures(picture) {
    const figures = picture.figures.list().filter(({ id }) => !this.#elements.has(id));
    const { group } = this.#figures;
    this.#figures.draw(figures, picture);
    if (!figures.length) return group.remove();
    if (group.parentNode) return;
    const above = this.#links.parentNode ? this.#links : this.#elements.get(this.adopted[0]);
    if (above?.parentNode) above.before(group);
    else this.target.append(group);
    group.setAttribute('transform', this.#fromWorld(group));
  }

  /** Links go just under the first circle: above a background, and below all the balls. @param {Picture} picture */
  #drawLinks(picture) {
    const first = this.#elements.get(this.adopted[0]);
    if (!first || !bandOpacities(picture.settings).length) return this.#links.remove();
    if (!this.#links.parentNode) {
      first.before(this.#links);
      this.#linksTransform = this.#fromWorld(first);
    }
    showLinks(this.#links, picture, this.#linksTransform);
  }

  /** @param {Picture} picture */
  draw(picture) {
    const { world, looks } = picture;
    this.#drawFigures(picture);
    this.#drawLinks(picture);
    for (const [id, puppet] of this.#puppets) {
      if (world.has(id)) puppet.show(picture.pose(id), looks.of(id));
    }
  }

  /** @param {number} id */
  element(id) {
    return this.#elements.get(id) ?? this.#figures.element(id);
  }

  dispose() {
    this.#figures.group.remove();
    this.#links.remove();
    for (const puppet of this.#puppets.values()) puppet.restore();
  }
}

/** Finds an element's place in the tree that is drawn, which passes through slots and shadow roots. */

export const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/** Whether SVG places the element, as opposed to CSS. @param {Element} element @returns {element is SVGGraphicsElement} */
export const isInDrawing = (element) =>
  element.namespaceURI === SVG_NAMESPACE &&
  element.parentElement?.namespaceURI === SVG_NAMESPACE &&
  element.parentElement.localName !== 'foreignObject';

/** An element in the top layer is drawn without the transforms of its ancestors. */
export const isInTopLayer = (/** @type {Element} */ element) =>
  (element.localName === 'dialog' && element.matches(':modal')) ||
  Boolean(/** @type {HTMLElement} */ (element).popover && element.matches(':popover-open'));

/** @param {Element} element @returns {Element | undefined} */
export const flatParentOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;

/** Innermost first. @param {Element} element @returns {Element[]} */
export function ancestorsOf(element) {
  const ancestors = [];
  for (let node = flatParentOf(element); node; node = flatParentOf(node)) ancestors.push(node);
  return ancestors;
}

/** The outermost <svg> of an element's drawing. @param {Element} element @returns {SVGSVGElement} */
export const rootOf = (element) =>
  isInDrawing(element)
    ? rootOf(/** @type {Element} */ (element.parentElement))
    : /** @type {SVGSVGElement} */ (element);

/** The groups that an element is in, innermost first. @param {Element} element @returns {Element[]} */
export function groupsAround(element) {
  const parent = /** @type {Element} */ (element.parentElement);
  return isInDrawing(element) && isInDrawing(parent) ? [parent, ...groupsAround(parent)] : [];
}

/** The element that "#id" names, if it is in the same tree. @param {Element} from @param {string} reference */
export function referredTo(from, reference) {
  if (!reference.startsWith('#')) return null;
  const root = /** @type {ParentNode & Partial<NonElementParentNode>} */ (from.getRootNode());
  const id = reference.slice(1);
  const found = root.getElementById ? root.getElementById(id) : root.querySelector(`#${CSS.escape(id)}`);
  return /** @type {SVGGraphicsElement | null} */ (found);
}

/** Names an element in a message. @param {Element} element */
export const describe = ({ localName, id }) => (id ? `<${localName} id=${JSON.stringify(id)}>` : `<${localName}>`);

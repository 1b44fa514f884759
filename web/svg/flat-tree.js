/** The tree in which elements are drawn, which passes through slots and shadow roots. */

/** An element in the top layer is drawn without the transforms of its ancestors. */
export const isInTopLayer = (/** @type {Element} */ element) =>
  (element.localName === 'dialog' && element.matches(':modal')) ||
  Boolean(/** @type {HTMLElement} */ (element).popover && element.matches(':popover-open'));

/** @param {Element} element @returns {Element | undefined} */
export const flatParentOf = (element) =>
  element.assignedSlot ?? element.parentElement ?? /** @type {ShadowRoot | null} */ (element.parentNode)?.host;

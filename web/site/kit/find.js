/**
 * Returns a function that finds one element inside a demo.
 * @param {string} root A selector for the demo's outermost element.
 */
export function finderIn(root) {
  return (/** @type {string} */ selector) => {
    const element = document.querySelector(`${root} ${selector}`);
    if (!element) throw new Error(`${root} has no ${selector}`);
    return /** @type {HTMLElement} */ (element);
  };
}

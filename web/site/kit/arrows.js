/** @type {Record<string, import('carom').Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * Returns the direction of an arrow key, and keeps it from scrolling the page.
 * Other keys, and shortcuts such as Alt+Left, are left to the browser.
 * @param {KeyboardEvent} event
 */
export function takeArrow(event) {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey;
  const direction = isShortcut ? undefined : ARROWS[event.key];
  if (direction) event.preventDefault();
  return direction;
}

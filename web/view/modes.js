/** The modes of the options `pointer` and `press`. */

export const HOVER_MODES = /** @type {const} */ (['repel', 'attract', 'link', 'grow']);
export const PRESS_MODES = /** @type {const} */ (['add', 'remove', 'repel', 'grow']);

/**
 * Whether an option that is a word or a list of words has this one.
 * @param {string | readonly string[]} modes
 * @param {string} mode
 */
export const hasMode = (modes, mode) => (typeof modes === 'string' ? modes === mode : modes.includes(mode));

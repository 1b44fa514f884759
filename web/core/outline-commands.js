/**
 * How the layouts read an Outline. They have a wasm of their own, and may come from another script tag, so they can
 * share neither an address nor a module with it. A page may even mix releases, so this key and its function stay.
 */

/**
 * The key of a function `(name: string) => Float64Array`, which gives the commands of carom_outline_flattened. If the
 * outline has been disposed, its error calls it `name`.
 */
export const READ_COMMANDS = Symbol.for('carom.outline.commands');

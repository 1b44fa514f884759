/** The build puts the library in this module's place, so that the package has no dependency to install. */
import parse from 'json5/lib/parse.js';

/** @type {(text: string) => unknown} */
export const parseJson5 = parse;

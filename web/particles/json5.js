/** The build puts the library in this module's place, so that the package has no dependency to install. */
import JSON5 from 'json5';

/** @type {(text: string) => unknown} */
export const parseJson5 = JSON5.parse;

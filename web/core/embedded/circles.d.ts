/** circles.wasm as text: carom_relate and carom_intersections alone. The build writes this module. */
export const WASM_TEXT: string;

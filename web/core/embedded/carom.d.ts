/** carom.wasm as text: the whole C API. The build writes this module. */
export const WASM_TEXT: string;

/** carom-layout.wasm as text: the API of carom_layout.h. The build writes this module. */
export const WASM_TEXT: string;

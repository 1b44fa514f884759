/** carom.wasm as the build packs it, and the module that unpacks it; both are base64. */
declare module 'carom:wasm' {
  export const packed: string;
  export const unpacker: string;
  /** In bytes, once unpacked. */
  export const size: number;
}

// svgpath's parser, without the rest of it: curves and transforms are worked out in C.
declare module 'svgpath/lib/path_parse.js' {
  export default function parse(data: string): { err: string; segments: [string, ...number[]][] };
}

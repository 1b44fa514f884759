/** carom.wasm, packed into text by the build. */
declare module 'carom:wasm' {
  export const packed: string;
  export const size: number;
}

// svgpath's parsers, without the rest of it: curves and transforms are worked out in C.
declare module 'svgpath/lib/path_parse.js' {
  export default function parse(data: string): { err: string; segments: [string, ...number[]][] };
}

declare module 'svgpath/lib/transform_parse.js' {
  export default function parse(transform: string): { toArray(): number[] };
}

/** The types of C, as wasm32 lays them out in memory. */

/**
 * @template Value
 * @template [Written=Value]
 * @typedef {object} CType
 * @property {number} size In bytes, with any padding at its end.
 * @property {number} alignment
 * @property {(memory: DataView, address: number) => Value} read
 * @property {(memory: DataView, address: number, value: Written) => void} write
 */

/**
 * @template Value
 * @param {number} size
 * @param {CType<Value>['read']} read
 * @param {CType<Value>['write']} write
 * @returns {CType<Value>}
 */
const scalar = (size, read, write) => ({ size, alignment: size, read, write });

export const DOUBLE = scalar(
  8,
  (memory, address) => memory.getFloat64(address, true),
  (memory, address, value) => memory.setFloat64(address, value, true),
);

export const UINT32 = scalar(
  4,
  (memory, address) => memory.getUint32(address, true),
  (memory, address, value) => memory.setUint32(address, value, true),
);

export const POINTER = UINT32;

export const BOOL = scalar(
  1,
  (memory, address) => memory.getUint8(address) !== 0,
  (memory, address, value) => memory.setUint8(address, Number(value)),
);

/**
 * An enum, which is read and written as a word.
 * @template {string} const Word
 * @param {Word[]} words in the order of their values, from 0
 * @returns {CType<Word> & { words: Word[] }}
 */
export const enumeration = (words) => ({
  words,
  ...scalar(
    UINT32.size,
    (memory, address) => words[UINT32.read(memory, address)],
    (memory, address, word) => UINT32.write(memory, address, words.indexOf(word)),
  ),
});

/**
 * @template Item
 * @param {CType<Item, any>} type
 * @param {number} length
 * @returns {CType<Item[]>}
 */
export const array = (type, length) => ({
  size: length * type.size,
  alignment: type.alignment,
  read(memory, address) {
    const items = [];
    for (let i = 0; i < length; i++) items.push(type.read(memory, address + i * type.size));
    return items;
  },
  write(memory, address, items) {
    for (let i = 0; i < length; i++) type.write(memory, address + i * type.size, items[i]);
  },
});

/** @param {number} offset @param {number} alignment */
const alignUp = (offset, alignment) => Math.ceil(offset / alignment) * alignment;

/**
 * @template {Record<string, CType<any>>} Types
 * @typedef {{ [Name in keyof Types]: ReturnType<Types[Name]['read']> }} Values
 */

/**
 * A field's offset depends only on the fields before it, so a struct can grow at its end by a field of any type.
 * Writing leaves alone the fields that are not given.
 * @template {Record<string, CType<any>>} Types
 * @param {Types} types of the fields, in the header's order
 * @returns {CType<Values<Types>, Partial<Values<Types>>> & { fields: { name: string, type: CType<any>, offset: number }[], offsetOf(name: keyof Types & string): number }}
 */
export function struct(types) {
  let end = 0;
  const fields = Object.entries(types).map(([name, type]) => {
    const offset = alignUp(end, type.alignment);
    end = offset + type.size;
    return { name, type, offset };
  });
  const alignment = Math.max(...fields.map(({ type }) => type.alignment));

  return {
    fields,
    offsetOf: (name) => fields[Object.keys(types).indexOf(name)].offset,
    size: alignUp(end, alignment),
    alignment,
    read(memory, address) {
      /** @type {any} */
      const values = {};
      for (const { name, type, offset } of fields) values[name] = type.read(memory, address + offset);
      return values;
    },
    write(memory, address, values) {
      for (const { name, type, offset } of fields) {
        if (values[name] !== undefined) type.write(memory, address + offset, values[name]);
      }
    },
  };
}

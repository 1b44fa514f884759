/** Lets an object with private state work behind a proxy, such as the ones that Vue keeps its state in. */

/** The key of a function that returns the object itself. A proxy would wrap the object, but not the function. */
const SELF = Symbol('self');

/** @template {object} Target @param {Target} object */
export const markSelf = (object) => Object.defineProperty(object, SELF, { value: () => object, configurable: true });

/** The object behind any proxies, if it is one of Carom's. @template Value @param {Value} value @returns {Value} */
export const unwrap = (value) => /** @type {any} */ (value)?.[SELF]?.() ?? value;

/** Has the methods and getters of a class run on the object behind any proxy. @param {{ prototype: object }} Class */
export function seeThroughProxies({ prototype }) {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === 'constructor') continue;
    const kind = descriptor.get ? 'get' : 'value';
    const original = descriptor[kind];
    /** @this {object} @param {unknown[]} args */
    function onTarget(...args) {
      return original.apply(unwrap(this), args);
    }
    Object.defineProperty(prototype, name, { [kind]: onTarget });
  }
}

/** What may have changed in a page since it was last read. */
export class PageChanges {
  /** Whether any element may have changed in any way. */
  isTotal = false;
  /** Whether any element may have moved. */
  hasShifted = false;
  /** Whether a script waits for the changed elements, so that the rest can be left for later. */
  isUrgent = false;
  /** Each of these may have changed, with all that is in it. @type {Set<Node>} */
  #subtrees = new Set();
  /** Something in each of these may have changed. @type {Set<Node>} */
  #holders = new Set();

  get isEmpty() {
    return !this.isTotal && !this.hasShifted && !this.#holders.size;
  }

  /** @param {Node} node */
  addSubtree(node) {
    this.#subtrees.add(node);
    this.addContent(node);
  }

  /** @param {Node} node */
  addContent(node) {
    for (
      let holder = /** @type {Node | null} */ (node);
      holder && !this.#holders.has(holder);
      holder = holder.parentNode
    ) {
      this.#holders.add(holder);
      // These can change the look of an element anywhere.
      if (['style', 'defs', 'symbol'].includes(/** @type {Element} */ (holder).localName)) this.isTotal = true;
    }
  }

  /** @param {MutationRecord[]} records */
  addMutations(records) {
    for (const { type, target, addedNodes } of records) {
      if (type === 'attributes') this.addSubtree(target);
      else this.addContent(target);
      for (const node of addedNodes) this.addSubtree(node);
    }
  }

  /** Whether the element's own shape may have changed. @param {Element} element */
  touches(element) {
    if (this.isTotal || this.#holders.has(element)) return true;
    for (let node = element.parentNode; node; node = node.parentNode) if (this.#subtrees.has(node)) return true;
    return false;
  }
}

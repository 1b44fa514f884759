/** The order in which circles are painted: that in which they were first seen. A step may reorder the rows. */
export class Stack {
  /** By id, from the bottom up. @type {Map<number, { row: number, pass: number }>} */
  #places = new Map();
  #pass = 0;
  /** @type {number[]} */
  #rows = [];

  /** The rows, from the bottom up. The next call reuses the array. @param {Uint32Array} ids */
  rowsOf(ids) {
    const pass = ++this.#pass;
    for (let row = 0; row < ids.length; row++) {
      const place = this.#places.get(ids[row]);
      if (place) {
        place.row = row;
        place.pass = pass;
      } else {
        this.#places.set(ids[row], { row, pass });
      }
    }
    const rows = this.#rows;
    let count = 0;
    this.#places.forEach((place, id) => {
      if (place.pass === pass) rows[count++] = place.row;
      else this.#places.delete(id);
    });
    rows.length = count;
    return rows;
  }
}

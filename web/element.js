/** The `carom/element` entry. It registers <carom-scene>, where there is a DOM and that is not done yet. */
import { createElementClass } from './element/scene-element.js';

if (globalThis.customElements && !customElements.get('carom-scene')) {
  customElements.define('carom-scene', createElementClass());
}

import type { Scene } from './carom.js';

export interface CaromSceneElement extends HTMLElement {
  /** Null while the element is not in a document. */
  readonly scene: Scene | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'carom-scene': CaromSceneElement;
  }
}

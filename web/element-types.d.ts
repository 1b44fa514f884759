import type { HitEvent, Scene, SensorEvent } from './carom.js';

export interface CaromSceneElement extends HTMLElement {
  /** Null while the element is not in a document. */
  readonly scene: Scene | null;
}

declare global {
  interface HTMLElementTagNameMap {
    'carom-scene': CaromSceneElement;
  }

  interface GlobalEventHandlersEventMap {
    'carom-hit': CustomEvent<HitEvent>;
    'carom-enter': CustomEvent<SensorEvent>;
    'carom-leave': CustomEvent<SensorEvent>;
  }
}

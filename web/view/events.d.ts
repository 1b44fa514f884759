import type { HitEvent, SensorEvent } from '../core/types.js';

/** What a scene dispatches on its host. The events bubble, so any element, the document or the window may hear them. */
export interface SceneEventMap {
  'carom-hit': CustomEvent<HitEvent>;
  'carom-enter': CustomEvent<SensorEvent>;
  'carom-leave': CustomEvent<SensorEvent>;
  /** Only <carom-scene> dispatches this one, for an attribute with a bad value. */
  'carom-error': CustomEvent<{ attribute: string; message: string }>;
}

declare global {
  interface ElementEventMap extends SceneEventMap {}
  interface GlobalEventHandlersEventMap extends SceneEventMap {}
}

import type { HitEvent, SensorEvent } from '../core/types.js';

/** What a scene dispatches on its host. The events bubble, so any element, the document or the window may hear them. */
export interface SceneEventMap {
  'carom-hit': CustomEvent<HitEvent>;
  'carom-enter': CustomEvent<SensorEvent>;
  'carom-leave': CustomEvent<SensorEvent>;
}

declare global {
  interface ElementEventMap extends SceneEventMap {}
  interface GlobalEventHandlersEventMap extends SceneEventMap {}
}

import type { Scene, SceneEventMap, SceneOptions } from './carom.js';

type Option = Exclude<keyof SceneOptions, 'onStep' | 'onFrame'>;

type Dashed<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

/** Each takes a value, or the text of its attribute. Null removes the attribute. */
type Properties = { [Name in Option]: SceneOptions[Name] | string };

export interface CaromSceneElement extends HTMLElement, Properties {
  /** Null while the element is not in a document. */
  readonly scene: Scene | null;
  get paused(): boolean;
  set paused(value: boolean | string | null | undefined);
  get adopt(): boolean;
  set adopt(value: boolean | string | null | undefined);
}

/** What a template may give the element, besides the attributes that any element has. */
export type CaromSceneAttributes = { [Name in Option as Name | Dashed<Name>]?: Properties[Name] } & {
  [Type in keyof SceneEventMap as `on${Type}`]?: (event: SceneEventMap[Type]) => void;
} & { paused?: boolean | string | null; adopt?: boolean | string | null };

declare global {
  interface HTMLElementTagNameMap {
    'carom-scene': CaromSceneElement;
  }
}

// This has no effect in a project without React's types, where the names in it are unknown.
// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'carom-scene': DetailedHTMLProps<HTMLAttributes<CaromSceneElement>, CaromSceneElement> & CaromSceneAttributes;
    }
  }
}

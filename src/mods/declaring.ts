import {
  type Component,
  checked,
  modComponent,
  modResource,
  type Plugin,
  type Resource,
  text,
} from '../engine/index.ts';
import { tanksKit } from '../tanks/index.ts';
import { tombsKit } from '../tombs/index.ts';
import type { Api } from './api.ts';

/** The API for one mod, and a way to learn what it has declared, after which it can declare no more. */
export function openApi(): [Api, close: () => Pick<Plugin, 'components' | 'resources'>] {
  const components: Component[] = [];
  const resources: Resource<unknown>[] = [];
  let isOpen = true;
  function declare<T extends { readonly name: string }>(all: { readonly name: string }[], one: T): T {
    checked('The name of a component or a resource', text(60), one.name);
    if (!isOpen) throw new Error(`${one.name} must be declared as the mod loads, before it returns.`);
    if (all.some(({ name }) => name === one.name)) throw new Error(`${one.name} is declared twice.`);
    all.push(one);
    return one;
  }
  const api: Api = {
    component: (name, initial) => declare(components, modComponent(name, initial)),
    resource: (name, initial) => declare(resources, modResource(name, initial)),
    tanks: Object.freeze(tanksKit),
    tombs: Object.freeze(tombsKit),
  };
  function close(): Pick<Plugin, 'components' | 'resources'> {
    isOpen = false;
    return { components, resources };
  }
  return [Object.freeze(api), close];
}

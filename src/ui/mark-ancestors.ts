import type { RefCallback } from 'preact';

const refs = new Map<string, RefCallback<Element>>();

/**
 * A ref that puts `data-has-NAME` on every ancestor of its element, for as long as that is on the page.
 * A style can then depend on what another component shows. Firefox 115 has no `:has()` to do it with.
 */
export function markAncestors(name: string): RefCallback<Element> {
  // Preact would run a new function on every render.
  const ref = refs.get(name) ?? marker(`data-has-${name}`);
  refs.set(name, ref);
  return ref;
}

function marker(attribute: string): RefCallback<Element> {
  const counts = new WeakMap<Element, number>();
  return (element) => {
    const ancestors: Element[] = [];
    for (let above = element?.parentElement; above; above = above.parentElement) ancestors.push(above);
    const count = (change: number): void => {
      for (const ancestor of ancestors) {
        const total = (counts.get(ancestor) ?? 0) + change;
        counts.set(ancestor, total);
        ancestor.toggleAttribute(attribute, total > 0);
      }
    };
    count(1);
    return () => count(-1);
  };
}

// A browser's translator swaps each text node for one of its own, and Preact goes on writing to the old one.
import { options } from 'preact';
import { TranslatedElement } from './translated-element.ts';

/** Code, keys, and in `bdi` the names that users give. Any other element opts out with `translate={false}`. */
const VERBATIM = new Set<unknown>(['code', 'kbd', 'pre', 'samp', 'bdi']);

const translated = new WeakMap<Node, TranslatedElement>();

/** Keeps the page true while it is translated. Call it before the first render. */
export function allowTranslation(root: Element): void {
  const { vnode: previous } = options;
  options.vnode = (vnode): void => {
    if (VERBATIM.has(vnode.type)) Object.assign(vnode.props, { translate: false });
    previous?.(vnode);
  };

  // Preact adds and removes nodes only as it renders, which tells its changes from a translator's.
  const observer = new MutationObserver((changes) => settle(changes, false));
  function settle(changes: MutationRecord[], isRender: boolean): void {
    // A signal writes its text without a render.
    const isOurs = ({ type }: MutationRecord): boolean => isRender || type === 'characterData';
    if (!isRender) adopt(changes.filter((change) => !isOurs(change)));
    refresh(changes.filter(isOurs));
    observer.takeRecords();
  }
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      settle(observer.takeRecords(), false);
      try {
        render();
      } finally {
        settle(observer.takeRecords(), true);
      }
    });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

function adopt(changes: readonly MutationRecord[]): void {
  const byElement = new Map<Node, MutationRecord[]>();
  for (const change of changes)
    byElement.set(change.target, [...(byElement.get(change.target) ?? []), change]);
  for (const [element, made] of byElement) {
    // CodeMirror keeps its own nodes, and changes them whenever it likes.
    if (!element.isConnected || (element as Element).closest('.cm-editor')) continue;
    const lostText = made.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text));
    const known = translated.get(element) ?? (lostText ? new TranslatedElement(element, made) : undefined);
    if (!known) continue;
    translated.set(element, known);
    if (known.showsTranslation) known.anchor();
    else restore(element);
  }
}

function refresh(changes: readonly MutationRecord[]): void {
  const stale = new Set<Node>();
  for (const change of changes) {
    const element = change.type === 'characterData' ? change.target.parentNode : change.target;
    if (!element || !translated.has(element)) continue;
    translated.get(element)?.follow(change);
    stale.add(element);
  }
  for (const element of stale) restore(element);
}

function restore(element: Node): void {
  translated.get(element)?.restore();
  translated.delete(element);
}

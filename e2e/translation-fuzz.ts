// Runs in a blank page. It renders random children, while a translator replaces their text.
import { signal } from '@preact/signals';
import { Fragment, h, render } from 'preact';
import { allowTranslation } from '../src/ui/translation/page-translation.ts';

let state = 1;
function below(count) {
  state = (state * 48271) % 2147483647;
  return state % count;
}
const settled = () => new Promise((done) => queueMicrotask(() => queueMicrotask(() => queueMicrotask(done))));
const word = () => `w${below(3)} `;

const live = signal('live ');
const KINDS = [
  () => null,
  word,
  () => live,
  (key) => h('b', { key }, word()),
  (key) => h(Fragment, { key }, word(), below(2) ? h('i', null, word()) : null),
];

function translate(element, makeNode) {
  for (const node of [...element.childNodes]) {
    if (node instanceof Text && /[a-z]/.test(node.data)) node.replaceWith(makeNode(node.data.toUpperCase()));
    else if (node instanceof Element && node.tagName !== 'FONT') translate(node, makeNode);
  }
}

/** Chrome's translator makes `<font>`s, and others make plain text. */
const MAKERS = [
  (text) => Object.assign(document.createElement('font'), { textContent: text }),
  (text) => new Text(text),
];

/** Returns each round in which the translated paragraph differed from an untranslated one. */
window.fuzz = async (rounds) => {
  const [root, twin] = [0, 1].map(() => document.body.appendChild(document.createElement('div')));
  const children = signal(() => []);
  const Paragraph = () => h('p', null, ...children.value());
  allowTranslation(root);
  for (const each of [root, twin]) render(h(Paragraph), each);

  const wrong = [];
  for (let round = 0; round < rounds; round++) {
    const seed = state;
    if (below(4) === 0) live.value = `live${round} `;
    else
      children.value = () => {
        state = seed;
        const keys = [0, 1, 2, 3, 4].map((key) => [below(3) ? key : below(9), key]).sort();
        return keys.slice(below(3)).map(([, key]) => KINDS[below(KINDS.length)](key));
      };
    await settled();
    const [shown, truth] = [root, twin].map(({ textContent }) => textContent.toLowerCase());
    if (shown !== truth) wrong.push({ round, shown, truth });
    translate(root, MAKERS[below(2)]);
    await settled();
  }
  return wrong;
};

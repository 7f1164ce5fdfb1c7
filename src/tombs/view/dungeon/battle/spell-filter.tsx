import type { JSX } from 'preact';
import { keyName } from '../input/bindings.ts';
import type { OrderPicker } from './order-picker.ts';
import type { SpellKind } from './spell-kinds.ts';

/** Narrows a long list of spells. The sidestep keys go round its choices. */
export function SpellFilter({
  desk,
  kinds,
}: {
  desk: OrderPicker;
  kinds: readonly SpellKind[];
}): JSX.Element {
  const at = kinds.indexOf(desk.spellKind);
  const [before, after] = [kinds.at(at - 1), kinds[(at + 1) % kinds.length]];
  return (
    <fieldset class="spell-sieve" aria-label="Kind of spell">
      <kbd>{keyName('left')}</kbd>
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          class="menu-entry"
          aria-pressed={kind === desk.spellKind}
          data-key={`${kind === before ? 'left' : ''} ${kind === after ? 'right' : ''}`}
          onClick={() => desk.sift(kind)}
        >
          {kind}
        </button>
      ))}
      <kbd>{keyName('right')}</kbd>
    </fieldset>
  );
}

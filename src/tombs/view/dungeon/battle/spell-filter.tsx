import type { JSX } from 'preact';
import { keyName } from '../input/bindings.ts';
import type { OrderPicker } from './order-picker.ts';
import type { SpellKind } from './spell-kinds.ts';

/** Filters a long list of spells. The sidestep keys cycle through its choices. */
export function SpellFilter({
  picker,
  kinds,
}: {
  picker: OrderPicker;
  kinds: readonly SpellKind[];
}): JSX.Element {
  const at = kinds.indexOf(picker.spellKind);
  const [before, after] = [kinds.at(at - 1), kinds[(at + 1) % kinds.length]];
  return (
    <fieldset class="spell-filter" aria-label="Kind of spell">
      <kbd>{keyName('left')}</kbd>
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          class="menu-entry"
          aria-pressed={kind === picker.spellKind}
          data-key={`${kind === before ? 'left' : ''} ${kind === after ? 'right' : ''}`}
          onClick={() => picker.filterSpells(kind)}
        >
          {kind}
        </button>
      ))}
      <kbd>{keyName('right')}</kbd>
    </fieldset>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog, markAncestors } from '../../../../ui/index.ts';
import { resaleOf, surplusOf } from '../../../rules/view.ts';
import { describeBelonging } from '../../sheet/items/describe-item.ts';
import { ItemIcon } from '../../sheet/items/item-icon.tsx';
import { ItemTags } from '../../widgets/lists.tsx';
import { goldText, itemName } from '../../wording.ts';
import type { BuildingDialogProps } from '../building-tabs.tsx';
import { saleText, sellOrDiscard } from './selling.ts';

/** Lists what nobody would use, and sells whatever is left ticked. */
export function SellSparesDialog({ session, say, onClose }: BuildingDialogProps): JSX.Element {
  const { game } = session;
  const kept = useSignal<readonly number[]>([]);
  const surplus = surplusOf(game).sort((a, b) => resaleOf(game, b.belonging) - resaleOf(game, a.belonging));
  const going = surplus.filter(({ belonging }) => !kept.value.includes(belonging.uid));
  const { label, report } = saleText(going.map(({ belonging }) => resaleOf(game, belonging)));
  const isKit = surplus.every(({ belonging }) => belonging.issued);

  function toggle(uid: number): void {
    kept.value = kept.value.includes(uid) ? kept.value.filter((each) => each !== uid) : [...kept.value, uid];
  }

  function sell(): void {
    for (const holding of going) sellOrDiscard(session, holding);
    say(report);
    onClose();
  }

  return (
    <Dialog title={`${isKit ? 'Discard' : 'Sell'} what nobody would use?`} wide onClose={onClose}>
      <p class="muted">Untick whatever you want to keep. What goes cannot be had back.</p>
      <ul class="spares">
        {surplus.map(({ belonging }) => (
          <li key={belonging.uid}>
            <label class="check">
              <input
                type="checkbox"
                checked={!kept.value.includes(belonging.uid)}
                onChange={() => toggle(belonging.uid)}
              />
              <ItemIcon item={game.content.items.get(belonging.item)} known />
              <span>
                <strong>{itemName(game, belonging)}</strong>{' '}
                <ItemTags item={game.content.items.get(belonging.item)} belonging={belonging} />
                <small class="muted">{describeBelonging(game, belonging)}</small>
              </span>
              <span class={belonging.issued ? 'muted' : 'price'}>
                {belonging.issued ? 'Kit: no value' : goldText(resaleOf(game, belonging))}
              </span>
            </label>
          </li>
        ))}
      </ul>
      <div class="dialog-actions pinned" ref={markAncestors('pinned')}>
        <Button label="Keep all" onClick={onClose} />
        <Button
          label={label}
          kind="primary"
          disabledBecause={going.length === 0 ? 'Nothing is ticked.' : undefined}
          onClick={sell}
        />
      </div>
    </Dialog>
  );
}

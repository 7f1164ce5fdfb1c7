import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../../ui/index.ts';
import { type Belonging, type Hero, resaleOf, stockOf } from '../../../rules/view.ts';
import { UpgradeFor } from '../../sheet/items/gear-change.tsx';
import { ItemEntry } from '../../widgets/lists.tsx';
import { goldText, itemName } from '../../wording.ts';
import type { BuildingProps } from '../building-tabs.tsx';

/** One thing in a pack, and what the market would give for it. */
export function SaleEntry({
  session,
  say,
  hero,
  belonging,
}: BuildingProps & { hero: Hero; belonging: Belonging }): JSX.Element {
  const { game } = session;
  const asking = useSignal(false);
  const command = { type: 'sell', hero: hero.id, uid: belonging.uid } as const;
  const name = itemName(game, belonging);
  const offer = resaleOf(game, belonging);
  const stocked = stockOf(game).some((item) => item.name === belonging.item);
  const sell = (): unknown => session.send(command).ok && say(`Sold the ${name} for ${goldText(offer)}.`);
  return (
    <ItemEntry
      session={session}
      belonging={belonging}
      actions={
        <>
          {belonging.known && <span class="price">{offer > 0 ? goldText(offer) : 'No value'}</span>}
          <Button
            label="Sell"
            disabledBecause={session.refusal(command)}
            onClick={belonging.worn || !stocked ? () => (asking.value = true) : sell}
          />
        </>
      }
    >
      {belonging.known && !belonging.worn && (
        <UpgradeFor session={session} item={game.content.items.get(belonging.item)} />
      )}
      {asking.value && (
        <Confirm
          title={`Sell the ${name}?`}
          action={`Sell for ${goldText(offer)}`}
          onConfirm={sell}
          onClose={() => (asking.value = false)}
        >
          {belonging.worn && `${hero.name} has it equipped. `}
          {!stocked && 'The market does not stock it, so it cannot be bought back.'}
        </Confirm>
      )}
    </ItemEntry>
  );
}

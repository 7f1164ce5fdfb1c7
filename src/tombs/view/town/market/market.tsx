import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import type { Belonging } from '../../../rules/view.ts';
import {
  appraisersOf,
  holdingsOf,
  identifyFee,
  isStuck,
  surplusOf,
  uncurseFee,
} from '../../../rules/view.ts';
import { describeBelonging } from '../../sheet/items/describe-item.ts';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, ItemEntry } from '../../widgets/lists.tsx';
import { goldText, itemName } from '../../wording.ts';
import { type BuildingProps, BuildingTabs, NO_PARTY, useCustomer } from '../building-tabs.tsx';
import { ErrandButton } from '../square/errand-button.tsx';
import { SaleEntry } from './sale-entry.tsx';
import { SellSparesDialog } from './sell-spares-dialog.tsx';
import { upgradesFor } from './stock.ts';
import { useStockList } from './stock-list.tsx';

export function Market(props: BuildingProps): JSX.Element {
  const { session, say } = props;
  const { game } = session;
  const [customer, picker] = useCustomer(session, (hero) => upgradesFor(game, hero).length > 0);
  const [filters, stock] = useStockList({ ...props, customer });
  const selling = useSignal(false);

  /** A service is offered for every pack at once, so that nobody has to hunt for what needs it. */
  function service(
    type: 'payToIdentify' | 'uncurse',
    label: string,
    fee: typeof uncurseFee,
    needs: (belonging: Belonging) => boolean,
  ): JSX.Element[] {
    return holdingsOf(game)
      .filter(({ belonging }) => needs(belonging))
      .map(({ hero, belonging }) => (
        <ItemEntry
          key={belonging.uid}
          session={session}
          belonging={belonging}
          actions={
            <>
              <span class="price">{goldText(fee(game, belonging))}</span>
              <CommandButton
                session={session}
                label={label}
                command={{ type, hero: hero.id, uid: belonging.uid }}
                onDone={(events) =>
                  say(
                    type === 'uncurse'
                      ? `The curse lets go, and ${hero.name} takes off the ${itemName(game, belonging)}.`
                      : `${outcomeText(game, events)} ${describeBelonging(game, belonging)}${game.content.items.get(belonging.item).cursed ? ' · cursed' : ''}`,
                  )
                }
              />
            </>
          }
        >
          <p>
            <bdi>{hero.name}</bdi> has it.
          </p>
        </ItemEntry>
      ));
  }

  const unknown = service('payToIdentify', 'Identify', identifyFee, ({ known }) => !known);
  const cursed = service('uncurse', 'Remove curse', uncurseFee, (belonging) => isStuck(game, belonging));
  const forSale = customer?.items
    .toSorted((a, b) => Number(a.worn) - Number(b.worn))
    .map((belonging) => <SaleEntry key={belonging.uid} {...props} hero={customer} belonging={belonging} />);
  return (
    <BuildingTabs
      tabs={[
        {
          id: 'market-buy',
          label: 'Buy',
          above: (
            <>
              {picker}
              {filters}
            </>
          ),
          content: stock,
        },
        {
          id: 'market-sell',
          label: 'Sell',
          above: picker,
          content: (
            <>
              <div class="lead">
                <p class="muted">The market pays half price, for what is identified.</p>
                <Button
                  label="Sell spares"
                  kind="primary"
                  hint="From every pack. You see the list first."
                  disabledBecause={
                    surplusOf(game).length > 0 ? undefined : 'Everything that is identified has a use.'
                  }
                  onClick={() => (selling.value = true)}
                />
              </div>
              <Entries empty={customer ? 'This pack is empty. Choose someone else.' : NO_PARTY}>
                {forSale ?? []}
              </Entries>
              {selling.value && <SellSparesDialog {...props} onClose={() => (selling.value = false)} />}
            </>
          ),
        },
        {
          id: 'market-identify',
          label: 'Identify',
          badge: unknown.length,
          content: (
            <>
              <div class="lead">
                <p class="muted">
                  Identify all asks the party's {appraisersOf(game)} first, who does it for nothing.
                </p>
                <ErrandButton {...props} errand="identify" isPrimary />
                <ErrandButton {...props} errand="equip" />
              </div>
              <Entries empty="The party carries nothing unknown. Bring here what you find in chests.">
                {unknown}
              </Entries>
            </>
          ),
        },
        {
          id: 'market-curses',
          label: 'Curses',
          badge: cursed.length,
          content: (
            <Entries empty="Nobody is cursed. Come back if something will not come off.">{cursed}</Entries>
          ),
        },
      ]}
    />
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Button, markAncestors } from '../../../../ui/index.ts';
import { canWear, displacedBy, gearOf, type Hero, holdingsOf, type Item } from '../../../rules/view.ts';
import { describeItem } from '../../sheet/items/describe-item.ts';
import { GearChange, UpgradeFor } from '../../sheet/items/gear-change.tsx';
import { ItemIcon } from '../../sheet/items/item-icon.tsx';
import { Choices } from '../../widgets/choices.tsx';
import { Hint } from '../../widgets/hint.tsx';
import { Entries, Entry } from '../../widgets/lists.tsx';
import { goldText, withSpellNames } from '../../wording.ts';
import { type BuildingProps, NO_PARTY } from '../building-tabs.tsx';
import { offerFor } from './selling.ts';
import { ORDERS, type Order, SHELVES, type Shelf, waresOn } from './stock.ts';

interface StallsProps extends BuildingProps {
  readonly customer: Hero | undefined;
}

/** What the market sells, and the controls that sift it. */
export function useStockList(props: StallsProps): [filters: JSX.Element, wares: JSX.Element] {
  const shelf = useSignal<Shelf>('All');
  const order = useSignal<Order>('Best first');
  return [
    <div key="filters" class="sifting" ref={markAncestors('sifting')}>
      <Choices
        legend="Show"
        hidesLegend
        options={SHELVES}
        chosen={shelf.value}
        labelOf={String}
        onChoose={(next) => (shelf.value = next)}
      />
      <select
        aria-label="Sort"
        value={order.value}
        onChange={(event) => (order.value = event.currentTarget.value as Order)}
      >
        {ORDERS.map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </select>
    </div>,
    <Wares
      key={`${shelf.value} ${order.value} ${props.customer?.id}`}
      {...props}
      shelf={shelf.value}
      order={order.value}
    />,
  ];
}

function Wares({ shelf, order, ...props }: StallsProps & { shelf: Shelf; order: Order }): JSX.Element {
  const { session, customer } = props;
  // Sorted once, so that a purchase moves nothing from under the pointer.
  const wares = useMemo(() => waresOn(session.game, shelf, order, customer), []);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.closest('.tab-panel')?.scrollTo(0, 0);
  }, []);
  return (
    <div class="stack wares" ref={list}>
      {customer && (
        <Hint id="town-market">The chosen hero's best buys come first. ▲ marks who can afford one.</Hint>
      )}
      <Entries empty={shelf === 'Upgrades' ? 'Nothing here beats what is worn.' : 'None in stock yet.'}>
        {wares.map((item) => (
          <Ware key={item.name} {...props} item={item} />
        ))}
      </Entries>
      <p class="muted">The deeper a party has been, the more the market stocks.</p>
    </div>
  );
}

function Ware(props: StallsProps & { item: Item }): JSX.Element {
  const { session, say, customer, item } = props;
  const { game } = session;
  const title = withSpellNames(game, item.title);
  const fits = customer && canWear(game, customer, item);
  const wears = customer && gearOf(game, customer).includes(item);
  const owned = holdingsOf(game).filter(
    ({ belonging }) => belonging.known && belonging.item === item.name,
  ).length;
  const refusal = customer ? session.refusal({ type: 'buy', hero: customer.id, item: item.name }) : NO_PARTY;

  function buy(equips: boolean): void {
    if (!customer || !session.send({ type: 'buy', hero: customer.id, item: item.name }).ok) return;
    const bought = `${customer.name} buys the ${title} for ${goldText(item.price)}`;
    const old = displacedBy(game, customer, item);
    const { uid } = customer.items[customer.items.length - 1];
    const reply = equips ? session.send({ type: 'equip', hero: customer.id, uid }) : undefined;
    if (!reply) say(`${bought}.`);
    else if (reply.ok) say(`${bought}, and equips it.`, offerFor(props, customer, old));
    else say(`${bought}, but what is worn stays on. ${reply.reason}`);
  }

  return (
    <Entry
      mark={<ItemIcon item={item} known />}
      title={title}
      tags={
        <>
          <span class={item.price > game.party.gold ? 'price worse' : 'price'}>{goldText(item.price)}</span>{' '}
          {owned > 0 && <span class="tag">party has {owned}</span>}
        </>
      }
      actions={
        <>
          {fits && (
            <Button
              label="Buy and equip"
              disabledBecause={wears ? `${customer.name} has one on already.` : refusal}
              onClick={() => buy(true)}
            />
          )}
          <Button label="Buy" disabledBecause={refusal} onClick={() => buy(false)} />
        </>
      }
    >
      <p class="muted">{describeItem(game, item)}</p>
      {fits && !wears && <GearChange session={session} hero={customer} item={item} />}
      {item.slot && customer && !fits && (
        <p class="worse">
          <bdi>{customer.name}</bdi> cannot use it.
        </p>
      )}
      <UpgradeFor session={session} item={item} />
    </Entry>
  );
}

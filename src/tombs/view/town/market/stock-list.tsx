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
import { CATEGORIES, type Category, SORT_ORDERS, type SortOrder, sortedStock } from './stock.ts';

interface StockProps extends BuildingProps {
  readonly customer: Hero | undefined;
}

/** The market's stock, and the controls that filter and sort it. */
export function useStockList(props: StockProps): [filters: JSX.Element, stock: JSX.Element] {
  const category = useSignal<Category>('All');
  const order = useSignal<SortOrder>('Best first');
  return [
    <div key="filters" class="stock-filters" ref={markAncestors('stock-filters')}>
      <Choices
        legend="Show"
        hidesLegend
        options={CATEGORIES}
        chosen={category.value}
        labelOf={String}
        onChoose={(next) => (category.value = next)}
      />
      <select
        aria-label="Sort"
        value={order.value}
        onChange={(event) => (order.value = event.currentTarget.value as SortOrder)}
      >
        {SORT_ORDERS.map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </select>
    </div>,
    <StockList
      key={`${category.value} ${order.value} ${props.customer?.id}`}
      {...props}
      category={category.value}
      order={order.value}
    />,
  ];
}

function StockList({
  category,
  order,
  ...props
}: StockProps & { category: Category; order: SortOrder }): JSX.Element {
  const { session, customer } = props;
  // Sorted once, so that a purchase moves nothing from under the pointer.
  const stock = useMemo(() => sortedStock(session.game, category, order, customer), []);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.closest('.tab-panel')?.scrollTo(0, 0);
  }, []);
  return (
    <div class="stack stock-list" ref={list}>
      {customer && (
        <Hint id="town-market">The chosen hero's best buys come first. ▲ marks who can afford one.</Hint>
      )}
      <Entries empty={category === 'Upgrades' ? 'Nothing here beats what is worn.' : 'None in stock yet.'}>
        {stock.map((item) => (
          <StockItem key={item.name} {...props} item={item} />
        ))}
      </Entries>
      <p class="muted">The deeper a party has been, the more the market stocks.</p>
    </div>
  );
}

function StockItem(props: StockProps & { item: Item }): JSX.Element {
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
      icon={<ItemIcon item={item} known />}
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
      <p class="muted">{describeItem(game, item) || item.description}</p>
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

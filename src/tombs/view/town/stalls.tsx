import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import { canWear } from '../../rules/heroes/belongings.ts';
import type { Item } from '../../rules/lore/items.ts';
import type { Hero } from '../../rules/state/components.ts';
import { stockOf } from '../../rules/town/market.ts';
import { describeItem } from '../sheet/describe-item.ts';
import { Entries, Entry } from '../sheet/entries.tsx';
import { GearChange } from '../sheet/gear-change.tsx';
import { ItemMark } from '../sheet/item-mark.tsx';
import { namesOf } from '../sheet/wording.ts';
import { goldText, withSpellNames } from '../widgets/naming.ts';
import { NO_PARTY, type PlaceProps } from './counters.tsx';

const STALLS = ['Supplies', 'Weapons', 'Armour and charms'] as const;

function stallOf({ slot }: Item): (typeof STALLS)[number] {
  return !slot ? 'Supplies' : slot === 'weapon' ? 'Weapons' : 'Armour and charms';
}

interface StallsProps extends PlaceProps {
  readonly customer: Hero | undefined;
}

/** What the market sells, with what the customer can use first. */
export function Stalls(props: StallsProps): JSX.Element {
  const { session, customer } = props;
  const unfit = (item: Item): number => Number(customer !== undefined && !canWear(customer, item));
  const stock = stockOf(session.game).sort((a, b) => unfit(a) - unfit(b));
  return (
    <>
      {STALLS.map((stall) => (
        <section key={stall} class="stack">
          <h3 class="heading">{stall}</h3>
          <Entries empty="Nothing today.">
            {stock
              .filter((item) => stallOf(item) === stall)
              .map((item) => (
                <Ware key={item.name} {...props} item={item} />
              ))}
          </Entries>
        </section>
      ))}
      <p class="muted">The deeper a party has been, the more the market stocks.</p>
    </>
  );
}

function Ware({ session, say, customer, item }: StallsProps & { item: Item }): JSX.Element {
  const { game } = session;
  const title = withSpellNames(game, item.title);
  const fits = customer && canWear(customer, item);
  const wearers = game.members.filter((hero) => canWear(hero, item));
  const owned =
    customer?.items.filter((belonging) => belonging.known && belonging.item === item.name).length ?? 0;
  const refusal = customer ? session.refusal({ type: 'buy', hero: customer.id, item: item.name }) : NO_PARTY;

  function buy(equips: boolean): void {
    if (!customer || !session.send({ type: 'buy', hero: customer.id, item: item.name }).ok) return;
    const bought = `${customer.name} buys the ${title} for ${goldText(item.price)}`;
    const equip = {
      type: 'equip',
      hero: customer.id,
      uid: customer.items[customer.items.length - 1].uid,
    } as const;
    const problem = equips ? session.refusal(equip) : undefined;
    if (problem) say(`${bought}, but what is worn stays on. ${problem}`);
    else say(equips && session.send(equip).ok ? `${bought}, and equips it.` : `${bought}.`);
  }

  return (
    <Entry
      mark={<ItemMark item={item} />}
      title={title}
      tags={
        <>
          <span class="price">{goldText(item.price)}</span>{' '}
          {owned > 0 && <span class="tag">has {owned}</span>}
        </>
      }
      actions={
        <>
          {fits && <Button label="Buy and equip" disabledBecause={refusal} onClick={() => buy(true)} />}
          <Button label="Buy" disabledBecause={refusal} onClick={() => buy(false)} />
        </>
      }
    >
      <p>{describeItem(game, item)}</p>
      {fits && <GearChange session={session} hero={customer} item={item} />}
      {item.slot && customer && (
        <p class="muted">
          {!fits && <span class="worse">{customer.name} cannot use it. </span>}
          {wearers.length === game.members.length
            ? 'The whole party can use it.'
            : `For ${namesOf(wearers) || 'nobody in the party'}.`}
        </p>
      )}
    </Entry>
  );
}

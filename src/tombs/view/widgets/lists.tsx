// The rows of every list in the sheet and in town.
import type { ComponentChildren, JSX } from 'preact';
import type { Belonging, Hero, Item } from '../../rules/view.ts';
import { lookOf, Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { describeBelonging } from '../sheet/items/describe-item.ts';
import { ItemIcon } from '../sheet/items/item-icon.tsx';
import { itemName, rankOf } from '../wording.ts';
import { ailmentsOf } from './hero-card.tsx';

interface Contents {
  readonly actions?: ComponentChildren;
  readonly children?: ComponentChildren;
}

interface EntryProps extends Contents {
  readonly icon?: ComponentChildren;
  readonly title: ComponentChildren;
  readonly tags?: ComponentChildren;
  readonly isPrecious?: boolean;
}

export function Entry({ icon, title, tags, isPrecious, actions, children }: EntryProps): JSX.Element {
  return (
    <li class={isPrecious ? 'entry entry-precious' : 'entry'}>
      <div class="entry-about">
        {icon}
        <div>
          <p class="entry-title">
            <strong>{title}</strong> {tags}
          </p>
          {children}
        </div>
      </div>
      {actions && <div class="entry-actions">{actions}</div>}
    </li>
  );
}

export function HeroEntry({
  session,
  hero,
  size = 46,
  actions,
  children,
}: Contents & { session: Session; hero: Hero; size?: number }): JSX.Element {
  const { game } = session;
  const ailments = ailmentsOf(hero);
  return (
    <Entry
      icon={
        <span class={`hero-${hero.life}`}>
          <Portrait look={lookOf(game, hero)} size={size} />
        </span>
      }
      title={<bdi>{hero.name}</bdi>}
      tags={ailments && <span class="tag tag-ill">{ailments}</span>}
      actions={actions}
    >
      <p class="muted">
        {rankOf(game, hero)} · {hero.hp}/{hero.maxHp}&nbsp;HP
      </p>
      {children}
    </Entry>
  );
}

export function ItemTags({ item, belonging }: { item: Item; belonging: Belonging }): JSX.Element {
  const { worn, known, lifted } = belonging;
  return (
    <>
      {worn && <span class="tag">worn</span>}{' '}
      {known && item.artefact && <span class="tag tag-precious">artefact</span>}{' '}
      {known && item.cursed && <span class="tag tag-ill">{lifted ? 'curse lifted' : 'cursed'}</span>}
    </>
  );
}

export function ItemEntry(props: Contents & { session: Session; belonging: Belonging }): JSX.Element {
  const { session, belonging, actions, children } = props;
  const { game } = session;
  const item = game.content.items.get(belonging.item);
  return (
    <Entry
      icon={<ItemIcon item={item} known={belonging.known} />}
      isPrecious={belonging.known && item.artefact}
      title={itemName(game, belonging)}
      tags={<ItemTags item={item} belonging={belonging} />}
      actions={actions}
    >
      <p class="muted">{describeBelonging(game, belonging)}</p>
      {children}
    </Entry>
  );
}

/** A list, or the `empty` text if it has no entries. */
export function Entries({
  empty,
  children,
}: {
  empty?: string;
  children: readonly JSX.Element[];
}): JSX.Element {
  return children.length > 0 ? <ul class="entries">{children}</ul> : <p class="nothing">{empty}</p>;
}

/** Decorative: the numbers go in the text beside it. */
export function Gauge({ share }: { share: number }): JSX.Element {
  return <span class="gauge-bar" style={{ '--share': Math.max(0, Math.min(1, share)) }} />;
}

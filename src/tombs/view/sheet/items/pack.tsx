import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../../ui/index.ts';
import type { Belonging, GearSlot, TombsEvent } from '../../../rules/view.ts';
import { canWear, GEAR_SLOTS, PACK_SIZE, powerOf } from '../../../rules/view.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, ItemEntry } from '../../widgets/lists.tsx';
import { MemberDialog } from '../../widgets/member-dialog.tsx';
import { itemName, withSpellNames } from '../../wording.ts';
import { outcomeText } from '../outcome-text.ts';
import { type PageProps, PowerButton } from '../power-button.tsx';
import { GearChange, UpgradeFor } from './gear-change.tsx';

export function Pack(props: PageProps): JSX.Element {
  const { content } = props.session.game;
  const { items } = props.hero;
  const slotOf = ({ item }: Belonging): number =>
    GEAR_SLOTS.indexOf(content.items.get(item).slot as GearSlot);
  const rows = (belongings: readonly Belonging[]): JSX.Element[] =>
    belongings
      .toSorted((a, b) => slotOf(a) - slotOf(b))
      .map((belonging) => <PackItem key={belonging.uid} {...props} belonging={belonging} />);
  return (
    <>
      <h3 class="heading">Carried</h3>
      <Entries empty="Nothing. The market sells supplies, and chests hold better.">
        {rows(items.filter(({ worn }) => !worn))}
      </Entries>
      <h3 class="heading">Worn</h3>
      <Entries empty="Nothing. Equip something that is carried.">
        {rows(items.filter(({ worn }) => worn))}
      </Entries>
    </>
  );
}

function PackItem({ belonging, ...page }: PageProps & { belonging: Belonging }): JSX.Element {
  const { session, hero, say } = page;
  const { game } = session;
  const asking = useSignal<'give' | 'discard' | 'equip' | undefined>(undefined);
  const { known, worn, uid } = belonging;
  const item = game.content.items.get(belonging.item);
  const power = known && powerOf(game, item);
  const name = itemName(game, belonging);
  const owned = { hero: hero.id, uid };
  const close = (): void => {
    asking.value = undefined;
  };
  const report = (events: readonly TombsEvent[]): void => say(outcomeText(game, events));

  function wearOrRemove(): void {
    const reply = session.send({ type: worn ? 'unequip' : 'equip', ...owned });
    if (reply.ok)
      say(`${hero.name} ${worn ? 'takes off' : 'equips'} the ${name}. ${outcomeText(game, reply.events)}`);
  }

  // Whatever stops an item from being thrown away stops it from being given, too.
  const held = session.refusal({ type: 'discard', ...owned });
  const risky = !worn && (!known || (item.cursed && !belonging.lifted));
  const actions = (
    <>
      {!known && (
        <CommandButton
          session={session}
          label="Appraise"
          command={{ type: 'appraise', ...owned }}
          onDone={report}
        />
      )}
      {power && <PowerButton {...page} name={name} power={power} command={{ type: 'use', ...owned }} />}
      {item.slot && (
        <Button
          label={worn ? 'Unequip' : 'Equip'}
          disabledBecause={session.refusal({ type: worn ? 'unequip' : 'equip', ...owned })}
          onClick={risky ? () => (asking.value = 'equip') : wearOrRemove}
        />
      )}
      <Button label="Give" disabledBecause={held} onClick={() => (asking.value = 'give')} />
      <Button
        label={`Discard ${name}`}
        icon="delete"
        iconOnly
        disabledBecause={held}
        onClick={() => (asking.value = 'discard')}
      />
    </>
  );

  return (
    <ItemEntry session={session} belonging={belonging} actions={actions}>
      {known && <p class="flavour">{withSpellNames(game, item.description)}</p>}
      {known && !worn && canWear(game, hero, item) && (
        <GearChange session={session} hero={hero} item={item} />
      )}
      {known && !worn && <UpgradeFor session={session} item={item} />}
      {asking.value === 'equip' && (
        <Confirm title={`Equip the ${name}?`} action="Equip it" onConfirm={wearOrRemove} onClose={close}>
          {known ? 'It is cursed, so' : 'Wearing it will show what it is. If it should be cursed,'} it will
          not come off until the market is paid to lift the curse.
        </Confirm>
      )}
      {asking.value === 'discard' && (
        <Confirm
          title={`Discard the ${name}?`}
          action="Discard"
          onConfirm={() =>
            session.send({ type: 'discard', ...owned }).ok && say(`The ${name} is thrown away.`)
          }
          onClose={close}
        >
          It will be gone for good, and cannot be picked up again.
        </Confirm>
      )}
      {asking.value === 'give' && (
        <MemberDialog
          session={session}
          title={`Give the ${name} to whom?`}
          except={hero}
          noteFor={(member) =>
            `Pack ${member.items.length}/${PACK_SIZE}${known && item.slot ? ` · ${canWear(game, member, item) ? 'can' : 'cannot'} use it` : ''}`
          }
          actionFor={(member) => (
            <CommandButton
              session={session}
              label={`To ${member.name}`}
              command={{ type: 'give', ...owned, to: member.id }}
              onDone={() => say(`${member.name} takes the ${name}.`)}
            />
          )}
          onClose={close}
        />
      )}
    </ItemEntry>
  );
}

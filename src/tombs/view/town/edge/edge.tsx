import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../../ui/index.ts';
import { describeTile, type Party } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import { Entries, Entry } from '../../widgets/lists.tsx';
import { goldText, namesOf } from '../../wording.ts';
import { type BuildingProps, BuildingTabs } from '../building-tabs.tsx';
import { DungeonCard } from './dungeon-card.tsx';
import { AddDungeonDialog, RegenerateDialog } from './dungeon-dialogs.tsx';

export function Edge(props: BuildingProps): JSX.Element {
  const { session } = props;
  const { game } = session;
  const asking = useSignal<'add' | 'regenerate' | undefined>(undefined);
  const dialog = { ...props, onClose: () => (asking.value = undefined) };
  const camps = game.parties.all().filter(({ id }) => id !== game.party.id);
  const above = (
    <div class="lead">
      <p class="muted">What one party maps, unlocks or loses is there for the next.</p>
      <Button
        label="Add dungeon"
        icon="add"
        disabledBecause={session.refusal({ type: 'addDungeon', tier: 1 })}
        onClick={() => (asking.value = 'add')}
      />
      <Button label="Regenerate dungeons" icon="reset" onClick={() => (asking.value = 'regenerate')} />
    </div>
  );
  const content = (
    <>
      {camps.length > 0 && (
        <Entries>
          {camps.map((party) => (
            <Camp key={party.id} session={session} party={party} />
          ))}
        </Entries>
      )}
      <ul class="entries dungeon-cards">
        {game.dungeons.map((dungeon) => (
          <DungeonCard key={dungeon.id} session={session} dungeon={dungeon} />
        ))}
      </ul>
      {asking.value === 'add' && <AddDungeonDialog {...dialog} />}
      {asking.value === 'regenerate' && <RegenerateDialog {...dialog} />}
    </>
  );
  return <BuildingTabs tabs={[{ id: 'edge-dungeons', label: 'Dungeons', above, content }]} />;
}

function Camp({ session, party }: { session: Session; party: Party }): JSX.Element {
  const { game } = session;
  const asking = useSignal(false);
  const command = { type: 'rejoin', party: party.id } as const;
  const names = namesOf(game.heroesOf(party.members));
  const where = describeTile(game, party.dungeon, party.tile);
  return (
    <Entry
      title={names}
      tags={<span class="tag">camped</span>}
      actions={
        <Button
          label="Rejoin"
          disabledBecause={session.refusal(command)}
          onClick={() => (asking.value = true)}
        />
      }
    >
      <p class="muted">
        On {where}, with {goldText(party.gold)}.
        {party.carried.length > 0 && ` They carry ${namesOf(game.heroesOf(party.carried))}.`}
      </p>
      {asking.value && (
        <Confirm
          title="Rejoin the camped party?"
          action="Rejoin them"
          onConfirm={() => session.send(command)}
          onClose={() => (asking.value = false)}
        >
          You take up {names} on {where}.{' '}
          {game.members.length > 0 &&
            `The party in town (${namesOf(game.members)}) breaks up and waits at the inn. `}
          The purse in town, {goldText(game.party.gold)}, goes into the bank.
        </Confirm>
      )}
    </Entry>
  );
}

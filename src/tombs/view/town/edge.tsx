import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../ui/index.ts';
import { describeTile } from '../../rules/heroes/death.ts';
import { DEPTHS, placeOf, type Theme } from '../../rules/maps.ts';
import type { Party } from '../../rules/state/components.ts';
import type { Dungeon } from '../../rules/state/schemas.ts';
import { Entries, Entry, Gauge } from '../sheet/entries.tsx';
import { namesOf } from '../sheet/wording.ts';
import type { Session } from '../state/session.ts';
import { Act } from '../widgets/act.tsx';
import { goldText } from '../widgets/naming.ts';
import { Counters, type PlaceProps } from './counters.tsx';
import { AddDungeonDialog, RegenerateDialog } from './founding-dialogs.tsx';

const THEMES: Readonly<Record<Theme, string>> = {
  crypt: 'A crypt',
  fortress: 'A buried fortress',
  shrine: 'A fallen shrine',
  delving: 'Old mine workings',
  drowned: 'Drowned vaults',
};

export function Edge({ session, say }: PlaceProps): JSX.Element {
  const { game } = session;
  const asking = useSignal<'add' | 'regenerate' | undefined>(undefined);
  const dialog = { session, say, onClose: () => (asking.value = undefined) };
  const camps = game.parties.all().filter(({ id }) => id !== game.party.id);
  const above = (
    <div class="controls">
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
      <ul class="entries ways-down">
        {game.dungeons.map((dungeon) => (
          <WayDown key={dungeon.id} session={session} dungeon={dungeon} />
        ))}
      </ul>
      {asking.value === 'add' && <AddDungeonDialog {...dialog} />}
      {asking.value === 'regenerate' && <RegenerateDialog {...dialog} />}
    </>
  );
  return <Counters counters={[{ id: 'edge-dungeons', label: 'Dungeons', above, content }]} />;
}

function WayDown({ session, dungeon }: { session: Session; dungeon: Dungeon }): JSX.Element {
  const { game } = session;
  const { id, tier, deepest, conquered } = dungeon;
  const { name, theme } = game.mapOf(id);
  const lost = game.remains.all().filter((remains) => remains.dungeon === id && remains.bodies.length > 0);
  const camped = game.parties.all().filter((party) => party.dungeon === id);
  return (
    <Entry
      mark={<span class={`mouth mouth-${theme}`} />}
      title={name}
      tags={conquered && <span class="tag better">conquered</span>}
      actions={
        <Act
          session={session}
          kind="primary"
          label={`Enter ${name}`}
          command={{ type: 'enter', dungeon: id }}
        />
      }
    >
      <p class="muted">
        {THEMES[theme]} · tier {tier}
      </p>
      <p>
        <Gauge share={deepest / DEPTHS} />
        {deepest > 0 ? `Deepest level reached: ${deepest} of ${DEPTHS}` : 'Never entered'}
      </p>
      {lost.map((remains) => (
        <p key={remains.id} class="worse">
          Lost on level {placeOf(remains.tile).depth}: {namesOf(game.heroesOf(remains.bodies))}
        </p>
      ))}
      {camped.map((party) => (
        <p key={party.id} class="price">
          Camped on level {placeOf(party.tile).depth}: {namesOf(game.heroesOf(party.members))}
        </p>
      ))}
    </Entry>
  );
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

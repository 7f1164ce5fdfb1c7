import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog, markAncestors } from '../../../../ui/index.ts';
import { DEPTHS, type Dungeon, journalOf, placeOf, type Theme, taleOf } from '../../../rules/view.ts';
import type { Session } from '../../session.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entry } from '../../widgets/lists.tsx';
import { capitalised, counted, namesOf, withSpellNames } from '../../wording.ts';
import { levelsFor, levelsOf } from './difficulty.ts';

const THEMES: Readonly<Record<Theme, string>> = {
  crypt: 'A crypt',
  fortress: 'A buried fortress',
  shrine: 'A fallen shrine',
  delving: 'Old mine workings',
  drowned: 'Drowned vaults',
};

/** One dungeon: its story, how far parties have got, and who is still down there. */
export function DungeonCard({ session, dungeon }: { session: Session; dungeon: Dungeon }): JSX.Element {
  const { game } = session;
  const { id, tier, deepest, conquered } = dungeon;
  const { theme } = game.mapOf(id);
  const name = game.nameOf(id);
  const reading = useSignal(false);
  const tale = taleOf(game, dungeon);
  const journal = journalOf(game, dungeon).map((text) => withSpellNames(game, text));
  const levels = levelsOf(game, dungeon);
  const lost = game.piles.all().filter((remains) => remains.dungeon === id && remains.bodies.length > 0);
  const camped = game.parties.all().filter((party) => party.dungeon === id);
  const quests = game.town.quests.filter((quest) => quest.taken && quest.dungeon === id).length;
  return (
    <Entry
      icon={<span class={`entrance entrance-${theme}`} />}
      title={name}
      tags={
        <>
          {conquered && <span class="tag better">conquered</span>}{' '}
          {quests > 0 && <span class="tag">{counted(quests, 'quest')}</span>}
        </>
      }
      actions={
        <>
          {journal.length > 1 && (
            <Button label="The tale so far" icon="book" onClick={() => (reading.value = true)} />
          )}
          <CommandButton
            session={session}
            kind="primary"
            label={`Enter ${name}`}
            command={{ type: 'enter', dungeon: id }}
          />
        </>
      }
    >
      <p class="muted">
        {THEMES[theme]} · tier {tier} · heroes of level {levelsFor(tier)}
      </p>
      <p class="level-track" aria-hidden="true">
        {levels.map(({ depth, keeper, isBeaten }) => (
          <span
            key={depth}
            data-reached={depth <= deepest}
            data-keeper={keeper && (isBeaten ? 'beaten' : 'waits')}
          >
            {depth}
          </span>
        ))}
      </p>
      <p>{deepest > 0 ? `Deepest level reached: ${deepest} of ${DEPTHS}` : 'Never entered'}</p>
      {levels.map(
        ({ depth, keeper, isBeaten }) =>
          keeper &&
          depth <= deepest && (
            <p key={depth} class={isBeaten ? 'better' : 'price'}>
              {isBeaten
                ? `✓ ${capitalised(keeper.title[0])} is beaten`
                : `${depth < DEPTHS ? 'A guardian holds the stairs of' : 'Its master waits on'} level ${depth}`}
            </p>
          ),
      )}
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
      {tale && (
        <p class="flavour rumour">
          <b>{tale.title}</b> {journal[0]}
        </p>
      )}
      {tale && reading.value && (
        <Dialog title={tale.title} onClose={() => (reading.value = false)}>
          {journal.map((text) => (
            <p key={text} class="tale">
              {text}
            </p>
          ))}
          <div class="dialog-actions pinned" ref={markAncestors('pinned')}>
            <Button label="Done" onClick={() => (reading.value = false)} />
          </div>
        </Dialog>
      )}
    </Entry>
  );
}

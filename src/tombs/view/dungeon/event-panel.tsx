import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Confirm } from '../../../ui/index.ts';
import { type Game, questionOf } from '../../rules/view.ts';
import type { Session } from '../session.ts';
import { counted, namesOf, withSpellNames } from '../wording.ts';
import { Menu, type MenuEntry } from './menu.tsx';
import { entryFor } from './menu-entries.ts';

/** In these prompts the first choice is routine, so it gets the Use key. */
const ROUTINE = ['chest', 'parley'];

/** A story, a chest, a friendly meeting, a challenge or an ending. */
export function EventPanel({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  const asking = useSignal<(MenuEntry & { warning: string }) | undefined>(undefined);
  if (game.scene.mode !== 'event') return null;
  const { kind } = game.scene.prompt;
  const { title, text, options } = questionOf(game, game.scene.prompt);
  const hasUsual = options.length === 1 || ROUTINE.includes(kind);
  const entries = options.map(({ label, hint, warning }, choice) => {
    const entry = entryFor(
      session,
      { type: 'answer', choice },
      {
        label: withSpellNames(game, label),
        hint,
        ...(hasUsual && choice === 0 && { action: 'use', numbered: true, primary: true }),
      },
    );
    return warning ? { ...entry, run: () => (asking.value = { ...entry, warning }) } : entry;
  });
  const asked = asking.value;
  return (
    <>
      <div class={`event event-${kind}`} role="status">
        <h2>{title}</h2>
        {text.split('\n\n').map((paragraph, i) => (
          <p key={paragraph} style={{ '--index': i }}>
            {paragraph}
          </p>
        ))}
        {kind === 'ending' && <EndingCredits game={game} />}
      </div>
      <Menu entries={entries} />
      {asked && (
        <Confirm
          title={`${asked.label}?`}
          action={asked.label}
          onConfirm={asked.run}
          onClose={() => (asking.value = undefined)}
        >
          {asked.warning}
        </Confirm>
      )}
    </>
  );
}

function EndingCredits({ game }: { game: Game }): JSX.Element {
  const { members, progress, town } = game;
  const fallen = town.hall.length > 0 ? `, and ${counted(town.hall.length, 'name')} in the hall` : '';
  return (
    <footer>
      <strong>{namesOf(members)}</strong>
      {counted(progress.trips, 'trip')}, {counted(progress.battles, 'battle')}
      {fallen}. Other dungeons wait at the edge of town.
    </footer>
  );
}

import type { JSX } from 'preact';
import { questionOf } from '../../rules/prompts/prompts.ts';
import type { Session } from '../state/session.ts';
import { withSpellNames } from '../widgets/naming.ts';
import { entryFor } from './explore-panel.tsx';
import { Menu } from './menu.tsx';

/** A story, a chest, a friendly meeting or an ending. */
export function EventPanel({ session }: { session: Session }): JSX.Element | null {
  const { game } = session;
  if (game.scene.mode !== 'event') return null;
  const { title, text, options } = questionOf(game, game.scene.prompt);
  const entries = options.map(({ label, hint }, choice) =>
    entryFor(
      session,
      { type: 'answer', choice },
      {
        label: withSpellNames(game, label),
        hint,
        ...(options.length === 1 && { action: 'use', primary: true }),
      },
    ),
  );
  return (
    <>
      <div class={`event event-${game.scene.prompt.kind}`} role="status">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <Menu entries={entries} />
    </>
  );
}

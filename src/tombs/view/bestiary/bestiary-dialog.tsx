import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../../../ui/index.ts';
import type { MonsterKind } from '../../rules/view.ts';
import { Portrait } from '../art/index.ts';
import type { Session } from '../session.ts';
import { Choice } from '../widgets/choices.tsx';
import { chaptersOf } from './chapters.ts';
import { MonsterPage, monsterName } from './monster-page.tsx';

/** Only the open chapter's portraits are painted, so a large bestiary is no slower. */
export function BestiaryDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { game } = session;
  const { bestiary, content } = game;
  const isMet = ({ name }: MonsterKind): boolean => bestiary[name] !== undefined;
  const met = content.monsters.all.filter(isMet);
  const chapters = chaptersOf(content.monsters.all);
  // It opens at a monster of the battle, or else at the latest discovery.
  const chosen = useSignal(game.battle?.groups[0]?.monster ?? Object.keys(bestiary).at(-1));
  const turnedTo = useSignal(
    chapters.find(({ kinds }) => kinds.some(({ name }) => name === chosen.value))?.mark,
  );
  const chapter = chapters.find(({ mark }) => mark === turnedTo.value) ?? chapters[0];
  const shown = chapter.kinds.find(({ name }) => name === chosen.value) ?? chapter.kinds.find(isMet);
  return (
    <Dialog title="Bestiary" wide class="dialog-bestiary" onClose={onClose}>
      <div class="bestiary">
        <fieldset class="book-ribbons">
          <legend class="visually-hidden">Chapter</legend>
          {chapters.map(({ mark, title, kinds }) => (
            <Choice
              key={mark}
              name="chapter"
              label={title}
              checked={mark === chapter.mark}
              onChange={() => (turnedTo.value = mark)}
            >
              <strong>{mark}</strong>
              <small>
                {kinds.filter(isMet).length}/{kinds.length}
              </small>
            </Choice>
          ))}
        </fieldset>
        <fieldset class="book-page book-index">
          <legend class="visually-hidden">Monsters</legend>
          <h3>{chapter.title}</h3>
          <div>
            {chapter.kinds.map((kind) =>
              isMet(kind) ? (
                <Choice
                  key={kind.name}
                  name="monster"
                  checked={kind === shown}
                  onChange={() => (chosen.value = kind.name)}
                >
                  <Portrait look={kind.look} vague={!bestiary[kind.name].known} size={30} />
                  {monsterName(game, kind)}
                </Choice>
              ) : (
                <p key={kind.name} class="book-blank">
                  <span class="visually-hidden">Not met yet</span>
                </p>
              ),
            )}
          </div>
          <p class="book-count">
            {met.length} of {content.monsters.all.length} kinds met, and{' '}
            {met.filter(({ name }) => bestiary[name].known).length} identified
          </p>
        </fieldset>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a page that scrolls has to be reachable by keyboard */}
        <section class="book-page book-plate" aria-label="The open page" tabIndex={0}>
          {shown ? (
            <MonsterPage session={session} kind={shown} />
          ) : (
            <p class="flavour">
              These pages are blank. What you learn of each monster below is written here.
            </p>
          )}
        </section>
      </div>
    </Dialog>
  );
}

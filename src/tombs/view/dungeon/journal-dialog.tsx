import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Dialog } from '../../../ui/index.ts';
import type { Dungeon, Game, Quest } from '../../rules/view.ts';
import { isEscorted, journalOf, progressOf, taleOf } from '../../rules/view.ts';
import { BestiaryDialog } from '../bestiary/bestiary-dialog.tsx';
import type { Session } from '../session.ts';
import { capitalised, goldText, questTitle, withSpellNames } from '../wording.ts';

/** The story of the current or last dungeon, its keys, and the quests taken. */
export function JournalDialog({ session, onClose }: { session: Session; onClose: () => void }): JSX.Element {
  const { game } = session;
  const chosen = useSignal(game.party.dungeon || game.progress.lastDungeon);
  const showsBestiary = useSignal(false);
  if (showsBestiary.value) return <BestiaryDialog session={session} onClose={onClose} />;

  const dungeon = game.dungeons.find(({ id }) => id === chosen.value) ?? game.dungeons[0];
  const quests = game.town.quests.filter(({ taken }) => taken);
  const keys = keysAndLeversOf(game, dungeon);
  return (
    <Dialog title="Journal" wide onClose={onClose}>
      <div class="journal">
        <section class="journal-tale">
          <select
            aria-label="Dungeon"
            value={dungeon.id}
            onChange={({ currentTarget }) => (chosen.value = Number(currentTarget.value))}
          >
            {game.dungeons.map(({ id }) => (
              <option key={id} value={id}>
                {game.nameOf(id)}
              </option>
            ))}
          </select>
          <h3>{taleOf(game, dungeon)?.title ?? 'No tale is told of this place'}</h3>
          {journalOf(game, dungeon)
            .flatMap((entry) => entry.split('\n\n'))
            .map((paragraph) => (
              <p key={paragraph}>{withSpellNames(game, paragraph)}</p>
            ))}
          <p class="muted">{progressText(dungeon)}</p>
        </section>
        <section>
          <h3>Quests</h3>
          {quests.length === 0 && <p class="empty">None in hand. The tavern has a board of them.</p>}
          {quests.map((quest) => (
            <QuestNote key={quest.id} game={game} quest={quest} />
          ))}
          <h3>Keys and levers</h3>
          {keys.length === 0 && <p class="empty">None found here yet.</p>}
          <ul>
            {keys.map((key) => (
              <li key={key}>{key}</li>
            ))}
          </ul>
          <Button icon="book" label="Open the bestiary" onClick={() => (showsBestiary.value = true)} />
        </section>
      </div>
    </Dialog>
  );
}

function progressText({ conquered, deepest }: Dungeon): string {
  if (conquered) return 'Conquered.';
  return deepest > 0 ? `The deepest that anyone has been is level ${deepest}.` : 'Nobody has been down yet.';
}

function keysAndLeversOf(game: Game, { id, unlocked }: Dungeon): string[] {
  return game
    .mapOf(id)
    .levels.flatMap(({ depth, features }) =>
      features.flatMap((feature) =>
        'opens' in feature && unlocked.includes(feature.opens)
          ? `${capitalised(feature.name)}, level ${depth}`
          : [],
      ),
    );
}

function QuestNote({ game, quest }: { game: Game; quest: Quest }): JSX.Element {
  const progress = progressOf(game, quest);
  const underWay = isEscorted(game, quest) ? 'Found: now get home' : `${progress} of ${quest.goal}`;
  const title = questTitle(game, quest);
  return (
    <div class="journal-quest">
      <strong>{title}</strong>
      <span class="muted">
        {game.nameOf(quest.dungeon)}
        {quest.kind === 'hunt' && `, level ${quest.depth}`} · {goldText(quest.gold)}
      </span>
      <progress aria-label={title} value={progress} max={quest.goal} />
      {progress >= quest.goal ? 'Done: claim it at the tavern' : underWay}
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../ui/index.ts';
import type { Game } from '../../rules/state/game.ts';
import type { Quest } from '../../rules/state/schemas.ts';
import { MAX_QUESTS, progressOf } from '../../rules/town/quests.ts';
import { Entries, Entry, Gauge } from '../sheet/entries.tsx';
import { reportOf } from '../sheet/reports.ts';
import { questTitle } from '../sheet/wording.ts';
import { Act } from '../widgets/act.tsx';
import { goldText } from '../widgets/naming.ts';
import type { PlaceProps } from './counters.tsx';

export function questsDone(game: Game): number {
  return game.town.quests.filter((quest) => quest.taken && progressOf(game, quest) >= quest.goal).length;
}

export function QuestBoard(props: PlaceProps): JSX.Element {
  const { quests } = props.session.game.town;
  const notices = (taken: boolean): JSX.Element[] =>
    quests
      .filter((quest) => quest.taken === taken)
      .map((quest) => <Notice key={quest.id} {...props} quest={quest} />);
  const inHand = notices(true);
  return (
    <div class="stack quest-board">
      <h3 class="heading">On the board</h3>
      <Entries empty="The board is bare. New notices go up whenever a party comes home.">
        {notices(false)}
      </Entries>
      <h3 class="heading">
        Taken
        <small>
          {inHand.length} of {MAX_QUESTS}
        </small>
      </h3>
      <Entries empty="Take a notice from the board, and come back when the work is done.">{inHand}</Entries>
    </div>
  );
}

function Notice({ session, say, quest }: PlaceProps & { quest: Quest }): JSX.Element {
  const { game } = session;
  const dropping = useSignal(false);
  const title = questTitle(game, quest);
  const progress = progressOf(game, quest);
  const actions = quest.taken ? (
    <>
      <Button label="Drop" onClick={() => (dropping.value = true)} />
      <Act
        session={session}
        label="Claim"
        kind="primary"
        command={{ type: 'claimQuest', quest: quest.id }}
        onDone={(events) => say(reportOf(game, events))}
      />
    </>
  ) : (
    <Act
      session={session}
      label="Take"
      command={{ type: 'takeQuest', quest: quest.id }}
      onDone={() => say(`Quest taken: ${title}.`)}
    />
  );
  return (
    <Entry title={title} actions={actions}>
      <p class="muted">
        In {game.mapOf(quest.dungeon).name}
        {quest.kind === 'hunt' && `, seen on level ${quest.depth}`}
      </p>
      <p class="price">
        {goldText(quest.gold)}, and {quest.experience} experience each
      </p>
      {quest.taken && (
        <p>
          <Gauge share={progress / quest.goal} />
          {progress >= quest.goal ? <span class="better">Done</span> : `${progress} of ${quest.goal}`}
        </p>
      )}
      {dropping.value && (
        <Confirm
          title="Drop this quest?"
          action="Drop quest"
          onConfirm={() =>
            session.send({ type: 'dropQuest', quest: quest.id }).ok && say(`Quest dropped: ${title}.`)
          }
          onClose={() => (dropping.value = false)}
        >
          “{title}” is torn up, and its reward is lost. It does not go back on the board.
        </Confirm>
      )}
    </Entry>
  );
}

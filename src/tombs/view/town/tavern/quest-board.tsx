import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Confirm } from '../../../../ui/index.ts';
import { type Game, MAX_QUESTS, progressOf, type Quest, questsDone } from '../../../rules/view.ts';
import { outcomeText } from '../../sheet/outcome-text.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entries, Entry, Gauge } from '../../widgets/lists.tsx';
import { capitalised, goldText, questTitle, roughlyWhere } from '../../wording.ts';
import type { BuildingProps } from '../building-tabs.tsx';
import { ErrandButton } from '../square/errand-button.tsx';

/** What the notice says under its heading. */
function briefOf(game: Game, { kind, depth, tile = 0, monster = '', stray = '' }: Quest): string {
  switch (kind) {
    case 'hunt':
      return `The carters will not pass the gate for fear of ${game.content.monsters.get(monster).title[1]}. Seen on level ${depth}.`;
    case 'delve':
      return `The council wants word of level ${depth}. Set foot on it, and come back to tell.`;
    case 'survey':
      return `The mapmakers' sheet for level ${depth} is mostly guesses. Whatever you have seen counts.`;
    case 'lair':
      return `Something has made its den ${roughlyWhere(tile)}. Turn it out.`;
    case 'rescue':
      return `${capitalised(stray)} went down and has not come up. A candle was seen ${roughlyWhere(tile)}.`;
  }
}

export function QuestBoard(props: BuildingProps): JSX.Element {
  const { game } = props.session;
  const { quests } = game.town;
  const notices = (taken: boolean): JSX.Element[] =>
    quests
      .filter((quest) => quest.taken === taken)
      .sort((a, b) => progressOf(game, b) / b.goal - progressOf(game, a) / a.goal)
      .map((quest) => <Notice key={quest.id} {...props} quest={quest} />);
  const inHand = notices(true);
  return (
    <div class="stack quest-board">
      {inHand.length > 0 && (
        <>
          <div class="lead">
            <h3 class="heading">
              Taken
              <small>
                {inHand.length} of {MAX_QUESTS}
              </small>
            </h3>
            {questsDone(game).length > 1 && <ErrandButton {...props} errand="claim" isPrimary />}
          </div>
          <Entries>{inHand}</Entries>
        </>
      )}
      <h3 class="heading">
        On the board <small>Take up to {MAX_QUESTS}. There is no time limit.</small>
      </h3>
      <Entries empty="The board is bare. New notices go up whenever a party comes home.">
        {notices(false)}
      </Entries>
    </div>
  );
}

function Notice({ session, say, quest }: BuildingProps & { quest: Quest }): JSX.Element {
  const { game } = session;
  const dropping = useSignal(false);
  const title = questTitle(game, quest);
  const progress = progressOf(game, quest);
  const actions = quest.taken ? (
    <>
      <Button label="Drop" onClick={() => (dropping.value = true)} />
      <CommandButton
        session={session}
        label="Claim"
        kind="primary"
        command={{ type: 'claimQuest', quest: quest.id }}
        onDone={(events) => say(outcomeText(game, events))}
      />
    </>
  ) : (
    <CommandButton
      session={session}
      label="Take"
      command={{ type: 'takeQuest', quest: quest.id }}
      onDone={() => say(`Quest taken: ${title}.`)}
    />
  );
  return (
    <Entry title={title} actions={actions}>
      <p class="muted">In {game.nameOf(quest.dungeon)}</p>
      <p class="flavour">{briefOf(game, quest)}</p>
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

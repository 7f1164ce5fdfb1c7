import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '../../../ui/index.ts';
import { COLOURS, TANK_NAMES, teamLetter } from '../../index.ts';
import { Emblem } from '../panels/emblem.tsx';
import { announceKept } from '../save-notices.ts';
import { everyoneAlone, inTwoTeams } from '../state/lineup.ts';
import type { MeleeState } from '../state/melee-state.ts';
import { ProgramDialog } from './program-dialog.tsx';

/** The tanks of the next melee, each with its program and its team. */
export function LineupPanel({ state }: { state: MeleeState }): JSX.Element {
  const lineup = state.lineup.value;
  const whyNotAdd = state.whyNotAdd();
  const choosingFor = useSignal<number | undefined>(undefined);
  const choose = (tank?: number): void => {
    choosingFor.value = tank;
  };
  return (
    <section class="lineup" aria-label="Line-up">
      <header>
        <h2>Line-up</h2>
        <span aria-hidden="true">Team</span>
      </header>
      <ol>
        {lineup.map((_, tank) => (
          <Row key={COLOURS[tank]} state={state} tank={tank} onChoose={() => choose(tank)} />
        ))}
      </ol>
      {whyNotAdd && <p class="muted">{whyNotAdd}</p>}
      <div class="lineup-actions">
        <Button
          icon="add"
          label="Add a tank"
          repeats
          disabledBecause={whyNotAdd}
          onClick={() => state.addTank()}
        />
        <Button label="Two teams" onClick={() => state.changeOptions({ tanks: inTwoTeams(lineup) })} />
        <Button
          label="No teams"
          hint="Everyone for themselves"
          onClick={() => state.changeOptions({ tanks: everyoneAlone(lineup) })}
        />
      </div>
      <p class="muted">
        <a href="#/tanks">Back to the duel</a> {state.resumable.value && 'A change clears the field.'}
      </p>
      {choosingFor.value !== undefined && (
        <ProgramDialog state={state} tank={choosingFor.value} onClose={() => choose()} />
      )}
    </section>
  );
}

function Row({
  state,
  tank,
  onChoose,
}: {
  state: MeleeState;
  tank: number;
  onChoose: () => void;
}): JSX.Element {
  const name = TANK_NAMES[tank];
  const first = Math.min(tank, ...state.sharersOf(tank));
  const program = state.tankDrafts.value[tank].data.value.name;
  return (
    <li class={`side-${COLOURS[tank]}`}>
      <button
        type="button"
        class="button lineup-program"
        title={`Choose ${name}'s program`}
        onClick={onChoose}
      >
        <Emblem side={COLOURS[tank]} />
        <b>{name}</b>{' '}
        {first === tank ? (
          <span translate={false}>{program}</span>
        ) : (
          <span class="muted">as {TANK_NAMES[first]}</span>
        )}
        <Icon name="open" />
      </button>
      <select
        aria-label={`${name}'s team`}
        title={`${name}'s team`}
        translate={false}
        value={state.lineup.value[tank].team}
        onChange={(event) => state.setTeam(tank, Number(event.currentTarget.value))}
      >
        {COLOURS.map((colour, team) => (
          <option
            key={colour}
            value={team}
            disabled={state.whyNotTeam(tank, team) !== undefined}
            title={state.whyNotTeam(tank, team)}
          >
            {teamLetter(team)}
          </option>
        ))}
      </select>
      <Button
        icon="close"
        label={`Remove ${name}`}
        iconOnly
        kind="quiet"
        disabledBecause={state.whyNotRemove()}
        onClick={() => state.removeTank(tank).then(announceKept)}
      />
    </li>
  );
}

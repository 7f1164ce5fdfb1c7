import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { translateProgram } from '../../../compiler/index.ts';
import { ReplayState, TurnCount, Viewer } from '../../../tanks/view/replay/index.ts';
import { InstructionSet, type ProgramText } from '../../../vm/index.ts';
import type { Maze } from '../../mazes/maze.ts';
import { ScoutRun } from '../../mazes/scout-run.ts';
import { type PracticeSetup, practiceRules } from '../../practice-world.ts';
import { MazeField } from './maze-field.tsx';
import { scoutWording, type Verdict } from './wording.ts';

/** A maze that is wider than this can be zoomed. */
const ROOMY = 12;
const MOST_ERRORS = 20;

export interface RunSetup {
  readonly program: ProgramText;
  readonly maze: Maze;
  readonly terms: Omit<PracticeSetup, 'map' | 'facing'>;
  readonly verdict: Verdict;
}

export interface ScoutReplayProps {
  /** Another object starts the run afresh, so keep it the same between renders. */
  readonly setup: RunSetup;
  readonly name: string;
  /** Opens paused at this turn, with the debugger unfolded. */
  readonly turn?: number;
  readonly actions?: ComponentChildren;
}

/** A scout's run in the arena's debugger, or the errors that keep it from starting. */
export function ScoutReplay(props: ScoutReplayProps): JSX.Element {
  const { setup, name, actions } = props;
  const errors = useMemo(() => {
    const { diagnostics } = translateProgram(setup.program, { set: InstructionSet.of(practiceRules()) });
    return diagnostics.filter(({ severity }) => severity === 'error');
  }, [setup]);
  if (errors.length === 0) return <Running {...props} />;

  return (
    <section class="scout-errors panel" aria-label="Errors">
      <header>
        <p role="alert">
          The scout cannot run <bdi>“{name}”</bdi> until its errors are put right.
        </p>
        {actions}
      </header>
      <ul>
        {errors.slice(0, MOST_ERRORS).map(({ from, line, message }) => (
          <li key={`${from} ${message}`}>
            <b>Line {line}:</b> {message}
          </li>
        ))}
        {errors.length > MOST_ERRORS && <li class="muted">and {errors.length - MOST_ERRORS} more</li>}
      </ul>
    </section>
  );
}

function Running({ setup, name, turn, actions }: ScoutReplayProps): JSX.Element {
  const { program, maze, terms, verdict } = setup;
  const replay = useMemo(() => {
    const run = new ScoutRun(practiceRules(), program, { ...terms, map: maze.map, facing: maze.facing });
    return new ReplayState(run, scoutWording(verdict));
  }, [setup]);
  const follows = useSignal(false);
  const isLarge = maze.width > ROOMY;
  const bar = (
    <>
      <p class="rivals">
        <b class="side-blue" title={name}>
          {name}
        </b>
      </p>
      <TurnCount playback={replay.playback} />
      {isLarge && (
        <label class="check">
          <input
            type="checkbox"
            checked={follows.value}
            onChange={({ currentTarget }) => {
              follows.value = currentTarget.checked;
            }}
          />
          Zoom in
        </label>
      )}
      {actions}
    </>
  );
  return (
    <div class="scout-replay">
      <Viewer replay={replay} turn={turn} bar={bar}>
        <MazeField maze={maze} playback={replay.playback} follows={isLarge && follows.value} />
      </Viewer>
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../tanks/academy/index.ts';
import { Button } from '../../../ui/index.ts';
import type { ProgramText } from '../../../vm/index.ts';
import { type Maze, reachOf } from '../../mazes/maze.ts';
import { PRACTICE_MAZES } from '../../mazes/practice-mazes.ts';
import { buildOf, type Part, type ScoutProgram } from '../../rules/view.ts';
import { type RunSetup, ScoutReplay } from './scout-replay.tsx';

export interface PracticeProps {
  readonly program: ScoutProgram;
  readonly parts: readonly Part[];
  readonly onClose: () => void;
}

/** Tries a program in a choice of mazes, at no cost. It fills its parent, and touches no saved game. */
export function Practice({ program: { name, source, syntax }, parts, onClose }: PracticeProps): JSX.Element {
  const chosen = useSignal(0);
  const setup = useMemo(
    () => outingIn(PRACTICE_MAZES[chosen.value].make(), { source, syntax }, parts),
    [chosen.value, source, syntax, parts.join()],
  );
  return (
    <div class="practice">
      <div class="practice-bar">
        <label class="select">
          Maze
          <select
            value={chosen.value}
            onChange={({ currentTarget }) => {
              chosen.value = currentTarget.selectedIndex;
            }}
          >
            {PRACTICE_MAZES.map(({ title }, index) => (
              <option key={title} value={index}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <p class="muted">{PRACTICE_MAZES[chosen.value].about}</p>
        <Button label="Done" onClick={onClose} />
      </div>
      <ScoutReplay setup={setup} name={name} />
    </div>
  );
}

function outingIn(maze: Maze, program: ProgramText, parts: readonly Part[]): RunSetup {
  const reach = reachOf(maze);
  return {
    program,
    maze,
    terms: { seed: maze.map.seed, spring: buildOf(parts).spring, parts, awaited: true },
    verdict: ({ report, turns, seen }) => ({
      headline: report,
      why: `In ${counted(turns, 'turn')} it saw ${seen} of the ${reach} tiles that it could reach (${Math.floor((100 * seen) / reach)}%).`,
    }),
  };
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import { COMPASS } from '../../../grid/index.ts';
import { type Layout, type Lesson, verdictOn } from '../../../tanks/academy/index.ts';
import type { RerunProps, ShownRunner } from '../../../tanks/view/replay/index.ts';
import type { Point } from '../../../tombs/rules/view.ts';
import { withScoutLessons } from '../../academy/index.ts';
import { MAZE_RUNNER, mazeOf, setupOf } from '../../academy/maze-runner.ts';
import type { Maze } from '../../mazes/maze.ts';
import { ScoutFigure } from '../art/scout-figure.tsx';
import { viewBoxOf } from '../practice/maze-field.tsx';
import { Floor, Furniture, Walls } from '../practice/maze-plan.tsx';
import { PatrolFigure } from '../practice/patrol-figure.tsx';
import { type RunSetup, ScoutReplay } from '../practice/scout-replay.tsx';
import { SCOUT_MEANINGS } from '../practice/wording.ts';

const RUNNER: ShownRunner = { ...MAZE_RUNNER, meanings: SCOUT_MEANINGS, Picture, Replay };

/** The tanks' rules, with the scout's lessons in a form that the academy and the classroom can show. */
export function withShownLessons(tanks: Ruleset): Ruleset {
  return withScoutLessons(tanks, RUNNER);
}

function Picture({ lesson, layout }: { lesson: Lesson; layout: Layout }): JSX.Element {
  const maze = mazeOf(lesson, layout);
  const { width, height, home, facing, patrols } = maze;
  return (
    <svg
      class="layout-picture maze"
      viewBox={viewBoxOf(maze)}
      style={{ '--across': width + 1, '--down': height + 1 }}
      role="img"
      aria-label={describe(maze)}
    >
      <Floor maze={maze} />
      <Furniture maze={maze} />
      <Walls maze={maze} />
      {patrols.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <PatrolFigure />
        </g>
      ))}
      <g transform={`translate(${home.x} ${home.y}) rotate(${facing * 90}) scale(.8)`}>
        <ScoutFigure />
      </g>
    </svg>
  );
}

function describe({ home, facing, flag, chests, patrols }: Maze): string {
  const at = (thing: string, { x, y }: Point): string => `${thing} is at column ${x}, row ${y}`;
  return [
    `${at('Your scout', home)}, facing ${COMPASS[facing]}.`,
    ...patrols.map((patrol) => `${at('A patrol', patrol)}.`),
    ...chests.map((chest) => `${at('A chest', chest)}.`),
    ...(flag ? [`${at('The flag', flag)}.`] : []),
  ].join(' ');
}

function Replay({ rerun, actions }: RerunProps): JSX.Element {
  const setup = useMemo((): RunSetup => {
    const { lesson, source, trial } = rerun;
    const layout = lesson.layouts[rerun.layout];
    const verdict = { headline: verdictOn(rerun.lesson, rerun.layout, trial) };
    return {
      program: { source, syntax: lesson.syntax },
      maze: mazeOf(lesson, layout),
      terms: setupOf(layout, trial.turn),
      verdict: () => verdict,
    };
  }, [rerun]);
  return <ScoutReplay setup={setup} name={rerun.name} turn={rerun.turn} actions={actions} />;
}

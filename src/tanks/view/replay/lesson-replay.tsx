import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Ruleset } from '../../../engine/index.ts';
import type { Meanings } from '../../../ui/editor/index.ts';
import type { Layout, Lesson, LessonRunner, Trial } from '../../academy/index.ts';
import { hasArena, lessonMatchOf } from '../../academy/index.ts';
import { exerciseOf } from '../state/exercise.ts';
import { MatchReplay } from './replay.tsx';
import { TestReplay } from './test-replay.tsx';

/** A program's trial on one layout, to be watched. */
export interface Rerun {
  readonly lesson: Lesson;
  /** An index. */
  readonly layout: number;
  /** Whose program it is. */
  readonly name: string;
  readonly source: string;
  readonly trial: Trial;
  /** Where the debugger opens. Without it, the layout plays from its start. */
  readonly turn?: number;
}

export interface RerunProps {
  /** Another object starts the replay afresh. */
  readonly rerun: Rerun;
  /** What the lesson is judged by. */
  readonly ruleset: Ruleset;
  readonly actions?: ComponentChildren;
}

/** What a lesson's runner has to be, in a ruleset that is given to a screen. */
export interface ShownRunner extends LessonRunner {
  readonly meanings: Meanings;
  readonly Picture: FunctionComponent<{ lesson: Lesson; layout: Layout }>;
  readonly Replay: FunctionComponent<RerunProps>;
}

export function shownRunnerOf({ runner }: Lesson): ShownRunner | undefined {
  return runner as ShownRunner | undefined;
}

export function LessonReplay(props: RerunProps): JSX.Element {
  const Shown =
    shownRunnerOf(props.rerun.lesson)?.Replay ?? (hasArena(props.rerun.lesson) ? ArenaReplay : TestReplay);
  return <Shown {...props} />;
}

function ArenaReplay({ rerun, ruleset, actions }: RerunProps): JSX.Element {
  const match = useMemo(() => {
    const { lesson, layout, name, source, trial } = rerun;
    const spec = lessonMatchOf(lesson, layout, source, trial.turn);
    return {
      spec: {
        ...spec,
        names: spec.teams?.map((team, tank) => (tank === 0 ? name : team === 0 ? 'Teammate' : 'Enemy')),
      },
      exercise: exerciseOf(lesson, layout, trial),
    };
  }, [rerun]);
  return <MatchReplay {...match} turn={rerun.turn} ruleset={ruleset} actions={actions} />;
}

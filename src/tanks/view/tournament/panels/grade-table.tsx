import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import type { Grade } from '../../../tournament/index.ts';
import { Stars } from '../../academy/stars.tsx';
import type { Graded } from '../state/classroom.ts';
import type { WatchedRun } from '../state/viewing.ts';
import { LateMark } from './entry-list.tsx';

export interface GradeTableProps {
  readonly graded: Graded;
  readonly onWatch: (run: WatchedRun) => void;
}

export function GradeTable({ graded, onWatch }: GradeTableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and has no button in it if every entry is rejected
    <section class="score-sheet" aria-label="Grades" tabIndex={0}>
      <table class="grades">
        <thead>
          <tr>
            <th scope="col" class="score-text">
              Name
            </th>
            <th scope="col">Stars</th>
            <th scope="col" class="score-text">
              Result
            </th>
            <td />
          </tr>
        </thead>
        <tbody>
          {graded.grades.map((grade) => (
            <tr key={grade.entry.name}>
              <th scope="row" class="score-text">
                <bdi title={grade.entry.file}>{grade.entry.name}</bdi> <LateMark entry={grade.entry} />
              </th>
              <td>
                <Stars count={grade.stars} />
              </td>
              <td class={grade.passed ? 'score-text muted' : 'score-text grades-failure'}>{grade.message}</td>
              <td>
                {grade.trials.length > 0 && (
                  <Button
                    icon="play"
                    iconOnly
                    label={`Watch ${grade.entry.name}${grade.passed ? '' : ' fail'}`}
                    onClick={() => onWatch(runOf(graded, grade))}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** The first layout that failed, at the turn of its failure, or else the first layout from its start. */
function runOf({ lesson, ruleset }: Graded, { entry, trials, message }: Grade): WatchedRun {
  const failed = trials.findIndex(({ passed }) => !passed);
  const layout = Math.max(0, failed);
  const { name, source } = entry;
  return {
    title: `${name}: ${lesson.title}`,
    caption: message,
    ruleset,
    rerun: { lesson, layout, name, source, trial: trials[layout], turn: trials[failed]?.turn },
  };
}

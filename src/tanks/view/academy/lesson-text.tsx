import type { JSX } from 'preact';
import { Button } from '../../../ui/index.ts';
import type { Attempt } from './attempt.ts';
import { Listing, Prose } from './prose.tsx';

/** What the lesson teaches, its task, and as much help as has been asked for. */
export function LessonText({ attempt }: { attempt: Attempt }): JSX.Element {
  const { academy, lesson, lessonEditor } = attempt;
  const { set } = lessonEditor.language;
  const hasMoreHints = lessonEditor.hints < lesson.hints.length;
  const maySeeSolution = !hasMoreHints || academy.stars.of(lesson.name) > 0;

  return (
    <section class="study-brief study-lesson panel" aria-label="Lesson">
      <div class="lesson-text">
        {lesson.text.map((text) =>
          typeof text !== 'string' ? (
            <pre key={text.c} class="lesson-listing">
              {text.c}
            </pre>
          ) : text.includes('\n') ? (
            <Listing key={text} source={text} set={set} />
          ) : (
            <p key={text}>
              <Prose text={text} />
            </p>
          ),
        )}
        <div class="lesson-task">
          <h2>Your task</h2>
          <p>
            <Prose text={lesson.task} />
          </p>
        </div>
        <ol class="lesson-hints" aria-label="Hints" aria-live="polite">
          {lesson.hints.slice(0, lessonEditor.hints).map((hint, i) => (
            <li key={hint}>
              <b>Hint {i + 1}.</b> <Prose text={hint} />
            </li>
          ))}
        </ol>
        {lesson.hints.length > 0 && (
          <Button
            label={
              hasMoreHints ? `Show hint ${lessonEditor.hints + 1} of ${lesson.hints.length}` : 'No more hints'
            }
            disabledBecause={hasMoreHints ? undefined : 'That was the last hint. A solution is below.'}
            onClick={() => lessonEditor.write(lessonEditor.source, lessonEditor.hints + 1)}
          />
        )}
        {maySeeSolution && (
          <details class="lesson-solution">
            <summary>Show a solution</summary>
            <Listing source={lesson.solution} set={set} />
          </details>
        )}
      </div>
    </section>
  );
}

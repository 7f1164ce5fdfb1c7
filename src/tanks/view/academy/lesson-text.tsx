import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { Button } from '../../../ui/index.ts';
import type { InstructionSet } from '../../../vm/index.ts';
import type { CExample } from '../../academy/index.ts';
import type { Attempt } from './attempt.ts';
import { CompiledExample } from './c-example.tsx';
import { IdeaPicture } from './pictures/index.tsx';
import { Listing, Prose } from './prose.tsx';

/** What the lesson teaches, its task, and as much help as has been asked for. */
export function LessonText({ attempt }: { attempt: Attempt }): JSX.Element {
  const { academy, lesson, lessonEditor } = attempt;
  const { text, picture, hints } = lesson;
  const { set } = lessonEditor.language;
  const hasMoreHints = lessonEditor.hints < hints.length;
  const maySeeSolution = !hasMoreHints || academy.stars.of(lesson.name) > 0;
  const help = useRef<HTMLDivElement>(null);
  // Nothing in them changes as the student types.
  const paragraphs = useMemo(() => {
    const all = text.map((paragraph, i) => <Paragraph key={i} text={paragraph} set={set} />);
    return picture
      ? all.toSpliced(picture.after ?? 1, 0, <IdeaPicture key="picture" picture={picture} set={set} />)
      : all;
  }, [lesson, set]);

  function showHint(): void {
    lessonEditor.write(lessonEditor.source, lessonEditor.hints + 1);
    requestAnimationFrame(() => help.current?.scrollIntoView({ block: 'nearest' }));
  }

  return (
    <section class="study-brief study-lesson panel" aria-label="Lesson">
      <div class="lesson-text">
        {paragraphs}
        <div class="lesson-task-holder">
          <div class="lesson-task">
            <h2>Your task</h2>
            <p>
              <Prose text={lesson.task} set={set} />
            </p>
            {hints.length > 0 && (
              <Button
                kind="quiet"
                label={
                  hasMoreHints ? `Show hint ${lessonEditor.hints + 1} of ${hints.length}` : 'No more hints'
                }
                disabledBecause={hasMoreHints ? undefined : 'That was the last hint. A solution is below.'}
                onClick={showHint}
              />
            )}
          </div>
        </div>
        <div class="lesson-help" ref={help} data-empty={lessonEditor.hints === 0 && !maySeeSolution}>
          <ol class="lesson-hints" aria-label="Hints" aria-live="polite">
            {hints.slice(0, lessonEditor.hints).map((hint, i) => (
              <li key={hint}>
                <b>Hint {i + 1}.</b> <Prose text={hint} set={set} />
              </li>
            ))}
          </ol>
          {maySeeSolution && (
            <details class="lesson-solution">
              <summary>Show a solution</summary>
              <Listing source={lesson.solution} syntax={lesson.syntax} set={set} />
            </details>
          )}
        </div>
      </div>
    </section>
  );
}

function Paragraph({ text, set }: { text: string | CExample; set: InstructionSet }): JSX.Element {
  if (typeof text !== 'string')
    return text.alone ? (
      <Listing source={text.c} syntax="c" set={set} />
    ) : (
      <CompiledExample example={text} set={set} />
    );
  if (text.includes('\n')) return <Listing source={text} set={set} />;
  return (
    <p>
      <Prose text={text} set={set} />
    </p>
  );
}

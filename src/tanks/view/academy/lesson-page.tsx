import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { Button, Confirm, playSound, type Sound, useShortcuts } from '../../../ui/index.ts';
import { type Lesson, languageOf, layoutWord, usesFullMachine } from '../../academy/index.ts';
import { LessonReplay, shownRunnerOf } from '../replay/index.ts';
import type { Academy } from './academy.ts';
import { Attempt } from './attempt.ts';
import { LayoutList } from './layout-list.tsx';
import { LessonEditor } from './lesson-editor.ts';
import { LessonEditorPanel } from './lesson-editor-panel.tsx';
import { LessonNav } from './lesson-nav.tsx';
import { LessonText } from './lesson-text.tsx';
import { PageHead, useReveal } from './page-head.tsx';
import { Report } from './report.tsx';
import { Stars } from './stars.tsx';

const SOLVED: Sound = [0.5, 0, 523, 0.01, 0.14, 0.25, 1, 1, 0, 0, 262, 0.08, 0.08];

export function LessonPage({ academy, lesson }: { academy: Academy; lesson: Lesson }): JSX.Element {
  const attempt = useMemo(() => {
    const language = {
      ...languageOf(academy.rulesOf(lesson), lesson),
      full: usesFullMachine(academy.rulesOf(lesson), lesson),
      meanings: shownRunnerOf(lesson)?.meanings,
    };
    return new Attempt(
      academy,
      lesson,
      new LessonEditor(academy.drafts, lesson.name, lesson.starter, language),
    );
  }, [lesson]);
  const word = layoutWord(lesson);
  useShortcuts(
    useMemo(
      () => [
        { keys: 'Ctrl+Enter', does: `Run the chosen ${word}`, run: () => attempt.run() },
        { keys: 'Ctrl+Shift+Enter', does: `Check every ${word}`, run: () => attempt.check() },
      ],
      [attempt],
    ),
  );

  useEffect(
    () =>
      attempt.outcome.subscribe((outcome) => {
        if (outcome?.by === 'check' && outcome.judgement?.passed) void playSound(SOLVED);
      }),
    [attempt],
  );

  const showing = attempt.showing.value;
  const outcome = attempt.outcome.value;
  // Beside a replay the editor is small, and the replay shows the assembly.
  useLayoutEffect(() => {
    attempt.lessonEditor.editor.showsAssembly.value = !showing;
  }, [attempt, !showing]);
  const kind = lesson.syntax === 'c' ? 'c' : word;
  return (
    <main class={`study study-${showing ? 'watching' : 'planning'}`} data-kind={kind}>
      <PageHead
        title={lesson.title}
        place={`Lesson ${academy.numberOf(lesson)} of ${academy.lessons.length} · ${lesson.chapter}`}
      >
        <Stars count={academy.stars.of(lesson.name)} />
        <LessonNav academy={academy} lesson={lesson} />
      </PageHead>
      <LessonText attempt={attempt} />
      <LayoutList attempt={attempt} />
      <LessonEditorPanel
        lessonEditor={attempt.lessonEditor}
        tools={<StartAgain lessonEditor={attempt.lessonEditor} />}
      >
        <div class="lesson-editor-actions" ref={useReveal(showing ?? outcome)}>
          <Button
            icon="play"
            label="Run"
            hint={`Watch the chosen ${word} (Ctrl+Enter)`}
            onClick={() => attempt.run()}
          />
          <Button
            icon="tick"
            label="Check"
            kind="primary"
            hint={`Try every ${word} (Ctrl+Shift+Enter)`}
            onClick={() => attempt.check()}
          />
        </div>
        <Report attempt={attempt} />
      </LessonEditorPanel>
      <Showing attempt={attempt} />
    </main>
  );
}

function Showing({ attempt }: { attempt: Attempt }): JSX.Element | null {
  const { academy, lesson, showing } = attempt;
  if (!showing.value) return null;

  const close = (): void => {
    showing.value = undefined;
  };
  return (
    <div class="study-replay">
      <LessonReplay
        rerun={showing.value}
        ruleset={academy.rulesOf(lesson)}
        actions={
          <Button
            icon="close"
            label={`Back to the ${layoutWord(lesson)}s`}
            iconOnly
            kind="quiet"
            onClick={close}
          />
        }
      />
    </div>
  );
}

function StartAgain({ lessonEditor }: { lessonEditor: LessonEditor }): JSX.Element {
  const asking = useSignal(false);
  const toggle = (): void => {
    asking.value = !asking.value;
  };
  return (
    <>
      <Button icon="reset" label="Start again" iconOnly onClick={toggle} />
      {asking.value && (
        <Confirm
          title="Start this lesson again?"
          action="Start again"
          onConfirm={() => lessonEditor.write(lessonEditor.starter)}
          onClose={toggle}
        >
          Your program will be replaced by the one that the lesson began with. You keep your stars.
        </Confirm>
      )}
    </>
  );
}

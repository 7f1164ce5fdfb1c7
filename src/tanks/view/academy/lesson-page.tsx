import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Confirm, useShortcuts } from '../../../ui/index.ts';
import { InstructionSet } from '../../../vm/index.ts';
import type { Lesson } from '../../academy/index.ts';
import { LessonReplay, shownRunnerOf } from '../replay/index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID, linkTo } from './address.ts';
import { Attempt } from './attempt.ts';
import { LayoutList } from './layout-list.tsx';
import { LessonEditor } from './lesson-editor.ts';
import { LessonEditorPanel } from './lesson-editor-panel.tsx';
import { LessonText } from './lesson-text.tsx';
import { PageHead, useReveal } from './page-head.tsx';
import { Report } from './report.tsx';
import { Stars } from './stars.tsx';

export function LessonPage({ academy, lesson }: { academy: Academy; lesson: Lesson }): JSX.Element {
  const attempt = useMemo(() => {
    const language = {
      set: InstructionSet.of(academy.rulesOf(lesson)),
      core: lesson.core,
      meanings: shownRunnerOf(lesson)?.meanings,
    };
    return new Attempt(
      academy,
      lesson,
      new LessonEditor(academy.drafts, lesson.name, lesson.starter, language),
    );
  }, [lesson]);
  useShortcuts(
    useMemo(
      () => [
        { keys: 'Ctrl+Enter', does: 'Run the chosen layout', run: () => attempt.run() },
        { keys: 'Ctrl+Shift+Enter', does: 'Check every layout', run: () => attempt.check() },
      ],
      [attempt],
    ),
  );

  const number = academy.numberOf(lesson);
  const [previous, next] = [academy.lessons[number - 2], academy.lessons[number]];
  const showing = attempt.showing.value;
  return (
    <main class={showing ? 'study study-watching' : 'study study-planning'}>
      <PageHead
        title={lesson.title}
        place={`Lesson ${number} of ${academy.lessons.length} · ${lesson.chapter}`}
      >
        <Stars count={academy.stars.of(lesson.name)} />
        <nav aria-label="Lessons">
          {previous && (
            <a class="button" href={linkTo(previous.name)} title={previous.title}>
              Previous
            </a>
          )}
          <a class="button" href={linkTo(next?.name ?? LADDER_ID)} title={next?.title}>
            Next
          </a>
        </nav>
      </PageHead>
      <LessonText attempt={attempt} />
      <LayoutList attempt={attempt} />
      <LessonEditorPanel
        lessonEditor={attempt.lessonEditor}
        tools={<StartAgain lessonEditor={attempt.lessonEditor} />}
      >
        <div class="lesson-editor-actions" ref={useReveal(showing)}>
          <Button
            icon="play"
            label="Run"
            hint="Watch the chosen layout (Ctrl+Enter)"
            onClick={() => attempt.run()}
          />
          <Button
            label="Check"
            kind="primary"
            hint="Try every layout (Ctrl+Shift+Enter)"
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
        actions={<Button icon="close" label="Back to the layouts" iconOnly kind="quiet" onClick={close} />}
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

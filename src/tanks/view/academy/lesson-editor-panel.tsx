import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { EditorHolder, ProblemList, ReferenceButton } from '../../../ui/editor/index.ts';
import type { LessonEditor } from './lesson-editor.ts';

export const HAS_ERRORS = 'Your program cannot run yet. Mend the error above, then try again.';

/** In place of a verdict, beside a replay that is left open while its program is edited. */
export function EarlierReplay({ button }: { button: string }): JSX.Element {
  return <p class="verdict">The replay is of your earlier program. Press {button} to try this one.</p>;
}

interface LessonEditorPanelProps {
  readonly lessonEditor: LessonEditor;
  /** More buttons, for the bar above the editor. */
  readonly tools: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The student's editor and its problems, above whatever is done with the program. */
export function LessonEditorPanel({ lessonEditor, tools, children }: LessonEditorPanelProps): JSX.Element {
  useLayoutEffect(() => () => lessonEditor.close(), [lessonEditor]);
  useLayoutEffect(() => lessonEditor.catchUp(), [lessonEditor.source, lessonEditor.syntax]);

  return (
    <section class="lesson-editor-panel panel side-blue" aria-label="Editor">
      <div class="lesson-editor-head">
        <h2>Your program</h2>
        {tools}
        <ReferenceButton {...lessonEditor.language} />
      </div>
      <EditorHolder editor={lessonEditor.editor} hidesFormat={lessonEditor.language.core} />
      <ProblemList
        label="Errors and warnings"
        diagnostics={lessonEditor.diagnostics.value}
        onGoTo={({ line, column }) => lessonEditor.editor.goTo(line, column)}
        onFix={(diagnostic) => lessonEditor.fix(diagnostic)}
      />
      {children}
    </section>
  );
}

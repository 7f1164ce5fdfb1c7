import type { JSX } from 'preact';
import { EditorHolder, ProblemList } from '../../../ui/editor/index.ts';
import { Button } from '../../../ui/index.ts';
import { SIDE_NAMES, SIDES } from '../../index.ts';
import { Inspector } from '../debugger/inspector.tsx';
import { type DraftEditor, downloadProgram } from '../draft-editor.ts';
import { ShareButton } from '../sharing/index.ts';
import { tidyName } from '../state/program-library.ts';
import { narrow, type TanksController } from '../tanks-controller.ts';
import { Emblem } from './emblem.tsx';
import { LibraryDialog } from './library-dialog.tsx';
import { NameDialog } from './name-dialog.tsx';

interface DraftEditorProps {
  readonly draftEditor: DraftEditor;
}

/** One side's editor, with its problems and its registers. */
export function DraftPanel({
  controller,
  draftEditor,
}: DraftEditorProps & { controller: TanksController }): JSX.Element {
  const { side, editor, state } = draftEditor;

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void draftEditor.openFile(file);
  }

  return (
    <section
      id={side}
      class={`draft panel side-${side}`}
      role={narrow.value ? 'tabpanel' : undefined}
      aria-label={SIDE_NAMES[side]}
      hidden={narrow.value && controller.panel.value !== side}
      onDrop={onDrop}
      onFocusIn={() => {
        controller.debug.tank.value = SIDES.indexOf(side);
      }}
    >
      <DraftHead draftEditor={draftEditor} />
      <EditorHolder editor={editor} />
      {state.edited[side].value && (
        <p class="draft-note">
          The match on the field has the earlier code.{' '}
          <button type="button" class="link" onClick={() => controller.restart()}>
            Start again
          </button>
        </p>
      )}
      <ProblemList
        label={`${SIDE_NAMES[side]}'s errors and warnings`}
        diagnostics={draftEditor.diagnostics.value}
        onGoTo={({ line, column }) => editor.goTo(line, column)}
        onFix={(diagnostic) => draftEditor.fix(diagnostic)}
      />
      <Inspector debug={controller.debug} tank={SIDES.indexOf(side)} editor={editor} />
    </section>
  );
}

function DraftHead({ draftEditor }: DraftEditorProps): JSX.Element {
  const { side, draft, dialog } = draftEditor;
  const { name } = draft.data.value;
  const whose = `${SIDE_NAMES[side]}'s program`;
  const browse = (): void => {
    dialog.value = 'library';
  };
  return (
    <div class="draft-head">
      <Emblem side={side} />
      <h2>
        {SIDE_NAMES[side]} {draft.unsaved.value && <em>edited</em>}
        <span class="draft-name" translate={false} title={name}>
          {name}
        </span>
      </h2>
      <Button icon="open" label="Open" hint="Examples, your programs and files" onClick={browse} />
      <Button icon="save" label={`Save ${whose}`} iconOnly onClick={() => draftEditor.save()} />
      <Button
        icon="download"
        label={`Download ${whose}`}
        iconOnly
        onClick={() => downloadProgram(draft.data.value)}
      />
      <ShareButton
        ruleset={draftEditor.state.ruleset}
        item={() => ({ kind: 'program', ...draft.data.value })}
        label={`Share ${whose}`}
        iconOnly
      />
    </div>
  );
}

export function DraftDialogs({ draftEditor }: DraftEditorProps): JSX.Element | null {
  const { dialog, draft, state } = draftEditor;
  if (dialog.value === 'library') return <LibraryDialog draftEditor={draftEditor} />;
  if (dialog.value === undefined) return null;
  const close = (): void => {
    dialog.value = undefined;
  };
  return (
    <NameDialog
      library={state.library}
      initial={state.library.freeName(tidyName(draft.data.value.name))}
      onName={(name) => draftEditor.saveAs(name)}
      onClose={close}
    />
  );
}

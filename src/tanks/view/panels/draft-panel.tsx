import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { EditorHolder, ProblemList } from '../../../ui/editor/index.ts';
import { Button } from '../../../ui/index.ts';
import { type DraftEditor, downloadProgram } from '../draft-editor.ts';
import { ShareButton } from '../sharing/index.ts';
import { tidyName } from '../state/program-library.ts';
import { Emblem } from './emblem.tsx';
import { LibraryDialog } from './library-dialog.tsx';
import { NameDialog } from './name-dialog.tsx';

interface DraftEditorProps {
  readonly draftEditor: DraftEditor;
}

type SectionProps = Pick<HTMLAttributes<HTMLElement>, 'id' | 'role' | 'hidden' | 'onFocusIn'>;

interface DraftPanelProps extends DraftEditorProps, SectionProps {
  /** More buttons, for the bar above the editor. */
  readonly tools?: ComponentChildren;
  /** Goes between the editor and its problems. */
  readonly note?: ComponentChildren;
  /** Goes last. */
  readonly children?: ComponentChildren;
}

/** A draft's editor, with its buttons and its problems. */
export function DraftPanel({ draftEditor, tools, note, children, ...section }: DraftPanelProps): JSX.Element {
  const { draft, editor, owner } = draftEditor;

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void draftEditor.openFile(file);
  }

  return (
    <section
      id={draft.id}
      class={`draft panel side-${draftEditor.colour ?? draft.id}`}
      aria-label={owner}
      onDrop={onDrop}
      {...section}
    >
      <DraftHead draftEditor={draftEditor} tools={tools} />
      <EditorHolder editor={editor} />
      {note}
      <ProblemList
        label={`${owner}'s errors and warnings`}
        diagnostics={draftEditor.diagnostics.value}
        onGoTo={({ line, column }) => editor.goTo(line, column)}
        onFix={(diagnostic) => draftEditor.fix(diagnostic)}
      />
      {children}
    </section>
  );
}

function DraftHead({ draftEditor, tools }: DraftPanelProps): JSX.Element {
  const { owner, colour, draft, dialog } = draftEditor;
  const { name } = draft.data.value;
  const whose = `${owner}'s program`;
  const browse = (): void => {
    dialog.value = 'library';
  };
  return (
    <div class="draft-head">
      {colour && <Emblem side={colour} />}
      <h2>
        <span class="draft-owner">{draft.id === 'playground' ? 'Playground' : owner}</span>{' '}
        {draft.unsaved.value && <em>edited</em>}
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
        item={() => ({
          kind: 'program',
          ...draft.data.value,
          input: draft.id === 'playground' ? draft.input.value : undefined,
        })}
        label={`Share ${whose}`}
        iconOnly
      />
      {tools}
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

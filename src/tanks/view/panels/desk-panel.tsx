import type { JSX } from 'preact';
import { EditorHolder, ProblemList } from '../../../ui/editor/index.ts';
import { Button } from '../../../ui/index.ts';
import { SIDE_NAMES } from '../../index.ts';
import { type Cockpit, narrow } from '../cockpit.ts';
import { Inspector } from '../debugger/inspector.tsx';
import { ShareButton } from '../sharing/index.ts';
import { downloadProgram, type Workbench } from '../workbench.ts';
import { Emblem } from './emblem.tsx';
import { LibraryDialog } from './library-dialog.tsx';
import { NameDialog } from './name-dialog.tsx';

interface BenchProps {
  readonly bench: Workbench;
}

/** One side's editor, with its problems and its registers. */
export function DeskPanel({ cockpit, bench }: BenchProps & { cockpit: Cockpit }): JSX.Element {
  const { side, editor, garage } = bench;

  function onDrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void bench.openFile(file);
  }

  return (
    <section
      id={side}
      class={`desk panel side-${side}`}
      role={narrow.value ? 'tabpanel' : undefined}
      aria-label={SIDE_NAMES[side]}
      hidden={narrow.value && cockpit.panel.value !== side}
      onDrop={onDrop}
      onFocusIn={() => {
        cockpit.debug.side.value = side;
      }}
    >
      <DeskHead bench={bench} />
      <EditorHolder editor={editor} />
      {garage.edited[side].value && (
        <p class="desk-note">
          The match on the field has the earlier code.{' '}
          <button type="button" class="link" onClick={() => cockpit.restart()}>
            Start again
          </button>
        </p>
      )}
      <ProblemList
        label={`${SIDE_NAMES[side]}'s errors and warnings`}
        diagnostics={bench.diagnostics.value}
        onGoTo={({ line, column }) => editor.goTo(line, column)}
        onFix={(diagnostic) => bench.fix(diagnostic)}
      />
      <Inspector debug={cockpit.debug} side={side} editor={editor} />
    </section>
  );
}

function DeskHead({ bench }: BenchProps): JSX.Element {
  const { side, desk, dialog } = bench;
  const { name } = desk.draft.value;
  const whose = `${SIDE_NAMES[side]}'s program`;
  const browse = (): void => {
    dialog.value = 'library';
  };
  return (
    <div class="desk-head">
      <Emblem side={side} />
      <h2>
        {SIDE_NAMES[side]} {desk.unsaved.value && <em>edited</em>}
        <span class="desk-name" translate={false} title={name}>
          {name}
        </span>
      </h2>
      <Button icon="open" label="Open" hint="Examples, your programs and files" onClick={browse} />
      <Button icon="save" label={`Save ${whose}`} iconOnly onClick={() => bench.save()} />
      <Button
        icon="download"
        label={`Download ${whose}`}
        iconOnly
        onClick={() => downloadProgram(desk.draft.value)}
      />
      <ShareButton
        ruleset={bench.garage.ruleset}
        parcel={() => ({ kind: 'program', ...desk.draft.value })}
        label={`Share ${whose}`}
        iconOnly
      />
    </div>
  );
}

export function DeskDialogs({ bench }: BenchProps): JSX.Element | null {
  const { dialog, desk, garage } = bench;
  if (dialog.value === 'library') return <LibraryDialog bench={bench} />;
  if (dialog.value === undefined) return null;
  const close = (): void => {
    dialog.value = undefined;
  };
  return (
    <NameDialog
      purpose="save"
      library={garage.library}
      initial={garage.library.freeName(desk.draft.value.name)}
      onName={(name) => bench.saveAs(name)}
      onClose={close}
    />
  );
}

import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { afterImport, type Contents, countKinds, isForeign, isOf, MOD, unpack } from '../../storage/index.ts';
import { Button, Dialog, dateText, warn } from '../../ui/index.ts';
import type { Import } from './checks.ts';
import { isReplacing, replaceEverything } from './replacing.ts';
import { useExport } from './use-export.tsx';

interface Props {
  /** What is stored now. */
  readonly present: Contents;
  readonly onClose: () => void;
}

export function ImportDialog({ name, file, ...props }: Props & { name: string; file: Import }): JSX.Element {
  const { contents, exportedAt, hasHardcore } = file;
  const mods = [...contents]
    .filter(([key]) => isOf(MOD, key))
    .map(([key, stored]) => (isForeign(key, stored) ? key : unpack(MOD, stored).id));
  const unreadable = [...afterImport(props.present, contents)].filter((entry) => isForeign(...entry)).length;
  return (
    <ReplaceDialog
      title="Replace everything?"
      action="Replace everything"
      confirmation={
        mods.length > 0 ? 'I trust these mods, and understand that this cannot be undone' : undefined
      }
      replace={() => replaceEverything((old) => afterImport(old, contents), `Imported ${name}.`)}
      onClose={props.onClose}
    >
      <p>
        <strong translate={false}>{name}</strong> was exported on {dateText(exportedAt)}. It takes the place
        of all that is in this browser now, for good.
      </p>
      <Counts columns={{ Now: props.present, 'In the file': contents }} />
      {mods.length > 0 && (
        <p class="data-caution">
          <strong>This file holds mods: {mods.join(', ')}.</strong> Mods are not sandboxed: they can read and
          change all your data here. Import it only if you trust whoever made it.
        </p>
      )}
      {hasHardcore && <p>Its hardcore game will be marked as restored, for good.</p>}
      {unreadable > 0 && (
        <p class="muted">Also kept, though damaged or from a newer version: {unreadable}.</p>
      )}
    </ReplaceDialog>
  );
}

export function EraseDialog({ present, onClose }: Props): JSX.Element {
  return (
    <ReplaceDialog
      title="Erase everything?"
      action="Erase for ever"
      confirmation="I understand that this cannot be undone"
      replace={() => replaceEverything(() => new Map(), 'Everything has been erased.')}
      onClose={onClose}
    >
      <p>This removes all that both games keep in this browser, with anything set aside as damaged.</p>
      <Counts columns={{ Now: present }} />
    </ReplaceDialog>
  );
}

function Counts({ columns }: { columns: Record<string, Contents> }): JSX.Element {
  const counts = Object.values(columns).map(countKinds);
  const labels = [...counts[0].keys()].filter((label) => counts.some((column) => column.get(label)));
  if (labels.length === 0) return <p class="muted">There are no programs, saves or settings.</p>;
  return (
    <table class="data-counts">
      <thead>
        <tr>
          {['What', ...Object.keys(columns)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {labels.map((label) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {counts.map((column, i) => (
              <td key={i}>{column.get(label)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ReplaceProps {
  readonly title: string;
  readonly action: string;
  /** A box that must be ticked first. */
  readonly confirmation?: string;
  readonly replace: () => Promise<void>;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

function ReplaceDialog({
  title,
  action,
  confirmation,
  replace,
  onClose,
  children,
}: ReplaceProps): JSX.Element {
  const isPledged = useSignal(confirmation === undefined);
  const problem = useSignal('');
  const exporting = useExport();
  const busy = isReplacing.value ? 'Working. If this takes long, close the game’s other tabs.' : undefined;
  const withdrawNotice = useRef<() => void>(undefined);

  async function goAhead(): Promise<void> {
    problem.value = '';
    await replace().catch(({ message }: Error) => {
      problem.value = `${message} Nothing has changed.`;
      if (!withdrawNotice.current) return;
      withdrawNotice.current();
      warn(problem.value);
    });
  }

  /** Escape closes a dialog whatever it is doing, so notices then take its place. */
  function close(): void {
    if (busy) withdrawNotice.current = warn(`It is too late to cancel. ${busy}`);
    onClose();
  }

  return (
    <Dialog title={title} onClose={close}>
      {children}
      {exporting.classChoice}
      {confirmation && (
        <label class="check">
          <input
            type="checkbox"
            checked={isPledged.value}
            onChange={({ currentTarget }) => {
              isPledged.value = currentTarget.checked;
            }}
          />
          {confirmation}
        </label>
      )}
      {busy && <p role="status">{busy}</p>}
      {problem.value && (
        <p class="data-caution" role="alert">
          {problem.value}
        </p>
      )}
      <div class="dialog-actions data-actions">
        <Button label="Export first" icon="download" onClick={exporting.run} />
        <Button label="Cancel" disabledBecause={busy} onClick={onClose} />
        <Button
          label={action}
          kind="danger"
          disabledBecause={isPledged.value ? busy : 'Tick the box first.'}
          onClick={goAhead}
        />
      </div>
    </Dialog>
  );
}

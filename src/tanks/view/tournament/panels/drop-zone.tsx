import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/index.ts';
import type { ClassEntries } from '../state/class-entries.ts';
import { droppedIn, type Handed } from '../state/handed-in.ts';

/** Returns whether files are being dragged. It takes a drop anywhere, or the browser would leave the page. */
export function useDrops(onDrop: (handed: Handed[]) => void): boolean {
  const dragging = useSignal(false);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      dragging.value = event.type === 'dragover';
      if (event.type === 'drop') onDrop(droppedIn(event.dataTransfer));
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, []);
  return dragging.value;
}

export function ChooseButtons({
  onFiles,
  busyBecause,
}: {
  onFiles: (files: File[]) => void;
  busyBecause?: string;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);

  function choose(what: 'files' | 'folder'): void {
    input.current?.toggleAttribute('webkitdirectory', what === 'folder');
    input.current?.click();
  }

  function onChosen({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = Array.from(currentTarget.files ?? []);
    // Otherwise, choosing the same file again would not count as a change.
    currentTarget.value = '';
    onFiles(files);
  }

  return (
    <div>
      <Button
        icon="upload"
        label="Choose files"
        disabledBecause={busyBecause}
        onClick={() => choose('files')}
      />
      <Button
        icon="open"
        label="Choose a folder"
        disabledBecause={busyBecause}
        onClick={() => choose('folder')}
      />
      <input ref={input} type="file" multiple hidden onChange={onChosen} />
    </div>
  );
}

export function DropZone({
  classEntries,
  busyBecause,
}: {
  classEntries: ClassEntries;
  busyBecause?: string;
}): JSX.Element {
  const isEmpty = classEntries.list.value.files.length === 0;
  return (
    <div class={isEmpty ? 'drop-zone drop-zone-empty' : 'drop-zone'}>
      <p>
        <strong>{isEmpty ? "Drop your class's programs here" : 'Drop more here'}</strong>
        {isEmpty && (
          <span class="muted">
            Files, a folder, or the zip from your course site. They stay on this computer.
          </span>
        )}
      </p>
      <ChooseButtons onFiles={(files) => classEntries.add(files)} busyBecause={busyBecause} />
      {isEmpty && (
        <Button
          label="Try a sample class"
          kind="primary"
          disabledBecause={busyBecause}
          onClick={() => classEntries.addSample()}
        />
      )}
    </div>
  );
}

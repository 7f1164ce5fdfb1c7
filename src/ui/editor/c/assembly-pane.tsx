import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../button.tsx';
import { refuse, tell } from '../../notices.tsx';
import type { CodeEditor } from '../code-editor.ts';
import { AssemblyView } from './assembly-view.ts';

interface Props {
  readonly editor: CodeEditor;
}

const isStale = ({ translation }: CodeEditor): boolean => !translation.value?.bytecode;

/** What a C editor's program compiles to. While it has errors, the last good assembly stays. */
export function AssemblyPane({ editor }: Props): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new AssemblyView(editor);
    holder.current?.replaceChildren(view.editor.element);
    view.editor.showMarkedLine();
    return () => view.close();
  }, [editor]);
  return (
    <div class={isStale(editor) ? 'assembly-pane assembly-stale' : 'assembly-pane'}>
      {!editor.compiled.value && <p>The assembly will be here once the C has no errors.</p>}
      <div ref={holder} hidden={!editor.compiled.value} />
    </div>
  );
}

/** The buttons that fold the assembly, copy it, and carry on from it. */
export function AssemblyTools({ editor }: Props): JSX.Element {
  const { showsAssembly, options } = editor;
  const { assembly = '', assemblyLines = [] } = editor.compiled.value ?? {};
  const size = assemblyLines.length;
  const counted = `${size.toLocaleString('en')} instruction${size === 1 ? '' : 's'}`;
  const staleLabel = size > 0 ? 'Out of date' : 'No instructions';
  const disabledBecause = isStale(editor) ? 'Fix the errors in the C first.' : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(assembly);
      tell('The assembly is copied.');
    } catch {
      // A page served over plain HTTP has no clipboard.
      refuse('This browser will not copy it for you. Select the assembly, and copy that.');
    }
  }

  return (
    <>
      <Button
        icon="inch"
        label={isStale(editor) ? staleLabel : counted}
        hint="Show or hide the assembly"
        kind="quiet"
        expanded={showsAssembly.value}
        onClick={() => {
          showsAssembly.value = !showsAssembly.value;
        }}
      />
      <Button
        icon="copy"
        label="Copy the assembly"
        iconOnly
        kind="quiet"
        disabledBecause={disabledBecause}
        onClick={copy}
      />
      {options.switcher && (
        <Button
          icon="rename"
          label="Edit as assembly"
          hint="Carry on from this assembly. The C is kept in your library."
          iconOnly
          kind="quiet"
          disabledBecause={disabledBecause}
          onClick={() => options.switcher?.editAssembly()}
        />
      )}
    </>
  );
}

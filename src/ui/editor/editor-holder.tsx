import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../button.tsx';
import { AssemblyPane, AssemblyTools } from './c/assembly-pane.tsx';
import type { CodeEditor } from './code-editor.ts';
import { FORMAT_KEYS } from './formatting.ts';
import { SyntaxChoice, SyntaxOffer } from './syntax-choice.tsx';

/** Puts an editor on the page, with its choice of syntax and, for C, its assembly. */
export function EditorHolder({
  editor,
  hidesFormat,
}: {
  editor: CodeEditor;
  hidesFormat?: boolean;
}): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(editor.element);
    editor.showMarkedLine();
  }, [editor]);
  const { switcher, label } = editor.options;
  const syntax = editor.syntax.value;
  const isMisread = editor.translation.value?.resembles !== undefined;
  const offersFormat = editor.canFormat && !hidesFormat;
  const hasPane = syntax === 'c' && editor.showsAssembly.value && !isMisread;
  return (
    <div class={hasPane ? 'editor with-assembly' : 'editor'}>
      <div class="editor-parts">
        <div class="editor-text" ref={holder} />
        {hasPane && <AssemblyPane editor={editor} />}
        {(switcher || syntax === 'c' || offersFormat) && (
          <div class="editor-bar">
            {switcher && <SyntaxChoice syntax={syntax} switcher={switcher} of={label} />}
            {syntax === 'c' && <AssemblyTools editor={editor} />}
            {offersFormat && <FormatButton editor={editor} />}
          </div>
        )}
        {switcher && isMisread && <SyntaxOffer syntax={syntax} switcher={switcher} />}
      </div>
    </div>
  );
}

function FormatButton({ editor }: { editor: CodeEditor }): JSX.Element {
  function format(): void {
    editor.format();
    // Undo is then one key away. On a touch screen, the focus would bring the keyboard up.
    if (matchMedia('(hover: hover)').matches) editor.focus();
  }
  return (
    <Button label="Format" kind="quiet" hint={`Line the program up (${FORMAT_KEYS})`} onClick={format} />
  );
}

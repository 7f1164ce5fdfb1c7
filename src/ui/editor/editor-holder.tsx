import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CodeEditor } from './code-editor.ts';

/** Puts an editor on the page. */
export function EditorHolder({ editor }: { editor: CodeEditor }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(editor.element);
    editor.showMarkedLine();
  }, [editor]);
  return <div class="editor" ref={holder} />;
}

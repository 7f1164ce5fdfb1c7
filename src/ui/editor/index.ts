export { CodeEditor, type EditorOptions, withPlainLineEnds } from './code-editor.ts';
export { type Dialect, type Meanings, meaningOf } from './dialect.ts';
export { EditorHolder } from './editor-holder.tsx';
export { ProblemList } from './problem-list.tsx';
export { Reference } from './reference.tsx';
export { ReferenceButton } from './reference-button.tsx';
export type { RunMarks } from './run-marks.ts';
export { EDITOR_SHORTCUTS } from './shortcuts.ts';
export type { SyntaxSwitcher } from './syntax-choice.tsx';

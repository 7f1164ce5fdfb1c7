export { CodeEditor, withPlainLineEnds } from './code-editor.ts';
export { ProblemList } from './problem-list.tsx';
export { Reference } from './reference.tsx';
export { RegisterPanel } from './register-panel.tsx';
export type { RunMarks } from './run-marks.ts';

// The parts of a debugger that know only the machine, and nothing of the game that it runs in.
export { BreakpointList } from './breakpoint-list.tsx';
export { type Breakpoint, conditionsByAddress } from './breakpoints.ts';
export { lineAt, lineStartsOf } from './c/line-starts.ts';
export { VariablePanel } from './c/variable-panel.tsx';
export { DebugEditor } from './debug-editor.ts';
export { NextInstruction } from './next-instruction.tsx';
export { RegisterPanel } from './register-panel.tsx';
export { StackPanel } from './stack-panel.tsx';
export { type Lane, Timeline, type TimelineMark } from './timeline.tsx';

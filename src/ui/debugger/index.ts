// The parts of a debugger that know only the machine, and nothing of the game that it runs in.
export { BreakpointList } from './breakpoint-list.tsx';
export { type Breakpoint, conditionsByAddress } from './breakpoints.ts';
export { lineAt, lineStartsOf } from './c/line-starts.ts';
export { VariablePanel } from './c/variable-panel.tsx';
export { vocabularyOn } from './c/variable-values.ts';
export { DebugEditor } from './debug-editor.ts';
export { EncodingPanel } from './encoding-panel.tsx';
export { FrameList } from './frame-list.tsx';
export type { MachineProps } from './frames.ts';
export { MemoryPanel } from './memory/memory-panel.tsx';
export { MemoryState } from './memory/memory-state.ts';
export { WatchpointList } from './memory/watchpoint-list.tsx';
export { wordText } from './names.ts';
export { NextInstruction } from './next-instruction.tsx';
export { OutputText } from './output-text.tsx';
export { RegisterPanel } from './register-panel.tsx';
export { StackPanel } from './stack-panel.tsx';
export { type Lane, Timeline, type TimelineMark } from './timeline.tsx';

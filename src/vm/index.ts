export {
  type Assembly,
  assemble,
  assembleFile,
  MAX_SOURCE_BYTES,
  sourceSizeProblem,
} from './assembler/assemble.ts';
export { LINE_BREAK, linesOf, plainLine } from './assembler/characters.ts';
export { type Diagnostic, type Fix, quote, refusal } from './assembler/diagnostics.ts';
export { readNumber } from './assembler/numbers.ts';
export { parseLine } from './assembler/parser.ts';
export { type Role, type RoledToken, rolesOf } from './assembler/roles.ts';
export { closest } from './assembler/spelling.ts';
export { type Language, LBL_FORM } from './assembler/statements.ts';
export { decodeText, TextFileError } from './assembler/text-file.ts';
export { type Bytecode, MAX_INSTRUCTIONS, mnemonicAt, WORDS } from './machine/bytecode.ts';
export { createCpu } from './machine/cpu.ts';
export type { Host } from './machine/host.ts';
export type { Instruction } from './machine/instruction.ts';
export { InstructionSet, syntaxOf } from './machine/instruction-set.ts';
export { linkerOf } from './machine/linker.ts';
export {
  HALTS,
  type Halt,
  Processor,
  STACK_SIZE,
} from './machine/processor.ts';
export * from './machine/registers.ts';
export { vmSystem } from './machine/vm-system.ts';
export { vmPlugin } from './plugin.ts';
export {
  type CpuDetail,
  type CpuState,
  copyRunCounts,
  counterFor,
  cpuDetailOf,
  emptyRunCounts,
  type Listing,
  type RunCounts,
} from './tracing/cpu-state.ts';
export { attachProbe } from './tracing/probe.ts';

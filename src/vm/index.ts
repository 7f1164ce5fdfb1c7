export { closest } from './assembler/advice/spelling.ts';
export {
  type Assembly,
  assemble,
  assembleFile,
  MAX_SOURCE_BYTES,
  sourceSizeProblem,
} from './assembler/assemble.ts';
export { type Diagnostic, type Fix, quote, refusal } from './assembler/diagnostics.ts';
export { DIRECTIVES, type Directive, findDirective, LBL_FORM } from './assembler/directives.ts';
export { disassemble } from './assembler/disassemble.ts';
export { formatProgram } from './assembler/editing/format.ts';
export { type KnownName, namesAt } from './assembler/editing/names-at.ts';
export { type Role, type RoledToken, rolesOf } from './assembler/editing/roles.ts';
export {
  exampleOf,
  instructionRefusal,
  type Language,
  registerRefusal,
  type Syntax,
} from './assembler/language.ts';
export type { ProgramSymbol } from './assembler/names.ts';
export { LINE_BREAK, linesOf, nameKey, plainLine } from './assembler/text/characters.ts';
export { readNumber } from './assembler/text/numbers.ts';
export { parseLine } from './assembler/text/parser.ts';
export { isString, readQuoted } from './assembler/text/quoted.ts';
export { decodeText, TextFileError } from './assembler/text/text-file.ts';
export { inputSizeProblem, readInput } from './input.ts';
export {
  type Bytecode,
  decode,
  encode,
  MAX_INSTRUCTIONS,
  MODE_BITS,
  mnemonicAt,
  type Operation,
  WORDS,
} from './machine/bytecode.ts';
export { createCpu } from './machine/cpu.ts';
export type { Host } from './machine/host.ts';
export type { Instruction, OperandKind } from './machine/instruction.ts';
export { InstructionSet, type InterruptEvent, syntaxOf } from './machine/instruction-set.ts';
export { raiserOf } from './machine/interrupts.ts';
export { linkerOf } from './machine/linker.ts';
export { loaderOf } from './machine/loader.ts';
export { DEFAULT_STACK_SIZE, MEMORY_WORDS, type SparseMemory } from './machine/memory.ts';
export {
  HALTS,
  type Halt,
  MAX_INPUT,
  MAX_OUTPUT,
  Processor,
  registersOf,
} from './machine/processor.ts';
export { type ProgramEnd, programEndAt } from './machine/program-end.ts';
export * from './machine/registers.ts';
export { type Uses, usesOf } from './machine/uses.ts';
export { vmSystem } from './machine/vm-system.ts';
export { vmPlugin } from './plugin.ts';
export * from './program-text.ts';
export {
  DEFAULT_STEP_LIMIT,
  MAX_STEP_LIMIT,
  NO_HOST,
  StandaloneMachine,
  type StandaloneSetup,
} from './standalone.ts';
export type { CHome, Compiled, CVariable } from './tracing/compiled.ts';
export {
  type CallFrame,
  type CpuDetail,
  type CpuState,
  cpuDetailOf,
  type Listing,
} from './tracing/cpu-state.ts';
export {
  type AccessKind,
  CpuTracker,
  type SavedTracker,
  type TrackerMarks,
  trackedOf,
} from './tracing/cpu-tracker.ts';
export { attachProbe } from './tracing/probe.ts';

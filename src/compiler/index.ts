export { type Translation, translateProgram, translateProgramFile } from './translate-program.ts';

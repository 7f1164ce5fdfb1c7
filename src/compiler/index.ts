export { type BuiltIn, TANK_H } from './tank-h.ts';
export { KEYWORDS as C_KEYWORDS } from './text/keywords.ts';
export { cRolesOf, type RoledCToken } from './text/roles.ts';
export {
  type Token as CToken,
  type TokenKind as CTokenKind,
  tokenize as tokenizeC,
} from './text/tokenize.ts';
export { translate } from './translate.ts';
export { type Translation, translateProgram, translateProgramFile } from './translate-program.ts';

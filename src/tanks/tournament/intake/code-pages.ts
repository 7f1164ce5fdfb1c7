// Windows zips names in the code page of its language, and does not say which. The zip library's default is 437.
import CodepageEncoder, { type Codepage } from '@point-of-sale/codepage-encoder';

type Decode = (bytes: Uint8Array) => string;

const builtIn =
  (encoding: string): Decode =>
  (bytes) =>
    new TextDecoder(encoding).decode(bytes);

/** For the code pages that `TextDecoder` lacks. */
const byTable =
  (page: Codepage): Decode =>
  (bytes) => {
    const codePoints = CodepageEncoder.getCodepoints(page, true);
    return Array.from(bytes, (byte) => String.fromCodePoint(codePoints[byte])).join('');
  };

const CODE_PAGES: readonly (readonly [language: RegExp, decode: Decode])[] = [
  [/^ja/, builtIn('shift_jis')],
  [/^ko/, builtIn('euc-kr')],
  [/^zh-(Hant|TW|HK)/, builtIn('big5')],
  [/^zh/, builtIn('gbk')],
  [/^(ru|uk|be|bg)/, builtIn('ibm866')],
  [/^(ca|da|de|es|eu|fi|fr|gl|is|it|nb|nl|nn|no|pt|sv|en-(GB|IE|AU|NZ|CA))\b/, byTable('cp850')],
  [/^(cs|hr|hu|pl|ro|sk|sl)\b/, byTable('cp852')],
];

export function nameDecoder(language: string): Decode | undefined {
  return CODE_PAGES.find(([pattern]) => pattern.test(language))?.[1];
}

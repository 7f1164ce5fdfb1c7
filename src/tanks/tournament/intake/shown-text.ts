const LINE_ELEMENTS = /^(p|div|pre|li|tr|h[1-6]|blockquote|ul|ol|table)$/;
/** These hold only text. */
const UNSHOWN_ELEMENTS = /^(title|script|style)$/;

/** The text that a browser would show, line for line. */
export async function shownText(html: string): Promise<string> {
  // The library's `Parser` takes time by the square of how deep the elements are.
  const { Tokenizer } = await import('htmlparser2');
  const pieces: string[] = [];
  let isUnshown = false;
  let preDepth = 0;
  const follows = (ends: string): boolean => ends.includes(pieces.at(-1)?.at(-1) ?? '\n');

  function text(written: string): void {
    const collapsed = written.replace(/[ \t\r\n]+/g, ' ').replace(/^ /, follows(' \n') ? '' : ' ');
    const shown = preDepth > 0 ? written.replaceAll('\r\n', '\n') : collapsed;
    if (shown && !isUnshown) pieces.push(shown);
  }

  function tag(written: string, opens: boolean): void {
    const name = written.toLowerCase();
    if (name === 'pre') preDepth = Math.max(0, preDepth + (opens ? 1 : -1));
    isUnshown = opens && UNSHOWN_ELEMENTS.test(name);
    if (name === 'br' ? opens : LINE_ELEMENTS.test(name) && !follows('\n')) pieces.push('\n');
    if (name === 'td') text(' ');
  }

  const ignore = (): void => {};
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => text(html.slice(start, end)),
      ontextentity: (codePoint) => text(String.fromCodePoint(codePoint)),
      onopentagname: (start, end) => tag(html.slice(start, end), true),
      onclosetag: (start, end) => tag(html.slice(start, end), false),
      onattribdata: ignore,
      onattribentity: ignore,
      onattribend: ignore,
      onattribname: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(html);
  tokenizer.end();
  return pieces.join('').replaceAll('\u00a0', ' ').trimEnd();
}

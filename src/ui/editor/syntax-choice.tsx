import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { SYNTAX_NAMES, SYNTAXES, type Syntax } from '../../vm/index.ts';
import { Button } from '../button.tsx';

/** What an editor that may change its syntax asks of whoever keeps its text. None of these loses any. */
export interface SyntaxSwitcher {
  /** The text stays, unless nobody has written in it. */
  switchTo(syntax: Syntax): void;
  /** Puts the text away, and starts a program in the editor's present syntax. */
  startAfresh(): void;
  /** Puts the C away, and goes on with what it compiles to. */
  editAssembly(): void;
}

interface Props {
  readonly syntax: Syntax;
  readonly switcher: SyntaxSwitcher;
}

export function SyntaxChoice({ syntax, switcher, of }: Props & { readonly of: string }): JSX.Element {
  const name = useId();
  return (
    <div class="syntax-choice" role="radiogroup" aria-label={`Language (${of})`}>
      {SYNTAXES.map((each) => (
        <label key={each} data-checked={each === syntax} title={`Write in ${SYNTAX_NAMES[each]}`}>
          <input
            type="radio"
            name={name}
            checked={each === syntax}
            onChange={() => switcher.switchTo(each)}
          />
          {SYNTAX_NAMES[each]}
        </label>
      ))}
    </div>
  );
}

/** For a text that is plainly not in the editor's syntax. */
export function SyntaxOffer({ syntax, switcher }: Props): JSX.Element {
  const [other, otherName, ownName] =
    syntax === 'c' ? (['asm', 'assembly', 'C'] as const) : (['c', 'C', 'assembly'] as const);
  return (
    <div class="syntax-offer">
      <Button label={`Switch to ${otherName}`} kind="primary" onClick={() => switcher.switchTo(other)} />
      <Button
        label={`New ${ownName} program`}
        hint="This text is kept in your library"
        onClick={() => switcher.startAfresh()}
      />
    </div>
  );
}

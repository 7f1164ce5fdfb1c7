import type { InstructionSet } from '../machine/instruction-set.ts';
import { type Problem, quote, replaceWith } from './diagnostics.ts';
import { closest } from './spelling.ts';
import { isName, type Token } from './tokenizer.ts';

interface Label {
  readonly name: string;
  readonly line: number;
  readonly address: number;
}

/** Bounds the search for likely names, so that a huge file of wrong jumps is still answered at once. */
const MAX_COMPARISONS = 200_000;

/** A program's labels, and the errors in naming and using them. */
export class Labels {
  private readonly labels = new Map<string, Label>();
  private readonly used = new Set<string>();
  private comparisons = 0;

  constructor(private readonly set: InstructionSet) {}

  define(token: Token, line: number, address: number): Problem | undefined {
    const first = this.labels.get(token.key);
    if (first) {
      const message = `The label ${quote(token.text)} is already on line ${first.line}. Give this one another name.`;
      return { at: token, message };
    }
    this.labels.set(token.key, { name: token.text, line, address });
    return isName(token.text) ? undefined : badName(token);
  }

  addressOf(token: Token): number | Problem {
    const label = this.labels.get(token.key);
    if (!label) return this.unknown(token);
    this.used.add(token.key);
    return label.address;
  }

  has(token: Token): boolean {
    return this.labels.has(token.key);
  }

  isUsed(token: Token): boolean {
    return this.used.has(token.key);
  }

  private unknown(token: Token): Problem {
    const missing = `There is no label ${quote(token.text)}.`;
    if (/^\d+$/.test(token.key)) {
      return {
        at: token,
        message: `${missing} Jumps go to labels, not to line numbers: mark the place with LBL.`,
      };
    }
    this.comparisons += this.labels.size;
    const key = this.comparisons > MAX_COMPARISONS ? undefined : closest(token.key, this.labels.keys());
    const likely = key && this.labels.get(key)?.name;
    if (likely) {
      return {
        at: token,
        message: `${missing} Did you mean ${quote(likely)}?`,
        fix: replaceWith(token, likely),
      };
    }
    if (this.set.find(token.key)) {
      const advice = `A jump cannot run an instruction. Put a label such as "act:" on the line before ${token.key}, and jump to that.`;
      return { at: token, message: `${missing} ${advice}` };
    }
    return { at: token, message: `${missing} Mark the place to jump to with ${quote(`${token.text}:`)}.` };
  }
}

function badName(token: Token): Problem {
  return {
    at: token,
    message: `${quote(token.text)} cannot be a label. Names have only letters, digits and _.`,
    fix: replaceWith(token, token.text.replace(/[-+.$]/g, '_')),
  };
}

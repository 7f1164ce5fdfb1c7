// What the debugger adds beside the source: breakpoints, how often each line ran, and its bytecode.

import { type EditorState, type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import {
  type BlockInfo,
  EditorView,
  GutterMarker,
  gutter,
  gutterLineClass,
  type ViewUpdate,
} from '@codemirror/view';
import type { InstructionSet, Listing } from '../../vm/index.ts';
import { breakpointField, breakpointsOf } from './breakpoint-field.ts';
import { busiestOn } from './c/line-starts.ts';
import { explainWords, wordsAt } from './machine-code.ts';

export interface Annotations {
  /** Of the text as it is now. */
  readonly listing?: Listing;
  /** The instructions that it was assembled with. */
  readonly set?: InstructionSet;
  /** By address. */
  readonly runs?: Uint32Array;
}

export const annotate = StateEffect.define<Annotations>();

export const annotations = StateField.define<Annotations>({
  create: () => ({}),
  update: (value, { effects, startState, newDoc }) =>
    effects.findLast((effect) => effect.is(annotate))?.value ??
    (newDoc.lines === startState.doc.lines ? value : {}),
});

class LineClass extends GutterMarker {
  constructor(override readonly elementClass: string) {
    super();
  }
}

const PLAIN = new LineClass('breakpoint');
const CONDITIONAL = new LineClass('breakpoint breakpoint-if');

export const breakpointMarks: Extension = gutterLineClass.compute([breakpointField, 'doc'], (state) =>
  RangeSet.of(
    breakpointsOf(state).map(({ line, condition }) =>
      (condition.trim() ? CONDITIONAL : PLAIN).range(state.doc.line(line).from),
    ),
  ),
);

class Note extends GutterMarker {
  constructor(
    private readonly text: string,
    private readonly title: string,
    override readonly elementClass: string = '',
  ) {
    super();
  }

  override eq(other: Note): boolean {
    return this.title === other.title && this.elementClass === other.elementClass;
  }

  override toDOM(): Node {
    return Object.assign(document.createElement('span'), { textContent: this.text, title: this.title });
  }
}

function addressOn(state: EditorState, { from }: BlockInfo): number {
  const { listing, runs } = state.field(annotations);
  const line = state.doc.lineAt(from).number;
  return listing?.compiled && runs ? busiestOn(listing, runs, line) : (listing?.lines.indexOf(line) ?? -1);
}

const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });
const HEATS = 4;

const hottest = new WeakMap<Uint32Array, number>();

export const runsGutter: Extension = gutter({
  class: 'runs-gutter',
  lineMarker({ state }, block): Note | null {
    const { runs } = state.field(annotations);
    const count = runs?.[addressOn(state, block)];
    if (!runs || count === undefined) return null;
    if (count === 0) return new Note('·', 'This line has not run');
    if (!hottest.has(runs)) hottest.set(runs, Math.max(...runs));
    const heat = Math.ceil((HEATS * count) / (hottest.get(runs) ?? count));
    return new Note(
      count < 1000 ? `${count}×` : COMPACT.format(count),
      `This line has run ${count}×`,
      `heat-${heat}`,
    );
  },
  lineMarkerChange: changes('runs'),
});

export const bytecodeGutter: Extension = [
  gutter({
    class: 'bytecode-gutter',
    lineMarker({ state }, block): Note | null {
      const { listing, set } = state.field(annotations);
      const address = addressOn(state, block);
      if (!listing || !set || address < 0) return null;
      const { bytecode } = listing;
      return new Note(
        `${address}: ${wordsAt(bytecode, address).join(' ')}`,
        explainWords(listing, address, set),
      );
    },
    lineMarkerChange: changes('listing'),
  }),
  EditorView.editorAttributes.of({ class: 'with-bytecode' }),
];

function changes(part: keyof Annotations): (update: ViewUpdate) => boolean {
  return ({ startState, state }) => startState.field(annotations)[part] !== state.field(annotations)[part];
}

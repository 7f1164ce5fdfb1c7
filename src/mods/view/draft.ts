import { autocompletion } from '@codemirror/autocomplete';
import { javascript } from '@codemirror/lang-javascript';
import { ensureSyntaxTree, HighlightStyle, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, forceLinting, linter, lintGutter } from '@codemirror/lint';
import { EditorState, type Extension, StateEffect } from '@codemirror/state';
import { lineNumbers, tooltips } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { signal } from '@preact/signals';
import { EditorView, minimalSetup } from 'codemirror';
import { DraftWriter, MOD_DRAFT, ONLY, type Storage } from '../../storage/index.ts';
import { download, refuse, warn } from '../../ui/index.ts';
import { MAX_MOD_BYTES, MOD_TEMPLATES } from '../index.ts';
import { completeApi } from './completion.ts';
import type { Fault } from './inspection/faults.ts';

/** The colours of the tank editor. */
const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, class: 'asm-instruction' },
  { tag: tags.comment, class: 'asm-comment' },
  { tag: tags.string, class: 'asm-target' },
  { tag: [tags.number, tags.bool, tags.null], class: 'asm-number' },
  { tag: tags.propertyName, class: 'asm-register' },
]);

const faultFound = StateEffect.define<null>();

/** The first place that the editor's own parser cannot follow. Finding it runs none of the mod. */
function firstSlip(state: EditorState): number | undefined {
  const cursor = ensureSyntaxTree(state, state.doc.length)?.cursor();
  while (cursor?.next()) if (cursor.type.isError) return cursor.from;
  return undefined;
}

/** A slip in the description is named by its path, such as `content.monsters.0.hp`. This finds its deepest sure part. */
function placeOfPath(message: string, source: string): number | undefined {
  const path = /(?:failed to load|left out): ([\w.]+) /.exec(message)?.[1].split('.') ?? [];
  const places = path.map((key) => [...source.matchAll(new RegExp(`\\b${key}\\s*:`, 'g'))]);
  return (places.findLast(({ length }) => length === 1) ?? places[0])?.[0]?.index;
}

function offerDownload({ source }: { source: string }): void {
  warn('This has replaced the mod that was being written in another tab.', {
    label: 'Download that one',
    run: () => download('mod.js', source),
  });
}

/** The mod that is being written, and its editor. It is stored at each keystroke. */
export class Draft {
  /** What the latest check found, until the text changes. */
  readonly fault = signal<Fault | undefined>(undefined);
  /** Counts the changes to the text. */
  readonly changes = signal(0);
  private readonly writer: DraftWriter<{ source: string }>;
  private readonly view: EditorView;
  private readonly extensions: Extension = [
    minimalSetup,
    lineNumbers(),
    lintGutter(),
    javascript(),
    autocompletion({ override: [completeApi], icons: false }),
    indentOnInput(),
    syntaxHighlighting(COLOURS),
    linter(({ state }) => this.diagnose(state), {
      needsRefresh: ({ transactions }) =>
        transactions.some(({ effects }) => effects.some((effect) => effect.is(faultFound))),
    }),
    tooltips({ position: 'fixed' }),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.contentAttributes.of({ 'aria-label': "The mod's code", tabindex: '0' }),
    // A dropped file is for the screen to install.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorState.changeFilter.of(({ newDoc }) => {
      if (newDoc.length > MAX_MOD_BYTES) refuse('That was not added: a mod may be 1 MiB at most.');
      return newDoc.length <= MAX_MOD_BYTES;
    }),
    EditorView.updateListener.of(({ docChanged }) => docChanged && this.keep()),
  ];

  private constructor(
    private readonly storage: Storage,
    source: string,
  ) {
    this.view = new EditorView({ doc: source, extensions: this.extensions });
    this.writer = new DraftWriter(storage, MOD_DRAFT, (draft) => draft.source, offerDownload);
    this.writer.markSeen(ONLY, { source });
    addEventListener('focus', () => this.catchUp());
  }

  static async read(storage: Storage): Promise<Draft> {
    return new Draft(
      storage,
      (await storage.read(MOD_DRAFT, ONLY, ({ source }) => source)) ?? MOD_TEMPLATES.tanks,
    );
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  get source(): string {
    return this.view.state.doc.toString();
  }

  open(source: string): void {
    this.view.setState(EditorState.create({ doc: source, extensions: this.extensions }));
    this.keep();
    this.goTo(1);
  }

  /** `checked` is the text that was checked, which may be out of date by now. */
  showFault(checked: string, fault?: Fault): void {
    if (checked !== this.source) return;
    this.fault.value = fault && { ...fault, line: this.lineOf(fault) };
    this.view.dispatch({ effects: faultFound.of(null) });
    forceLinting(this.view);
    if (this.fault.value?.line) this.goTo(this.fault.value.line);
  }

  forgetFault(): void {
    if (this.fault.peek()) this.showFault(this.source);
  }

  goTo(line: number): void {
    // An editor that is not on the page yet cannot take the focus.
    setTimeout(() => {
      this.view.dispatch({
        selection: { anchor: this.view.state.doc.line(line).from },
        scrollIntoView: true,
      });
      this.view.focus();
    });
  }

  private lineOf({ line, message }: Fault): number | undefined {
    const { state } = this.view;
    if (line) return Math.min(line, state.doc.lines);
    const at = placeOfPath(message, this.source) ?? firstSlip(state);
    return at === undefined ? undefined : state.doc.lineAt(at).number;
  }

  private diagnose(state: EditorState): Diagnostic[] {
    const { line, message = '' } = this.fault.peek() ?? {};
    if (line) {
      const { from, to, text } = state.doc.line(line);
      return [{ from: from + Math.max(0, text.search(/\S/)), to, severity: 'error', message }];
    }
    const from = firstSlip(state);
    if (from === undefined) return [];
    const to = Math.min(from + 1, state.doc.length);
    return [
      { from, to, severity: 'error', message: 'This does not read as JavaScript. Press Check to learn why.' },
    ];
  }

  private keep(): void {
    this.changes.value++;
    this.fault.value = undefined;
    void this.writer.write(ONLY, { source: this.source });
  }

  /** Carries on from what another tab has written, unless this one's text is not stored. It can be undone. */
  private async catchUp(): Promise<void> {
    const before = this.source;
    const stored = await this.storage.read(MOD_DRAFT, ONLY, ({ source }) => source);
    if (stored === undefined || stored === before || this.source !== before) return;
    this.writer.markSeen(ONLY, { source: stored });
    this.view.dispatch({ changes: { from: 0, to: before.length, insert: stored } });
  }
}

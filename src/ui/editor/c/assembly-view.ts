import { computed, effect, untracked } from '@preact/signals';
import { CodeEditor } from '../code-editor.ts';
import { type LineClasses, LineTies } from './line-ties.ts';

/** As many as the stylesheet has. */
const COLOURS = 5;

/** The assembly of a C editor's program, in a read-only editor that keeps in step with it. */
export class AssemblyView {
  readonly editor: CodeEditor;
  private readonly stops: readonly (() => void)[];

  constructor(c: CodeEditor) {
    const ties = new LineTies();
    this.editor = new CodeEditor('', {
      label: `${c.options.label}, as assembly`,
      language: () => ({ ...c.options.language(), syntax: 'asm' }),
      extensions: ties.extension,
    });
    const current = computed(() => (c.translation.value?.bytecode ? c.compiled.value : undefined));
    const inAssembly = computed(
      () => ties.hovered.value ?? (c.ties.hovered.value ? undefined : ties.cursor.value),
    );
    const litLine = computed(() =>
      inAssembly.value
        ? current.value?.origins[inAssembly.value - 1]
        : (c.ties.hovered.value ?? c.ties.cursor.value),
    );

    this.stops = [
      effect(() => {
        const text = c.compiled.value?.assembly ?? '';
        const origins = current.value?.origins ?? [];
        const gutter = c.assemblyGutter.value;
        untracked(() => {
          this.editor.replace(text);
          this.editor.extend(gutter);
          const cLines = [...new Set(origins)].filter((line) => line > 0).sort((a, b) => a - b);
          const colours = new Map(cLines.map((line, at) => [line, `tied tied-${at % COLOURS}`]));
          c.ties.colour(colours);
          ties.colour(
            new Map(origins.flatMap((line, at) => (line > 0 ? [[at + 1, colours.get(line) ?? '']] : []))),
          );
        });
      }),
      effect(() => {
        const line = litLine.value;
        const lit = framed(line ? (current.value?.origins ?? []) : [], line);
        untracked(() => {
          const [first] = lit.keys();
          c.ties.light(new Map(line && first ? [[line, 'lit lit-first lit-last']] : []));
          ties.light(lit);
          if (line && first) inAssembly.value ? c.showLine(line) : this.editor.showLine(first);
        });
      }),
      effect(() => {
        const { addresses, ...marks } = c.marks.value;
        const lines = current.value?.assemblyLines ?? [];
        const [latest, next] = [addresses?.current, addresses?.next].map((address) => lines[address ?? -1]);
        untracked(() => this.editor.showRunMarks({ ...marks, current: latest, next }));
      }),
      () => {
        c.ties.colour(new Map());
        c.ties.light(new Map());
      },
    ];
  }

  close(): void {
    for (const stop of this.stops) stop();
    this.editor.destroy();
  }
}

/** The lines that come of one C line, with a frame round each run of them. */
function framed(origins: readonly number[], line?: number): LineClasses {
  return new Map(
    origins.flatMap((origin, at) => {
      if (origin !== line) return [];
      const ends = `${origins[at - 1] === line ? '' : ' lit-first'}${origins[at + 1] === line ? '' : ' lit-last'}`;
      return [[at + 1, `lit${ends}`]];
    }),
  );
}

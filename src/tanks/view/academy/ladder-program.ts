import { type SyntaxSwitcher, withPlainLineEnds } from '../../../ui/editor/index.ts';
import { InstructionSet, type ProgramText, type Syntax } from '../../../vm/index.ts';
import { announceProgramSaved } from '../save-notices.ts';
import { isStarter, TANK_STARTERS } from '../state/starters.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID } from './address.ts';
import { LessonEditor } from './lesson-editor.ts';

/** The program that plays the ladder. Whatever takes its place, unsaved work goes to the library first. */
export class LadderProgram implements SyntaxSwitcher {
  readonly lessonEditor: LessonEditor;

  constructor(private readonly academy: Academy) {
    const dialect = { set: InstructionSet.of(academy.ladderRules) };
    this.lessonEditor = new LessonEditor(academy.drafts, LADDER_ID, TANK_STARTERS.asm, dialect, this);
  }

  private get isUntouched(): boolean {
    return this.lessonEditor.source.trim() === '' || isStarter(this.lessonEditor);
  }

  async save(): Promise<void> {
    const { library } = this.academy;
    // Its copy may have been deleted on another screen.
    await library.refresh();
    const copy = library.byText(this.lessonEditor);
    if (copy) announceProgramSaved(copy, `This program is already in your library, as "${copy.name}".`);
    else await this.keep('challenger', 'Saved');
  }

  async open({ source, syntax }: ProgramText): Promise<void> {
    const { library } = this.academy;
    await library.refresh();
    if (!this.isUntouched && !library.byText(this.lessonEditor))
      void this.keep('challenger (draft)', 'What was in the editor is kept');
    this.lessonEditor.open({ source: withPlainLineEnds(source), syntax });
  }

  switchTo(syntax: Syntax): void {
    this.lessonEditor.open({
      source: this.isUntouched ? TANK_STARTERS[syntax] : this.lessonEditor.source,
      syntax,
    });
  }

  startAfresh(): Promise<void> {
    const { syntax } = this.lessonEditor;
    return this.open({ source: TANK_STARTERS[syntax], syntax });
  }

  async editAssembly(): Promise<void> {
    const source = this.lessonEditor.check().compiled?.assembly;
    if (source !== undefined) await this.open({ source });
  }

  private async keep(wanted: string, news: string): Promise<void> {
    const { library } = this.academy;
    const program = await library.put(library.freeName(wanted), this.lessonEditor);
    announceProgramSaved(program, `${news} in your library as "${program.name}".`);
  }
}

import type { Mark } from '../../../engine/index.ts';
import { paintMarks } from '../../../ui/index.ts';
import { Drawing, type Pen } from '../../../ui/stage/index.ts';

/** What mods put on the field. */
export class ModMarks extends Drawing {
  marks: readonly Mark[] = [];

  protected paint(pen: Pen): void {
    paintMarks(pen, this.marks);
  }
}

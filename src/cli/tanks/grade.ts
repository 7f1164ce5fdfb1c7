import type { Ruleset } from '../../engine/index.ts';
import { hasArena, LESSONS, type Lesson } from '../../tanks/academy/index.ts';
import { rulesOfLesson } from '../../tanks/index.ts';
import { entriesOf, type Grade, gradeOf, gradesCsv, summaryOf } from '../../tanks/tournament/index.ts';
import { InstructionSet, quote } from '../../vm/index.ts';
import { BadInput } from '../bad-input.ts';
import { readClass, skippedList } from '../files/class-files.ts';
import { type CsvFile, deliver } from '../files/csv-file.ts';
import { ProgressLine } from '../terminal/progress.ts';
import { oneLine, table } from '../terminal/tables.ts';

export interface GradeOptions {
  readonly csv?: CsvFile;
  readonly core?: boolean;
  readonly json?: boolean;
}

/** Adds Clockwork's lessons. They are imported late, since they load the Tombs' rules. */
export async function withAllLessons(ruleset: Ruleset): Promise<Ruleset> {
  return (await import('../../clockwork/academy/index.ts')).withScoutLessons(ruleset);
}

export async function grade(
  ruleset: Ruleset,
  lessonName: string,
  paths: readonly string[],
  { csv, core, json }: GradeOptions,
): Promise<void> {
  const lesson = findLesson(lessonName, ruleset);
  if (rulesOfLesson(ruleset, lesson).mods.length < ruleset.mods.length)
    process.stderr.write(
      `treads: "${lesson.title}" is a built-in lesson, so it is judged without the mods.\n`,
    );
  const roster = await readClass(paths);
  const entries = entriesOf(roster, { set: InstructionSet.of(ruleset) });

  const progress = new ProgressLine(entries.length, 'entries');
  const grades = entries.map((entry, done) => {
    progress.show(done);
    return gradeOf(ruleset, lesson, entry, core);
  });
  progress.clear();

  const report = json
    ? `${JSON.stringify(grades.map(forScripts))}\n`
    : forPeople(lesson, grades) + skippedList(roster);
  // The JSON has no field for skipped files.
  if (json && process.stderr.isTTY) process.stderr.write(skippedList(roster).trimStart());
  deliver(report, csv, () => gradesCsv(grades, rulesOfLesson(ruleset, lesson)));
}

export function lessonList(ruleset: Ruleset): string {
  return table(ruleset.content(LESSONS).map(({ name }, index) => [index + 1, name])).trimEnd();
}

/** By its name, its title or its number. */
function findLesson(wanted: string, ruleset: Ruleset): Lesson {
  const lessons = ruleset.content(LESSONS);
  const key = wanted.trim().toLowerCase();
  const lesson =
    lessons.find(({ name }) => name.toLowerCase() === key) ??
    lessons.find(({ title }, index) => title.toLowerCase() === key || index + 1 === Number(key));
  if (lesson) return lesson;
  throw new BadInput(`There is no lesson ${quote(wanted)}. The lessons are:\n${lessonList(ruleset)}`);
}

function forScripts({ entry, passed, size, turns, stars, message }: Grade): object {
  return {
    name: entry.shortName,
    fullName: entry.name,
    student: entry.student,
    passed,
    size,
    turns,
    stars,
    message,
  };
}

function forPeople(lesson: Lesson, grades: readonly Grade[]): string {
  const rows = grades.map(({ entry, passed, size, turns, stars, message }) =>
    passed ? ['yes', stars, size, turns, entry.name] : ['no', stars, '', '', `${entry.name}: ${message}`],
  );
  return `${oneLine(summaryOf(lesson, grades))}\n\n${table([['Passed', 'Stars', 'Size', hasArena(lesson) ? 'Turns' : 'Steps', 'Name'], ...rows])}`;
}

// How each course site lays out a class's download. docs/teaching.md gives an example of each.
import { textOf } from './contents.ts';
import { isGenericFile } from './generic-names.ts';
import type { Claim, HandedFile, Student } from './handed-file.ts';
import { distinct, sharedStart, stemOf } from './paths.ts';
import { withoutVersion } from './versions.ts';

/** A file whose path fits a site's pattern. */
export interface Match {
  readonly file: HandedFile;
  /** The path before the part that fits, with its last slash. */
  readonly folder: string;
  /** The pattern's groups. Each pattern has `own`, for what the student called the file. */
  readonly parts: Readonly<Record<string, string>>;
}

/** The files that were added together and lie in the same `folder`. */
export interface Download {
  readonly matches: readonly Match[];
  /** Whether the user gave this very folder or zip, or the files in it. */
  readonly isGiven: boolean;
  file(name: string): HandedFile | undefined;
}

export type Reading = Partial<Student> &
  Pick<Student, 'name'> &
  Pick<Claim, 'attempt' | 'assignment' | 'serial' | 'typed' | 'excluded' | 'warning'>;
type Reader = (match: Match) => Reading;

export interface CourseSite {
  /** It must fit from the start of a folder's or a file's name to the end of the path. */
  readonly pattern: RegExp;
  /** For a pattern that names could fit by chance. */
  readonly isSure?: (download: Download) => boolean;
  readonly reader: (download: Download) => Reader | Promise<Reader>;
}

const RECEIPT = "This is the course site's receipt, not a program.";

const moodle: CourseSite = {
  pattern: /(?<name>[^/]+?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_?(\.zip)?\/|_)(?<own>.+)/,
  reader:
    () =>
    ({ file, parts: { name, id, own } }) => ({
      name,
      id,
      typed: own === 'onlinetext.html' ? textOf(file) : undefined,
    }),
};

/** What a Blackboard receipt shows of the site's own editor, as HTML. */
function typedIn(receipt: string): string | undefined {
  const [, field = ''] = receipt.split(/^Submission Field:$/m, 2);
  const typed = field.split(/^Comments:$/m, 1)[0].trim();
  if (!typed || typed.startsWith('There is no student submission')) return undefined;
  return /<(p|div|br|pre)\b/i.test(typed) ? typed : `<pre>${typed}</pre>`;
}

const blackboard: CourseSite = {
  pattern: /(?<attempt>(?<head>[^/]+_[^/_]+)_attempt_(?<time>\d{4}(-\d\d){5}))(\.txt|_(?<own>.+))/,
  reader(download): Reader {
    // The assignment's title and a user name may each hold a `_`. The title is what all the files begin with.
    const title = sharedStart(download.matches.map(({ parts }) => parts.head.split('_').slice(0, -1)));
    return ({ parts: { attempt, head, time, own } }) => {
      const user = head.split('_').slice(title).join('_');
      const receiptFile = download.file(`${attempt}.txt`);
      const receipt = receiptFile ? textOf(receiptFile).replaceAll('\r', '') : '';
      // The word before the colon is translated.
      const [, name = user, id = user] = /^[^:\n]{1,20}: (.{1,200}) \(([^()\n]+)\)$/m.exec(receipt) ?? [];
      const student = { name, id, attempt: Number(time.replaceAll('-', '')) };
      if (own) return student;
      const typed = typedIn(receipt);
      return typed ? { ...student, typed } : { ...student, excluded: RECEIPT };
    };
  },
};

const MONTHS = [
  'jan',
  'f[eé][bv]',
  'm[aä]r|mrt',
  'a[pvb]r',
  'ma[yi]|mei',
  'jun|juin',
  'jul|juil',
  'aug|ao[uû]|ago',
  'se[pt]',
  'o[cku]t',
  'nov',
  'd[eéi][cz]',
];

/** "Jan 9, 2027 1015 AM", "9 January 2027 22:15" or "2027-01-09 2215", as a number that rises with time. */
function timeOf(text: string): number | undefined {
  const [, date, hour, minute, half] = /^(.*) (\d\d?)[:_h.]?(\d\d) ?(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (!date) return undefined;
  const numbers = (date.match(/\d+/g) ?? []).map(Number);
  const named = MONTHS.findIndex((month) => new RegExp(`(^| )(${month})`, 'i').test(date));
  const [year, month, day] = named < 0 ? numbers : [Math.max(...numbers), named + 1, Math.min(...numbers)];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return (year > 1980 && Date.UTC(year, month - 1, day, hours, Number(minute))) || undefined;
}

const brightspace: CourseSite = {
  pattern:
    /(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<time>((?!- )[^/]){0,24}?\d{4}[^/]{0,12}? \d\d?[:_h.]?\d\d( ?[AaPp]\.?[Mm]\.?)?)(\/| - )(?<own>.+)/,
  reader:
    () =>
    ({ parts: { id, name, time } }) => ({ name, id, attempt: timeOf(time.replace(/\s/g, ' ')) }),
};

const GRADESCOPE_LIST = 'submission_metadata.yml';
const NOT_LISTED = `Some students could not be read from ${GRADESCOPE_LIST}, and are named after their folders. Export the submissions again.`;

const gradescope: CourseSite = {
  pattern: /(?<folder>submission_(?<serial>\d+))\/(?<own>.+)/,
  isSure: (download) => download.file(GRADESCOPE_LIST) !== undefined,
  async reader(download): Promise<Reader> {
    const { studentsIn } = await import('./gradescope-list.ts');
    const students = studentsIn(textOf(download.file(GRADESCOPE_LIST) as HandedFile));
    return ({ parts: { folder, serial } }) => ({
      ...(students.get(folder) ?? { name: folder, warning: NOT_LISTED }),
      attempt: Number(serial),
    });
  },
};

const teams: CourseSite = {
  pattern:
    /(?<state>Submitted|Working) files(\.zip)?\/(?<name>[^/]+)\/(?<assignment>[^/]+)\/(Version (?<version>\d+)\/)?(?<own>.+)/,
  isSure: ({ matches }) =>
    matches.some(
      ({ folder, parts }) =>
        parts.state === 'Submitted' && (parts.version || /Student Work(\.zip)?\/$/.test(folder)),
    ),
  reader:
    () =>
    ({ parts: { state, name, assignment, version } }) =>
      state === 'Working'
        ? { name, excluded: 'This is a working file, which was not handed in.' }
        : { name, assignment, attempt: Number(version ?? 0) },
};

const canvas: CourseSite = {
  pattern:
    /(?<name>[^/]*?)_?(?<late>(?<=^|[/_])(LATE|late)_)?(?<=^|[/_])(?<id>[1-9]\d*|anon_[A-Za-z\d]{5})_((?<serial>[1-9]\d*)_(?<own>.+)|(?<entry>text|link)\.html)/,
  // "lab_3_2027_ann.asm" fits too, but Canvas gives each file a number of its own, and each student one.
  isSure({ matches, isGiven }): boolean {
    const all = matches.map(({ parts }) => parts);
    const files = all.filter(({ serial }) => serial);
    const kinds = (list: typeof all, keyOf: (parts: Match['parts']) => string): number =>
      distinct(list.map(keyOf)).length;
    const students = kinds(all, ({ id }) => id);
    if (
      kinds(files, ({ serial, own }) => `${serial}_${own.split('/')[0]}`) !==
        kinds(files, ({ serial }) => serial) ||
      kinds(all, ({ id, name }) => `${id}_${name}`) !== students ||
      all.every(({ name }) => isGenericFile(name))
    )
      return false;
    if (students > 1) return true;
    // With one id, the students' names may be at the end: "battle_1_1001_ann.asm", "battle_1_1002_bob.asm".
    const stems = files.map(({ own }) => withoutVersion(stemOf(own.split('/')[0])).replace(/-\d$/, ''));
    const isOneZip = all.every(({ own }) => own?.includes('/'));
    return isGiven && !isOneZip && distinct(stems.filter((stem) => !isGenericFile(stem))).length < 2;
  },
  reader:
    () =>
    ({ file, parts: { name, late, id, serial, entry } }) => ({
      name: name || id,
      id,
      late: late !== undefined,
      serial: serial ? Number(serial) : undefined,
      // The heading is the site's: it names the assignment and the student.
      typed: entry === 'text' ? textOf(file).replace(/<h1>[^<]*<\/h1>/, '') : undefined,
      excluded: entry === 'link' ? 'This is a link, not a program.' : undefined,
    }),
};

/** The first that fits a file claims it. */
export const COURSE_SITES: readonly CourseSite[] = [
  moodle,
  blackboard,
  brightspace,
  gradescope,
  teams,
  canvas,
];

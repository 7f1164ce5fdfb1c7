// How each course site lays out a class's download. docs/teaching.md gives an example of each.
import * as v from 'valibot';
import { textOf } from './contents.ts';
import type { Claim, HandedFile, Student } from './handed-file.ts';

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

type Reading = Partial<Student> &
  Pick<Student, 'name'> &
  Pick<Claim, 'attempt' | 'assignment' | 'serial' | 'typed' | 'excluded'>;

export interface CourseSite {
  /** It must fit from the start of a folder's or a file's name to the end of the path. */
  readonly pattern: RegExp;
  /** For a pattern that names could fit by chance. */
  readonly isSure?: (download: Download) => boolean;
  readonly read: (match: Match, download: Download) => Reading | Promise<Reading>;
}

const RECEIPT = "This is the course site's receipt, not a program.";
const distinct = (values: readonly string[]): number => new Set(values).size;

const moodle: CourseSite = {
  pattern: /(?<name>[^/]+?)(_(?<id>\d+))?_assignsubmission_[a-z]+(_?(\.zip)?\/|_)(?<own>.+)/,
  read: ({ file, parts: { name, id, own } }) => ({
    name,
    id,
    typed: own === 'onlinetext.html' ? textOf(file) : undefined,
  }),
};

const blackboard: CourseSite = {
  pattern: /(?<attempt>[^/]+_(?<user>[^/_]+)_attempt_(?<time>\d{4}(-\d\d){5}))(\.txt|_(?<own>.+))/,
  read({ parts: { attempt, user, time, own } }, download): Reading {
    const receiptFile = download.file(`${attempt}.txt`);
    const receipt = receiptFile ? textOf(receiptFile).replaceAll('\r', '') : '';
    // The word before the colon is translated. A user name may hold a `_`, so the receipt knows it best.
    const [, name = user, id = user] = /^[^:\n]{1,20}: (.{1,200}) \(([^()\n]+)\)$/m.exec(receipt) ?? [];
    const student = { name, id, attempt: Number(time.replaceAll('-', '')) };
    if (own) return student;
    const typed = /^Submission Field:\n(.*?)\n+Comments:$/ms.exec(receipt)?.[1].trim();
    if (!typed || typed.startsWith('There is no student submission'))
      return { ...student, excluded: RECEIPT };
    return { ...student, typed: /<(p|div|br|pre)\b/i.test(typed) ? typed : `<pre>${typed}</pre>` };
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
    /(?<id>\d+)-\d+ - (?<name>[^/]+?) ?- (?<time>[^/]{0,24}?\d{4}[^/]{0,12}? \d\d?[:_h.]?\d\d( ?[AaPp]\.?[Mm]\.?)?)(\/| - )(?<own>.+)/,
  read: ({ parts: { id, name, time } }) => ({ name, id, attempt: timeOf(time.replace(/\s/g, ' ')) }),
};

const Submitters = v.object({
  ':submitters': v.array(
    v.object({ ':name': v.string(), ':sid': v.optional(v.string()), ':email': v.optional(v.string()) }),
  ),
});
const metadataByFile = new WeakMap<HandedFile, Promise<unknown>>();

async function readMetadata(file: HandedFile): Promise<unknown> {
  const { parseDocument } = await import('yaml');
  // Under this schema every value is text, so an id keeps its zeros.
  return parseDocument(textOf(file), { schema: 'failsafe', uniqueKeys: false }).toJS({ maxAliasCount: -1 });
}

const gradescope: CourseSite = {
  pattern: /(?<folder>submission_(?<serial>\d+))\/(?<own>.+)/,
  isSure: (download) => download.file('submission_metadata.yml') !== undefined,
  async read({ parts: { folder, serial } }, download): Promise<Reading> {
    const file = download.file('submission_metadata.yml') as HandedFile;
    if (!metadataByFile.has(file))
      metadataByFile.set(
        file,
        readMetadata(file).catch(() => undefined),
      );
    const found = v.safeParse(v.object({ [folder]: Submitters }), await metadataByFile.get(file));
    const people = found.success ? found.output[folder][':submitters'] : [];
    return {
      name: people.map((person) => person[':name']).join(' & ') || folder,
      id:
        people
          .map((person) => person[':sid'] || person[':email'])
          .filter(Boolean)
          .join(' & ') || null,
      attempt: Number(serial),
    };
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
  read: ({ parts: { state, name, assignment, version } }) =>
    state === 'Working'
      ? { name, excluded: 'This is a working file, which was not handed in.' }
      : { name, assignment, attempt: Number(version ?? 0) },
};

const canvas: CourseSite = {
  pattern:
    /(?<name>[^/]*?)_?(?<late>(?<=^|[/_])(LATE|late)_)?(?<=^|[/_])(?<id>[1-9]\d*|anon_[A-Za-z\d]{5})_((?<serial>[1-9]\d*)_(?<own>.+)|(?<entry>text|link)\.html)/,
  // "lab_3_2027_ann.asm" fits too, but Canvas gives each file a number of its own.
  isSure({ matches, isGiven }): boolean {
    const files = matches.filter(({ parts }) => parts.serial);
    const names = files.map(({ parts }) => `${parts.serial}_${parts.own.split('/')[0]}`);
    if (distinct(names) !== distinct(files.map(({ parts }) => parts.serial))) return false;
    const isOneZip = matches.every(({ parts }) => parts.own?.includes('/'));
    return distinct(matches.map(({ parts }) => parts.id)) > 1 || (isGiven && !isOneZip);
  },
  read: ({ file, parts: { name, late, id, serial, entry } }) => ({
    name: name || id,
    id,
    late: late !== undefined,
    serial: serial ? Number(serial) : undefined,
    // The heading is the site's: it names the assignment and the student.
    typed: entry === 'text' ? textOf(file).replace(/<h1>.*?<\/h1>/s, '') : undefined,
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

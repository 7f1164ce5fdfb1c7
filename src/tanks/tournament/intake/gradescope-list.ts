// Loaded only for Gradescope's downloads. Under Node `yaml` is CommonJS, and a bundled `import('yaml')` has no names.
import * as v from 'valibot';
import { parseDocument } from 'yaml';
import type { Student } from './handed-file.ts';

const Submission = v.object({
  ':submitters': v.pipe(
    v.array(
      v.object({ ':name': v.string(), ':sid': v.optional(v.string()), ':email': v.optional(v.string()) }),
    ),
    v.nonEmpty(),
  ),
});

/** By the name of each one's folder. Whoever cannot be read from `submission_metadata.yml` is left out. */
export function studentsIn(metadata: string): Map<string, Omit<Student, 'late'>> {
  const students = new Map<string, Omit<Student, 'late'>>();
  for (const [folder, submission] of Object.entries(parsed(metadata) ?? {})) {
    if (!v.is(Submission, submission)) continue;
    const people = submission[':submitters'];
    const ids = people.map((person) => person[':sid'] || person[':email']).filter(Boolean);
    const name = people.map((person) => person[':name']).join(' & ');
    if (name) students.set(folder, { name, id: ids.join(' & ') || null });
  }
  return students;
}

function parsed(yaml: string): unknown {
  // Under this schema every value is text, so an id keeps its zeros.
  const tree = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false });
  try {
    return tree.toJS({ maxAliasCount: -1 });
  } catch (error) {
    // The library's answer to an alias with no anchor. It throws for no other mistake in the text.
    if (error instanceof ReferenceError) return undefined;
    throw error;
  }
}

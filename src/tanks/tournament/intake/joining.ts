import type { Submission } from './intake.ts';
import { Allowance } from './limits.ts';
import { compareSubmissions } from './names.ts';

/** Those of `handed` that a class does not have yet. Throws `ClassTooLarge` if it has no room for them. */
export function joinClass(present: readonly Submission[], handed: readonly Submission[]): Submission[] {
  const isPresent = (submission: Submission): boolean =>
    present.some(
      (other) =>
        other.bytes.length === submission.bytes.length && compareSubmissions(other, submission) === 0,
    );
  const newcomers = handed.filter((submission) => !isPresent(submission));
  const allowance = new Allowance();
  for (const { bytes } of [...present, ...newcomers]) allowance.spend(1, bytes.length);
  return newcomers;
}

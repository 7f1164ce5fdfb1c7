import { Allowance } from './limits.ts';
import { isLitter, partsOf, withoutExtension } from './paths.ts';
import { unpack } from './unpack.ts';
import { type Member, membersOf, startsLikeZip, ZipError } from './zip.ts';

/** One file that was handed in. */
export interface Submission {
  /** Its folders, then its own name. A zip counts as a folder. */
  readonly path: readonly string[];
  readonly bytes: Uint8Array;
  /** Why it could not be read, in which case it has no bytes. */
  readonly problem?: string;
}

/** A course site's zip may hold a student's zip, which may hold another. */
const MAX_ZIP_DEPTH = 4;

/** Blackboard's note of an attempt. The files of that attempt begin with the same words. */
const RECEIPT = /_attempt_\d{4}(-\d\d){5}\.txt$/;

/** Gathers a class's files, and opens the zips among them. Any method may throw `ClassTooLarge`. */
export class Intake {
  private readonly allowance = new Allowance();
  private readonly taken: Submission[] = [];

  add(path: string, bytes: Uint8Array): void {
    const parts = partsOf(path);
    if (!isZip(parts, bytes)) this.allowance.spend(0, bytes.length);
    this.take(parts, bytes, 0);
  }

  addUnreadable(path: string, problem: string): void {
    this.keep({ path: partsOf(path), bytes: new Uint8Array(), problem });
  }

  /** In no particular order. */
  submissions(): Submission[] {
    const paths = this.taken.map(({ path }) => path.join('/'));
    // A receipt with no file beside it stays, so that the student is not overlooked.
    const isSpare = (path: string): boolean =>
      RECEIPT.test(path) && paths.some((other) => other.startsWith(path.replace(/\.txt$/, '_')));
    return this.taken.filter((_, index) => !isSpare(paths[index]));
  }

  private keep(submission: Submission): void {
    this.allowance.spend(1, 0);
    this.taken.push(submission);
  }

  private take(path: readonly string[], bytes: Uint8Array, depth: number): void {
    if (isZip(path, bytes)) this.orKeepProblem(path, () => this.open(path, bytes, depth));
    else this.keep({ path, bytes });
  }

  private open(path: readonly string[], zip: Uint8Array, depth: number): void {
    if (depth === MAX_ZIP_DEPTH) throw new ZipError('This zip is inside too many other zips.');
    const members = this.listed(zip);
    if (members.length === 0) throw new ZipError('This zip has no files in it.');
    for (const member of members) {
      const inner = [...path, ...partsOf(member.path)];
      this.orKeepProblem(inner, () => {
        const bytes = unpack(zip, member, (excess) => this.allowance.spend(0, excess));
        this.take(inner, bytes, depth + 1);
      });
    }
  }

  /** Pays for all that a zip claims to hold, before any of it is unpacked. */
  private listed(zip: Uint8Array): Member[] {
    const members: Member[] = [];
    const thisZip = Allowance.beforeReading();
    for (const member of membersOf(zip)) {
      if (isLitter(member.path)) continue;
      thisZip.spend(1, member.packedSize);
      this.allowance.spend(0, member.size);
      members.push(member);
    }
    return members;
  }

  private orKeepProblem(path: readonly string[], attempt: () => void): void {
    try {
      attempt();
    } catch (error) {
      if (!(error instanceof ZipError)) throw error;
      this.keep({ path, bytes: new Uint8Array(), problem: error.message });
    }
  }
}

/** A .docx is a zip too, so a file's first bytes decide only where it has no extension. */
function isZip(path: readonly string[], bytes: Uint8Array): boolean {
  const file = path.at(-1) ?? '';
  return /\.zip$/i.test(file) || (withoutExtension(file) === file && startsLikeZip(bytes));
}

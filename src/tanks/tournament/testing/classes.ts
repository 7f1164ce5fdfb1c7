import { strToU8, zipSync } from 'fflate';
import { InstructionSet } from '../../../vm/index.ts';
import { tanksRuleset } from '../../plugin.ts';
import { canPlay, entriesOf, Intake, whyRejected } from '../index.ts';

export const ruleset = tanksRuleset();

const bytesOf = (contents) => (typeof contents === 'string' ? strToU8(contents) : contents);

export function zipOf(files, level = 6) {
  const members = Object.entries(files).map(([path, contents]) => [path, bytesOf(contents)]);
  return zipSync(Object.fromEntries(members), { level });
}

/** `files` is an object, or a list of pairs where the order matters or a path comes twice. */
export function handIn(files) {
  const intake = new Intake();
  for (const [path, contents] of Array.isArray(files) ? files : Object.entries(files)) {
    intake.add(path, bytesOf(contents));
  }
  return intake.submissions();
}

export function classOf(files, core = false) {
  return entriesOf(handIn(files), { set: InstructionSet.of(ruleset), core });
}

/** Each name, with its program or with why it was rejected. */
export function register(files) {
  return Object.fromEntries(
    classOf(files).map((entry) => [entry.name, canPlay(entry) ? entry.source : whyRejected(entry)]),
  );
}

// Loads the enabled mods, once for the life of the page, and hands each screen the rules of its game.
import { signal } from '@preact/signals';
import type { Ruleset } from '../../engine/index.ts';
import type { Arrangement, GameId, ModFile } from '../../mods/index.ts';
import type { ModsChange } from '../../mods/view/index.tsx';
import { MOD } from '../../storage/index.ts';
import {
  loadSettings,
  settings,
  storage,
  warnOfMod,
  warnWhile,
  withdrawModWarnings,
} from '../../ui/index.ts';
import { didHang, forgetHangs, noteAttempt, noteThisTask } from './watchdog.ts';

/** Long enough for a screen that has loaded to be drawn. */
const FIRST_DRAW_MS = 250;
/** For a mod that awaits something for ever. */
const LOAD_LIMIT_MS = 10_000;

/** Set while the player is being asked whether to use mods, after a page that hung. */
export const hangQuestion = signal<((withMods: boolean) => void) | undefined>(undefined);
/** Whether the mods have been changed since this page settled which to use. */
export const areModsStale = signal(false);

interface Started {
  readonly rulesets: Pick<Arrangement, GameId>;
  readonly files: readonly ModFile[];
}

let starting: Promise<Started | undefined> | undefined;

/** Settled with the mods, once for the life of the page. */
let isClockworkOn: boolean | undefined;

export function hasClockwork(): boolean {
  isClockworkOn ??= !settings.peek().clockworkOff;
  return isClockworkOn;
}

/** The mods as this page started with them, to compare with what another tab has stored since. */
let startedWith: string | undefined;
const areModsChangedElsewhere = signal(false);

const enabledMods = async (): Promise<ModFile[]> =>
  ((await storage.readAll(MOD)) ?? []).flatMap(({ id, source, enabled }) =>
    enabled ? { name: id, source } : [],
  );

const otherTabs = new BroadcastChannel('treads-and-tombs/mods');
// Another tab's change must not reload this one, which may be in the middle of play.
otherTabs.onmessage = async (): Promise<void> => {
  if (startedWith === undefined) return;
  const [files] = await Promise.all([enabledMods(), loadSettings()]);
  areModsChangedElsewhere.value =
    JSON.stringify(files) !== startedWith || hasClockwork() === Boolean(settings.peek().clockworkOff);
};

warnWhile(
  () =>
    areModsChangedElsewhere.value && !areModsStale.value
      ? 'Your mods were changed in another tab. This one still plays with the old ones.'
      : undefined,
  { label: 'Use the new ones', run: () => (areModsStale.value = true) },
);

/** A change that is still under way holds back any game, which would otherwise open and then reload. */
export function onModsChanged(change: ModsChange): void {
  forgetHangs();
  withdrawModWarnings();
  if (change === 'stored') otherTabs.postMessage('changed');
  areModsStale.value = change === 'underWay' || starting !== undefined;
}

async function mayUseMods(): Promise<boolean> {
  if (!(await didHang())) return true;
  const withMods = await new Promise<boolean>((answer) => {
    hangQuestion.value = answer;
  });
  hangQuestion.value = undefined;
  if (withMods) forgetHangs();
  return withMods;
}

async function start(): Promise<Started | undefined> {
  const files = await enabledMods();
  startedWith = JSON.stringify(files);
  if (files.length === 0 || !(await mayUseMods())) return undefined;
  const { loadMods, wrapSystems } = await import('../../mods/index.ts');
  const finished = noteAttempt();
  const patience = new Promise<undefined>((giveUp) => setTimeout(giveUp, LOAD_LIMIT_MS));
  const loaded = await Promise.race([loadMods(files, hasClockwork()), patience]);
  finished();
  if (!loaded) {
    warnOfMod('A mod never finished loading, so the games have started without mods.');
    return undefined;
  }
  const { tanks, tombs, failures } = loaded;
  for (const { message } of failures) warnOfMod(message);

  const watched = (ruleset: Ruleset): Ruleset =>
    ruleset.mods.length === 0
      ? ruleset
      : wrapSystems(ruleset, () => (run) => {
          noteThisTask();
          run();
        });
  return { rulesets: { tanks: watched(tanks), tombs: watched(tombs) }, files };
}

async function plainRuleset(game: GameId): Promise<Ruleset> {
  if (game === 'tanks') return (await import('../../tanks/index.ts')).tanksRuleset();
  if (hasClockwork()) return (await import('../../clockwork/index.ts')).clockworkRuleset();
  return (await import('../../tombs/index.ts')).tombsRuleset();
}

export const isModError = (error: unknown): error is Error =>
  error instanceof Error && error.name === 'ModError';

/** Opens a screen of a game. If a mod stops it from opening, it opens without mods. */
export async function withRules<T>(
  game: GameId,
  opening: Promise<(ruleset: Ruleset, mods: readonly ModFile[]) => T | Promise<T>>,
): Promise<T> {
  starting ??= start();
  const [open, started] = await Promise.all([opening, starting]);
  if (!started) return open(await plainRuleset(game), []);

  const ruleset = started.rulesets[game];
  const files = started.files.filter(({ name }) => ruleset.mods.some(({ id }) => id === name));
  const finished = noteAttempt();
  try {
    return await open(ruleset, files);
  } catch (error) {
    if (!isModError(error)) throw error;
    warnOfMod(`${error.message} (This screen has started without mods.)`);
    return await open(await plainRuleset(game), []);
  } finally {
    setTimeout(finished, FIRST_DRAW_MS);
  }
}

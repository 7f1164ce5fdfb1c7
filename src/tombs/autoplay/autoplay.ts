import { answerPrompt } from './answers.ts';
import { runErrands } from './errands.ts';
import { Expedition } from './expedition.ts';
import { Memory } from './memory.ts';
import type { PlayerView } from './player-view.ts';
import { playRound } from './tactics.ts';
import { keepTally, type Tally } from './tally.ts';

export const PLAY_STYLES = ['careful', 'reckless'] as const;
export type PlayStyle = (typeof PLAY_STYLES)[number];

/** A dungeon that has taken this many battles, or moves of any kind, is given up. */
const MOST_BATTLES = 1200;
const MOST_MOVES = 120_000;

export interface AutoplayOptions {
  readonly seed: string;
  readonly style: PlayStyle;
  /** After each win the party takes on a dungeon of the next tier, up to this one. */
  readonly tiers?: number;
}

/** Plays a new game until the last boss falls or the player gives up. A reckless player gives up at the first wipe. */
export function autoplay(player: PlayerView, { seed, style, tiers = 1 }: AutoplayOptions): Tally {
  const [tally, count] = keepTally();
  const memory = new Memory();
  player.listen(count);
  player.listen((event) => memory.note(event));
  player.send({ type: 'newGame', seed, hardcore: false });
  player.send({ type: 'recruitParty' });

  for (let tier = 1; tier <= tiers; tier++) {
    if (tier > 1) player.send({ type: 'addDungeon', tier });
    const dungeon = player.dungeons.find((each) => each.tier === tier);
    if (!dungeon || !playDungeon(player, memory, tally, dungeon.id, style === 'careful')) break;
    Object.assign(tally, { won: true, tiers: tier });
  }
  return tally;
}

/** Returns whether the boss fell, once the party is home again. */
function playDungeon(
  player: PlayerView,
  memory: Memory,
  tally: Tally,
  dungeon: number,
  isCareful: boolean,
): boolean {
  const expedition = new Expedition(player, dungeon, isCareful);
  const heard = new Set<string>();
  const lastBattle = tally.battles + MOST_BATTLES;
  const isConquered = (): boolean => player.dungeons.some(({ id, conquered }) => id === dungeon && conquered);
  let isShaken = false;
  player.listen(({ type }) => {
    isShaken ||= type === 'battleEnded' || type === 'harmed' || type === 'afflicted' || type === 'looted';
  });

  for (let moves = 0; moves < MOST_MOVES && tally.battles < lastBattle; moves++) {
    if (player.mode === 'battle') {
      playRound(player, memory, isCareful);
    } else if (player.mode === 'event') {
      answerPrompt(player, heard, !isCareful || expedition.isInGoodShape, expedition.seeksKeeper);
      expedition.seeksKeeper = false;
    } else if (player.mode === 'town') {
      if (isCareful) runErrands(player, dungeon);
      if (isConquered() || (!isCareful && tally.wipes > 0)) break;
      expedition.setOut();
    } else if (isShaken) {
      expedition.reassess();
      expedition.isHomeward ||= isConquered();
      isShaken = false;
    } else if (!expedition.advance()) {
      break;
    }
  }
  return isConquered();
}

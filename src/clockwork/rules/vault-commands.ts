import * as v from 'valibot';
import { DEFAULT_TURN_LIMIT, MAX_PAIRS, SIDES } from '../../tanks/index.ts';
import { command, count, demand, placeOf } from '../../tombs/rules/index.ts';
import { type ClockworkState, clockworkOf } from './clockwork-state.ts';
import { copiedBots } from './copies.ts';
import { compileForDuel, playDuel } from './duels.ts';
import { PARTS, prizeOf } from './parts.ts';
import { type Challenge, programFields, type Vault } from './state.ts';
import { vaultHere } from './vaults.ts';
import { tidyProgram } from './workshop-commands.ts';

/** That of a treasure room's chest. */
const RICHNESS = 3;

function shutVaultHere(clockwork: ClockworkState): Vault {
  const vault = vaultHere(clockwork);
  demand(vault, 'There is no vault here.');
  demand(!vault.open, 'This vault is open already.');
  return vault;
}

function challengeInHand({ challenge }: ClockworkState): Challenge {
  demand(challenge, 'No duel has begun.');
  return challenge;
}

/** A duel costs nothing, and may be tried again and again: the same program always meets the same end. */
export const challengeVault = command(['exploring'], programFields, (game, given) => {
  const clockwork = clockworkOf(game);
  const program = tidyProgram(given);
  const vault = shutVaultHere(clockwork);
  const originals = copiedBots(compileForDuel(program));
  demand(
    originals.length === 0,
    `“${program.name}” is too like the ladder bot ${originals.join(' or ')}. A vault opens only to a program with ideas of its own.`,
  );
  return () => {
    // The match that is shown first is one that went the way of the whole duel.
    const { bouts, beaten } = playDuel(vault, program);
    const match = Math.max(
      0,
      bouts.findIndex(({ result }) => result === (beaten ? 'win' : 'loss')),
    );
    clockwork.challenge = { dungeon: game.party.dungeon, tile: game.party.tile, program, match, watched: 0 };
  };
});

/** Keeps the player's place in the matches, for a reload. */
export const watchDuel = command(
  ['exploring'],
  {
    match: v.optional(v.pipe(count, v.maxValue(MAX_PAIRS * SIDES.length - 1))),
    turn: v.pipe(count, v.maxValue(DEFAULT_TURN_LIMIT)),
  },
  (game, { match, turn }) => {
    const challenge = challengeInHand(clockworkOf(game));
    return () => Object.assign(challenge, { match: match ?? challenge.match ?? 0, watched: turn });
  },
);

/** Ends the duel, however much of it was watched. More points than the guard open the vault. */
export const settleDuel = command(['exploring'], {}, (game) => {
  const clockwork = clockworkOf(game);
  const { program } = challengeInHand(clockwork);
  const vault = shutVaultHere(clockwork);
  return () => {
    clockwork.challenge = null;
    const { beaten, points, rungPoints } = playDuel(vault, program);
    if (beaten) openVault(clockwork, vault);
    else
      clockwork.tell(
        `The ${vault.guard} ${rungPoints > points ? 'wins' : 'holds out'}, and the vault stays shut.`,
      );
  };
});

function openVault(clockwork: ClockworkState, vault: Vault): void {
  const { game, parts } = clockwork;
  vault.open = true;
  const part = prizeOf(parts, placeOf(vault.tile).depth);
  if (part) parts.push(part);
  const kept = clockwork.scout ? '' : ' It will be fitted when you buy one.';
  const taken =
    part && `From a velvet tray you take ${PARTS[part].title} for the scout.${kept} ${PARTS[part].effect}`;
  clockwork.tell(`The ${vault.guard} is beaten, and you win ${part ? PARTS[part].title : 'a chest'}.`);
  const prize = taken ? `${taken} Behind the tray stands a chest.` : 'Inside stands a chest.';
  game.scene = {
    mode: 'event',
    prompt: {
      kind: 'message',
      title: 'The vault opens',
      text: `The ${vault.guard} winds down, and the great wheel turns. ${prize}`,
      chest: { key: `sentry vault ${vault.tile}`, richness: RICHNESS, verdict: 'unexamined' },
    },
  };
}

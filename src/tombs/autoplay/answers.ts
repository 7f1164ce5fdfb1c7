import type { PlayerView } from './player-view.ts';

const oddsIn = (hint: string | undefined): number => Number(/(\d+)%/.exec(hint ?? '')?.[1] ?? 100);

/** Answers whatever is being asked. `isBold` is whether the party is in a state to take a risk. */
export function answerPrompt(
  player: PlayerView,
  heard: Set<string>,
  isBold: boolean,
  seeksKeeper: boolean,
): void {
  const { kind, title, options = [] } = player.asking ?? {};
  const first = (wanted: (label: string, odds: number) => boolean): number =>
    options.findIndex(({ label, hint, refusal }) => !refusal && wanted(label, oddsIn(hint)));
  const last = options.findLastIndex(({ refusal }) => !refusal);
  let choice = 0;
  if (kind === 'challenge') choice = seeksKeeper ? 0 : last;
  if (kind === 'chest')
    choice = first(
      (label, odds) =>
        /^(Inspect|Open)/.test(label) || (label.startsWith('Disarm') && (isBold || odds >= 85)),
    );
  if (kind === 'story') choice = isBold && !heard.has(title ?? '') ? first((_, odds) => odds >= 50) : last;
  if (kind === 'story' && isBold) heard.add(title ?? '');
  player.send({ type: 'answer', choice: choice < 0 ? last : choice });
}

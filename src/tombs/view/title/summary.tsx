import type { JSX } from 'preact';
import { dateText } from '../../../ui/index.ts';
import { describeTile } from '../../rules/view.ts';
import type { OpenedSave } from '../saves/save-files.ts';

export function Summary({
  campaign: { game },
  savedAt,
}: Pick<OpenedSave, 'campaign' | 'savedAt'>): JSX.Element {
  const { party, progress } = game;
  const where = party.dungeon === 0 ? 'In town' : `On ${describeTile(game, party.dungeon, party.tile)}`;
  const mode = progress.hardcore && (progress.restored ? 'hardcore, restored' : 'hardcore');
  return <p class="muted">{[where, mode, dateText(savedAt)].filter(Boolean).join(' · ')}</p>;
}

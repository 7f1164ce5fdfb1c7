// What the town square suggests visiting. Unlike an errand, each takes a decision.
import { type Game, isStuck, MAX_QUESTS, PARTY_SIZE, patientsOf, revivalFee } from '../../../rules/view.ts';
import { counted, goldText, namesOf, questTitle } from '../../wording.ts';
import { upgradesFor } from '../market/stock.ts';
import type { BuildingName } from '../shopkeepers.tsx';

export interface NewsItem {
  readonly at: BuildingName;
  readonly title: string;
  readonly detail: string;
  /** It is best seen to before the errands. */
  readonly comesFirst?: true;
}

export function newsOf(game: Game): NewsItem[] {
  const { members, town } = game;
  const fallen = patientsOf(game).filter(({ life }) => life !== 'alive');
  const fees = fallen.reduce((sum, hero) => sum + revivalFee(hero), 0);
  const cursed = members.filter(({ items }) => items.some((belonging) => isStuck(game, belonging)));
  const shoppers = members.filter((hero) => upgradesFor(game, hero).length > 0);
  const notices = town.quests.filter(({ taken }) => !taken);
  const news: (NewsItem | false)[] = [
    fallen.length > 0 && {
      at: 'Temple',
      title: `${namesOf(fallen)} can be raised`,
      detail: `It costs ${goldText(fees)}. ${
        fees > game.party.gold
          ? `The purse is ${goldText(fees - game.party.gold)} short.`
          : 'Go there first: only the living share rewards and gain levels.'
      }`,
      comesFirst: true,
    },
    members.length + fallen.length < PARTY_SIZE && {
      at: 'Tavern',
      title: `The party has ${counted(PARTY_SIZE - members.length, 'empty place')}`,
      detail: 'Recruits cost nothing.',
    },
    cursed.length > 0 && {
      at: 'Market',
      title: `A curse holds ${namesOf(cursed)}`,
      detail: 'The market lifts it, for a fee.',
    },
    shoppers.length > 0 && {
      at: 'Market',
      title: 'Better gear is within your means',
      detail: `For ${namesOf(shoppers)}.`,
    },
    notices.length > 0 &&
      town.quests.length - notices.length < MAX_QUESTS && {
        at: 'Tavern',
        title: `${counted(notices.length, 'quest')} on the board`,
        detail: `${notices.map((quest) => questTitle(game, quest)).join('. ')}.`,
      },
  ];
  return news.filter((item) => item !== false);
}

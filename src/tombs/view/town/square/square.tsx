import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../../../../ui/index.ts';
import {
  appraisersOf,
  type Game,
  holdingsOf,
  priceOfRoom,
  questsDone,
  surplusOf,
} from '../../../rules/view.ts';
import { CommandButton } from '../../widgets/command-button.tsx';
import { Entry } from '../../widgets/lists.tsx';
import { counted, goldText, listed, namesOf, questTitle } from '../../wording.ts';
import { type BuildingProps, BuildingTabs } from '../building-tabs.tsx';
import { SetOut } from '../edge/set-out.tsx';
import { SellSparesDialog } from '../market/sell-spares-dialog.tsx';
import { type BuildingName, ShopkeeperPortrait } from '../shopkeepers.tsx';
import { ErrandButton, runAndReport } from './errand-button.tsx';
import { ailing, dueLevels, ERRANDS, type Errand, isDue, priceOf, wounded } from './errands.ts';
import { type NewsItem, newsOf } from './news.ts';

interface Wording {
  readonly at: BuildingName;
  readonly title: (game: Game) => string;
  readonly detail: (game: Game) => string;
}

/** More names than this would not fit a title on a phone. */
const MOST_NAMED = 2;

const WORDING: Readonly<Record<Errand, Wording>> = {
  cure: {
    at: 'Temple',
    title: (game) => `Cure ${namesOf(ailing(game))}`,
    detail: () => 'By spell if anyone can, and otherwise at the Temple.',
  },
  claim: {
    at: 'Tavern',
    title: (game) => `Claim ${counted(questsDone(game).length, 'reward')}`,
    detail: (game) =>
      `${listed(questsDone(game).map((quest) => `${questTitle(game, quest)} (${goldText(quest.gold)})`))}.`,
  },
  identify: {
    at: 'Market',
    title: (game) =>
      `Identify ${counted(holdingsOf(game).filter(({ belonging }) => !belonging.known).length, 'item')}`,
    detail: (game) => `Free where a ${appraisersOf(game)} can do it, and otherwise at the market.`,
  },
  equip: {
    at: 'Training grounds',
    title: () => 'Hand out better gear',
    detail: () => 'Something in the packs beats what is worn.',
  },
  rest: {
    at: 'Inn',
    title(game): string {
      const due = dueLevels(game);
      if (due.length === 0) return 'Rest, and recover';
      return `Level up ${due.length > MOST_NAMED ? `${due.length} heroes` : namesOf(due)}`;
    },
    detail: () => 'Free nights in the stables and healing spells, until spells can do no more.',
  },
};

/** The errands and news after a trip, on one page. */
export function Square(given: BuildingProps): JSX.Element {
  const { session, visit } = given;
  // One press can do many things, so they are listed in place of the usual line of report.
  const reports = useSignal<readonly string[]>([]);
  const say = (text: string): unknown => (reports.value = [...reports.value, text]);
  const props = { ...given, say };
  const { game } = session;
  const selling = useSignal(false);
  const due = ERRANDS.filter((errand) => isDue(session, errand));
  const price = due.reduce((sum, errand) => sum + priceOf(session, errand), 0);
  const surplus = surplusOf(game).length;
  const needsBeds = !due.includes('rest') && wounded(game).length > 0;
  const news = newsOf(game);

  function runAll(): void {
    for (const errand of ERRANDS) runAndReport(props, errand);
    selling.value = surplusOf(game).length > 0;
  }

  const newsEntry = ({ at, title, detail, comesFirst }: NewsItem): JSX.Element => (
    <Entry
      key={title}
      icon={<ShopkeeperPortrait game={game} at={at} />}
      title={title}
      actions={<Button label={`To the ${at}`} onClick={() => visit(at)} />}
    >
      <p class={comesFirst ? 'worse' : 'muted'}>{detail}</p>
    </Entry>
  );

  const above = (
    <div class="lead">
      <p class="muted">
        {due.length === 0
          ? 'No errand is waiting.'
          : `All of them ${price > 0 ? `cost ${goldText(price)} at most` : 'are free'}. Nothing is sold unasked.`}
      </p>
      <Button
        label="Run all errands"
        kind="primary"
        disabledBecause={due.length === 0 ? 'None is left.' : undefined}
        onClick={runAll}
      />
      <SetOut session={session} kind={due.length > 0 ? 'plain' : 'primary'} />
    </div>
  );
  const content = (
    <>
      <ul class="entries errands">
        {news.filter(({ comesFirst }) => comesFirst).map(newsEntry)}
        {due.map((errand) => (
          <Entry
            key={errand}
            icon={<ShopkeeperPortrait game={game} at={WORDING[errand].at} />}
            title={WORDING[errand].title(game)}
            actions={<ErrandButton {...props} errand={errand} />}
          >
            <p class="muted">{WORDING[errand].detail(game)}</p>
          </Entry>
        ))}
        {surplus > 0 && (
          <Entry
            icon={<ShopkeeperPortrait game={game} at="Market" />}
            title={`Sell ${counted(surplus, 'spare item')}`}
            actions={<Button label="Sell spares" onClick={() => (selling.value = true)} />}
          >
            <p class="muted">Nobody would use {surplus === 1 ? 'it' : 'them'}. You see the list first.</p>
          </Entry>
        )}
        {needsBeds && (
          <Entry
            icon={<ShopkeeperPortrait game={game} at="Inn" />}
            title={`Find beds for ${namesOf(wounded(game))}`}
            actions={
              <>
                <span class="price">{goldText(priceOfRoom(game, 'suite'))}</span>
                <CommandButton
                  session={session}
                  label="Rest in the suite"
                  command={{ type: 'rest', room: 'suite' }}
                  onDone={() => say('The party wakes whole.')}
                />
              </>
            }
          >
            <p class="muted">No spell of the party's will mend them.</p>
          </Entry>
        )}
      </ul>
      <ul class="errand-reports" aria-label="What was done" aria-live="polite">
        {reports.value.map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
      {news.some(({ comesFirst }) => !comesFirst) && <h3 class="heading">For you to decide</h3>}
      <ul class="entries errands">{news.filter(({ comesFirst }) => !comesFirst).map(newsEntry)}</ul>
      {selling.value && !props.isBusy && (
        <SellSparesDialog {...props} onClose={() => (selling.value = false)} />
      )}
    </>
  );
  return <BuildingTabs tabs={[{ id: 'square-errands', label: 'Errands', above, content }]} />;
}

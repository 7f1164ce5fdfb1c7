import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, useShortcuts } from '../../../ui/index.ts';
import { counted } from '../../academy/index.ts';
import { type ChallengeMatch, LADDER, type LadderResult, type Rung } from '../../ladder/index.ts';
import { PracticeButton } from '../practice/practice-button.tsx';
import { Replay } from '../replay/index.ts';
import type { Academy } from './academy.ts';
import { LADDER_ID, linkTo, named } from './address.ts';
import { BoutList, ChallengeTerms } from './bout-list.tsx';
import { LadderAttempt } from './ladder-attempt.ts';
import { EarlierReplay, HAS_ERRORS, LessonEditorPanel } from './lesson-editor-panel.tsx';
import { LibraryTools } from './library-tools.tsx';
import { PageHead, useReveal } from './page-head.tsx';
import { Listing } from './prose.tsx';
import { RungList } from './rung-list.tsx';

export function LadderPage({ academy, rungId }: { academy: Academy; rungId?: string }): JSX.Element {
  const attempt = useMemo(() => new LadderAttempt(academy), [academy]);
  // Chosen once, so that a win does not move the page on before its matches have been seen.
  const rung = useMemo(() => named(LADDER, rungId) ?? attempt.upNext, [rungId]);
  useShortcuts(
    useMemo(
      () => [{ keys: 'Ctrl+Enter', does: 'Challenge this bot', run: () => attempt.challenge(rung) }],
      [rung],
    ),
  );

  const { lessonEditor, watched } = attempt;
  const latest = attempt.result.value?.rung === rung ? attempt.result.value : undefined;
  const result = lessonEditor.ifCurrent(latest);
  const played = result?.challenge;
  // A match that is being watched stays open through an edit, since it shows what to fix.
  const bout = latest?.challenge?.bouts.find((one) => one === watched.value);
  const bouts = (bout ? latest?.challenge : played)?.bouts;
  const watch = (chosen?: ChallengeMatch): void => {
    watched.value = chosen;
  };
  const replay = useReveal(bout);

  return (
    <main class={bout ? 'study study-watching' : 'study study-planning'} data-kind="ladder">
      <PageHead
        title={`The ladder: ${rung.name}`}
        place={`Rung ${LADDER.indexOf(rung) + 1} of ${LADDER.length}`}
      />
      <section class="study-brief panel" aria-label="Opponent">
        <div class="lesson-text">
          {rungId !== undefined && !named(LADDER, rungId) && (
            <p class="verdict verdict-bad" role="alert">
              There is no rung called “{rungId.slice(0, 60)}”. This is {rung.name}, and the others are listed
              below.
            </p>
          )}
          <div class="lesson-task">
            <h2>Beat {rung.name}</h2>
            <p>{rung.summary}</p>
          </div>
          <details key={rung.name} class="lesson-solution">
            <summary>Show a hint</summary>
            <p>{rung.hint}</p>
          </details>
          <details class="lesson-solution">
            <summary>Read its program</summary>
            <Listing source={rung.source} syntax={rung.syntax} set={lessonEditor.language.set} />
          </details>
          <RungList academy={academy} current={rung} />
          <PracticeButton editor={lessonEditor} ruleset={academy.ladderRules} />
        </div>
      </section>
      <LessonEditorPanel
        lessonEditor={lessonEditor}
        tools={<LibraryTools library={academy.library} program={attempt.program} />}
      >
        <div class="lesson-editor-actions" ref={useReveal(latest?.challenge)}>
          <Button
            icon="play"
            label={`Challenge ${rung.name}`}
            kind="primary"
            onClick={() => attempt.challenge(rung)}
          />
        </div>
        <div class="lesson-editor-report" role="status">
          {result && !played && <p class="verdict verdict-bad">{HAS_ERRORS}</p>}
          {bout && !result && <EarlierReplay button="Challenge" />}
          {played && <Score played={played} rung={rung} />}
        </div>
      </LessonEditorPanel>
      {bouts ? (
        <BoutList bouts={bouts} chosen={bout} isEarlier={!result} onChoose={watch} />
      ) : (
        <ChallengeTerms opponent={rung.name} />
      )}
      {bout && (
        <div class="study-replay" ref={replay}>
          <Replay
            duel={bout.duel}
            side={bout.side}
            ruleset={academy.ladderRules}
            actions={
              <Button icon="close" label="Close this match" iconOnly kind="quiet" onClick={() => watch()} />
            }
          />
        </div>
      )}
    </main>
  );
}

function Score({ played, rung }: { played: LadderResult; rung: Rung }): JSX.Element {
  const { beaten, points, rungPoints } = played;
  const next = LADDER.at(LADDER.indexOf(rung) + 1);
  return (
    <div class={beaten ? 'verdict verdict-good' : 'verdict verdict-bad'}>
      <p>
        <b>{beaten ? `You beat ${rung.name}!` : 'Not yet.'}</b> You earned {counted(points, 'point')}, and it
        earned {rungPoints}.{points === rungPoints && ' A tie is not enough.'}
        {beaten && !next && ' That is the top of the ladder.'}
      </p>
      {beaten && next && (
        <a class="button button-primary" href={linkTo(LADDER_ID, next.name)}>
          Next rung
        </a>
      )}
    </div>
  );
}

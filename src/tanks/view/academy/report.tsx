import type { JSX } from 'preact';
import { counted, fastLimitOf, type Judgement, type Lesson, MAX_STARS } from '../../academy/index.ts';
import { LADDER_ID, linkTo } from './address.ts';
import type { Attempt } from './attempt.ts';
import { EarlierReplay, HAS_ERRORS } from './lesson-editor-panel.tsx';
import { Star } from './stars.tsx';

/** What came of the latest Run or Check, and what each star takes. */
export function Report({ attempt }: { attempt: Attempt }): JSX.Element {
  const { by, judgement } = attempt.outcome.value ?? {};
  return (
    <div class="lesson-editor-report">
      <div role="status">
        <Verdict attempt={attempt} />
      </div>
      <Targets lesson={attempt.lesson} pass={by === 'check' && judgement?.passed ? judgement : undefined} />
    </div>
  );
}

function Verdict({ attempt }: { attempt: Attempt }): JSX.Element | null {
  const { academy, lesson, layout, outcome, showing } = attempt;
  if (!outcome.value) return showing.value ? <EarlierReplay button="Run or Check" /> : null;
  const { by, judgement } = outcome.value;
  if (!judgement) return <p class="verdict verdict-bad">{HAS_ERRORS}</p>;

  const trial = judgement.trials[layout.value];
  const name = `Layout ${layout.value + 1}`;
  if (!trial.passed) {
    return (
      <p class="verdict verdict-bad">
        {name}: {trial.fault}
      </p>
    );
  }
  if (by === 'run' || !judgement.passed) {
    return (
      <p class={by === 'run' ? 'verdict' : 'verdict verdict-bad'}>
        {by === 'run' ? `${name} works. Press Check to try them all.` : judgement.message}
      </p>
    );
  }

  const next = academy.lessons.at(academy.numberOf(lesson));
  return (
    <div class="verdict verdict-good">
      <p>
        <b>
          {judgement.stars === MAX_STARS
            ? 'All three stars!'
            : `Solved, with ${counted(judgement.stars, 'star')}.`}
        </b>
      </p>
      <a class="button button-primary" href={linkTo(next?.name ?? LADDER_ID)}>
        {next ? 'Next lesson' : 'On to the ladder'}
      </a>
    </div>
  );
}

function Targets({ lesson, pass }: { lesson: Lesson; pass?: Judgement }): JSX.Element {
  const inTurns =
    fastLimitOf(lesson) === 0 ? 'no turns at all' : `at most ${counted(fastLimitOf(lesson), 'turn')} in all`;
  const targets = [
    { name: 'Solved', takes: 'every layout passes', earned: pass?.passed },
    {
      name: 'Short',
      takes: `at most ${counted(lesson.par.size, 'instruction')}`,
      earned: pass?.short,
      yours: pass?.size,
    },
    { name: 'Fast', takes: inTurns, earned: pass?.fast, yours: pass?.turns },
  ];
  return (
    <ul class="targets" aria-label="Stars">
      {targets.map(({ name, takes, earned = false, yours }) => (
        <li key={name}>
          <Star earned={earned} />
          <b>{name}</b>
          <span>{takes}</span>
          {yours !== undefined && <span class={earned ? 'is-good' : 'is-bad'}>you: {yours}</span>}
        </li>
      ))}
    </ul>
  );
}

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { rollBelow } from '../../../engine/index.ts';
import { playSound, reducedMotion } from '../../../ui/index.ts';
import { TANK_COLOURS } from '../scene/palette.ts';
import { FittedName } from './fitted-name.tsx';
import type { Show } from './state/show.ts';
import { Trophy } from './trophy.tsx';

const PLACES = ['1st', '2nd', '3rd'];
const CONFETTI = 70;
/** A rising chord, in hertz. It starts as the champion's step comes up. */
const FANFARE = [392, 523, 659, 784, 1047];
const FANFARE_AFTER_MS = 1200;
const NOTE_MS = 130;

export function PodiumStage({ show }: { show: Show }): JSX.Element {
  const { podium, finalists } = show.knockout;
  useEffect(() => {
    const timers = FANFARE.map((pitch, at) =>
      setTimeout(() => playSound([0.6, 0, pitch, 0.01, 0.15, 0.5, 1]), FANFARE_AFTER_MS + at * NOTE_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  return (
    <>
      {!reducedMotion.value && <Confetti />}
      <h1>The podium</h1>
      <ol class="podium">
        {podium.map((seed, place) => (
          <li key={seed} data-place={place + 1}>
            {place === 0 && <Trophy />}
            <FittedName name={show.isRevealed(place) ? finalists[seed].name : show.nameOf(seed)} />
            <p>
              <b>{PLACES[place]}</b>
              {show.isRevealed(place) && show.nameOf(seed)}
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}

function Confetti(): JSX.Element {
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => {
        const roll = (which: number, bound: number): number => rollBelow(piece * 3 + which + 1, bound);
        const style = {
          left: `${roll(0, 100)}%`,
          background: TANK_COLOURS[piece % TANK_COLOURS.length].main,
          animationDelay: `${FANFARE_AFTER_MS + roll(1, 1600)}ms`,
          '--drift': `${roll(2, 30) - 15}vw`,
        };
        return <i key={piece} style={style} />;
      })}
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import tanksPicture from '../../assets/pictures/tanks.svg';
import tombsPicture from '../../assets/pictures/tombs.svg';
import { DRAFT, TANK_MATCH, TOMBS_SAVE } from '../storage/index.ts';
import { storage } from '../ui/index.ts';
import { CREDITS_LINK } from './credits.tsx';
import { OfflineLine } from './offline/index.ts';
import { Wordmark } from './wordmark.tsx';

export function HomeScreen(): JSX.Element {
  const saved = useSignal({ tanks: false, tombs: false });
  useEffect(() => {
    void Promise.all(
      [TANK_MATCH, DRAFT, TOMBS_SAVE].map(async (format) => (await storage.idsOf(format)) ?? []),
    ).then(([matches, drafts, saves]) => {
      const tanks = matches.length > 0 || drafts.some((id) => id === 'blue' || id === 'red');
      saved.value = { tanks, tombs: saves.length > 0 };
    });
  }, [saved]);

  return (
    <main class="page home">
      <h1>
        <Wordmark />
      </h1>
      <p class="home-lead">Two games, one engine. No account: your work stays in this browser.</p>
      <div class="home-games">
        <article class="game-card">
          <img
            src={tanksPicture}
            alt="A blue tank fires at a red one across a blueprint grid."
            width={640}
            height={340}
          />
          <div>
            <h2>Assembly Tanks</h2>
            <p>
              Write a program in assembly, load it into a tank, and watch it fight. New to programming? The
              Academy starts from nothing.
            </p>
            <div class="game-ways">
              <a class="button button-primary" href="#/tanks">
                {saved.value.tanks ? 'Continue' : 'Play'} <span class="visually-hidden">Assembly Tanks</span>
              </a>
              <a class="button game-way" href="#/academy">
                <span class="visually-hidden">Learn in the</span> Academy
              </a>
              <a class="button game-way" href="#/playground">
                Playground
              </a>
              <a class="button game-way" href="#/melee">
                Melee
              </a>
              <a class="button game-way" href="#/tournament">
                Tournament
              </a>
            </div>
          </div>
        </article>
        <article class="game-card mood-tombs">
          <img
            src={tombsPicture}
            alt="A stone corridor, lit by torches, leads down into darkness."
            width={640}
            height={340}
          />
          <div>
            <h2>The Tombs</h2>
            <p>
              Lead six adventurers down through dungeons that outlive them, where spells run out and death
              matters.
            </p>
            <a class="button button-primary" href="#/tombs">
              {saved.value.tombs ? 'Continue' : 'Play'} <span class="visually-hidden">The Tombs</span>
            </a>
          </div>
        </article>
      </div>
      <footer class="home-foot">
        <OfflineLine />
        <a class="home-credits" href={CREDITS_LINK}>
          Credits
        </a>
      </footer>
    </main>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

export const CREDITS_LINK = '#/settings?credits';

export function Credits(): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (location.hash === CREDITS_LINK) section.current?.scrollIntoView();
  }, []);
  return (
    <section class="panel credits" aria-label="Credits" ref={section}>
      <h2>Credits</h2>
      <p>
        The figures of the Tombs are adapted from icons by the artists of{' '}
        <a href="https://game-icons.net">game-icons.net</a>, under{' '}
        <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>: recoloured, shaded and combined.
        The other pictures and the code are our own, under the MIT licence.
      </p>
      <p>
        The fonts are Chakra Petch, Cinzel, Inter and JetBrains Mono, each by its project's authors, under the
        SIL Open Font License 1.1. Built with bitECS, Excalibur, CodeMirror, Preact, ZzFX and other open
        libraries: see their <a href="licences.txt">licences</a>.
      </p>
    </section>
  );
}

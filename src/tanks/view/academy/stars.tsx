import type { JSX } from 'preact';
import { MAX_STARS } from '../../academy/index.ts';

export function Star({ earned }: { earned: boolean }): JSX.Element {
  return (
    <svg class={earned ? 'star star-earned' : 'star'} viewBox="0 0 20 20" aria-hidden="true">
      <path d="M10 1.8l2.5 5.3 5.8.8-4.2 4 1 5.8-5.1-2.8-5.1 2.8 1-5.8-4.2-4 5.8-.8z" />
    </svg>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of ${MAX_STARS} stars`}>
      {Array.from({ length: MAX_STARS }, (_, i) => (
        <Star key={i} earned={i < count} />
      ))}
    </span>
  );
}

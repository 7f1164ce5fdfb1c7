import type { JSX } from 'preact';

export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark">
      <span class="wordmark-treads">Treads</span> &amp; <span class="wordmark-tombs">Tombs</span>
    </span>
  );
}

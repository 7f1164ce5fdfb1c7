import type { JSX } from 'preact';

export function Trophy(): JSX.Element {
  return (
    <svg class="trophy" viewBox="0 0 64 64" aria-hidden="true">
      <path
        d="M17 12H6c0 12 5 18 14 19M47 12h11c0 12-5 18-14 19"
        fill="none"
        stroke="#d9a02e"
        stroke-width="4"
      />
      <path d="M15 5h34v15c0 11-6 17-13 19v8h7v5H21v-5h7v-8c-7-2-13-8-13-19z" fill="#ffd35c" />
      <path d="M32 5h17v15c0 11-6 17-13 19v8h7v5H32z" fill="#f0b73c" />
      <path d="m32 12 2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.7z" fill="#fff6d8" />
      <path d="M16 52h32v8H16z" fill="#54698e" />
    </svg>
  );
}

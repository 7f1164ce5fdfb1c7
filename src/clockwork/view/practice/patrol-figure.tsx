import type { JSX } from 'preact';

/** It is drawn about 0, 0, to fit one tile. */
export function PatrolFigure({ isStunned }: { isStunned?: boolean }): JSX.Element {
  return (
    <g class={isStunned ? 'maze-patrol maze-patrol-stunned' : 'maze-patrol'}>
      <path d="M-.27-.34l.13 .13q.14-.07 .28 0l.13-.13l.02 .3q0 .22-.13 .28v.08h-.32v-.08q-.13-.06-.13-.28z" />
      <path
        class="maze-eyes"
        d={
          isStunned
            ? 'M-.17-.06l.11 .11m0-.11l-.11 .11M.06-.06l.11 .11m0-.11l-.11 .11'
            : 'M-.17-.05l.1 .07M.17-.05l-.1 .07'
        }
      />
    </g>
  );
}

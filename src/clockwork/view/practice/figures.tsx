// What moves in a maze. Each is drawn about 0, 0, to fit one tile.
import type { JSX } from 'preact';

/** A brass beetle with a key in its back, facing east. */
export function ScoutFigure(): JSX.Element {
  return (
    <g class="maze-scout">
      <path class="maze-legs" d="M-.26-.31L-.02 0L-.26 .31M-.02-.35V.35M.2-.31L-.02 0L.2 .31" />
      <path class="maze-beak" d="M.14-.16L.43 0L.14 .16z" />
      <ellipse cx={-0.04} rx={0.28} ry={0.22} />
      <path class="maze-key" d="M-.06 0c-.15-.2 .15-.2 0 0c-.15 .2 .15 .2 0 0" />
    </g>
  );
}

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

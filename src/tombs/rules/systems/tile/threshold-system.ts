import { doorAt, edgeOf } from '../../dungeon/passages.ts';
import { ANTI_MAGIC, DARK, directionTo, inZone, placeOf } from '../../maps/maps.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Opens a shortcut that the party has come through, and tells of a zone that it has walked into. */
export const thresholdSystem = forEach('ThresholdSystem', 'enter', [Step, Entered], (game, step) => {
  const { level, dungeon } = game;
  const [from, to] = [placeOf(step.from), placeOf(step.to)];
  const direction = directionTo(from, to) ?? 0;
  if (doorAt(level, from, direction)?.shortcut && !dungeon.doors.includes(edgeOf(from, direction))) {
    dungeon.doors.push(edgeOf(from, direction));
    game.emit({ type: 'found', what: 'shortcut' });
  }
  const hasEntered = (zone: number): boolean => inZone(level, to, zone) && !inZone(level, from, zone);
  if (hasEntered(DARK)) game.emit({ type: 'found', what: 'darkness' });
  if (hasEntered(ANTI_MAGIC)) game.emit({ type: 'found', what: 'antiMagic' });
});

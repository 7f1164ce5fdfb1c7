import { chartSurroundings } from '../../dungeon/automap.ts';
import { Entered, Step } from '../../state/temporary.ts';
import { forEach } from '../define.ts';

/** Puts what the party can see on its map. */
export const automapSystem = forEach('AutomapSystem', 'enter', [Step, Entered], chartSurroundings);

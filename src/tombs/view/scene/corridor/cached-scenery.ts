import type { Point, Prop, SeenFace, Surroundings } from '../../../rules/view.ts';
import { isInside, SIZE } from '../../../rules/view.ts';
import type { AddedProp } from '../../extending/extension.ts';

/** The rules' surroundings, and what extensions have put on that level. */
export interface Scenery extends Surroundings {
  readonly addedProps?: readonly AddedProp[];
  readonly isCamped?: boolean;
}

/** The same surroundings, asking the rules each question once. A frame asks thousands of times. */
export function cachedScenery(source: Scenery): Scenery {
  const faces = new Array<SeenFace | undefined>(SIZE * SIZE * 4);
  const props = new Map<number, Prop | undefined>();
  const darks = new Array<boolean | undefined>(SIZE * SIZE);
  const indexOf = ({ x, y }: Point): number => y * SIZE + x;
  return {
    ...source,
    party: { ...source.party },
    patrols: source.patrols.map((patrol) => ({ ...patrol })),
    face(point, direction): SeenFace {
      if (!isInside(point)) return 'wall';
      const at = indexOf(point) * 4 + direction;
      faces[at] ??= source.face({ ...point }, direction);
      return faces[at];
    },
    prop(point): Prop | undefined {
      if (!isInside(point)) return undefined;
      const at = indexOf(point);
      if (!props.has(at)) props.set(at, source.prop({ ...point }));
      return props.get(at);
    },
    isDark(point): boolean {
      if (!isInside(point)) return false;
      const at = indexOf(point);
      darks[at] ??= source.isDark({ ...point });
      return darks[at];
    },
  };
}

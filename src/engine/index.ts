export { type ModRecord, titleIn } from './absent-mods.ts';
export { type Component, defineComponent, type Entity, int, ints } from './component.ts';
export {
  constant,
  copied,
  type Data,
  type DeepReadonly,
  defineResource,
  frozen,
  json,
  type Resource,
  type Slot,
} from './data.ts';
export { Dice } from './dice.ts';
export { MAX_ENTITIES } from './entities.ts';
export type { EventSink } from './events.ts';
export { type EntityList, entityListOf, type Handle } from './handles.ts';
export { copierFor } from './modding/copies.ts';
export { idOf, type ModData, modDataOf, type Owner, randomOf, wholeNumber } from './modding/data.ts';
export { eventReaderOf } from './modding/event-reader.ts';
export { dispatchOrFail, dispatchWhole, ModError } from './modding/failure.ts';
export {
  type Accessor,
  type Accessors,
  type Kind,
  modComponent,
  modResource,
  readOnly,
} from './modding/kinds.ts';
export { type Parts, type Placing, partsFor, type Sent } from './modding/parts.ts';
export {
  atOnce,
  between,
  checked,
  fields,
  identifier,
  list,
  type Shape,
  text,
  titleOf,
  whole,
} from './modding/shapes.ts';
export type { Thing } from './modding/things.ts';
export {
  API_VERSION,
  type Command,
  type CommandHandler,
  type ContentKind,
  type Plugin,
  type Stage,
  type System,
} from './plugin.ts';
export { PluginError } from './plugin-order.ts';
export type { Query } from './query.ts';
export { nextState, rollBelow, seedFrom } from './random.ts';
export { Ruleset } from './ruleset.ts';
export { bindSchedule, type ListedSystem, listSystems } from './schedule.ts';
export {
  copyOf,
  restoreSnapshot,
  type Snapshot,
  takeSnapshot,
} from './snapshot.ts';
export { AbsentModError, SnapshotError } from './snapshot-check.ts';
export { decodeFile } from './text-encoding.ts';
export { type Mark, marksOf } from './views.ts';
export { type Reply, World } from './world.ts';

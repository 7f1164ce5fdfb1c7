// What needs the games' rules. It is loaded only for an export or an import.
import { type Check, type Export, readExport } from '../../storage/index.ts';
import { checkTanksValue } from '../../tanks/view/state/index.ts';
import { checkTombsValue, markedRestored } from '../../tombs/view/saves/index.ts';

export interface Import extends Export {
  readonly hasHardcore: boolean;
}

export const checkInGames: Check = (key, contents) => {
  checkTanksValue(key, contents);
  checkTombsValue(key, contents);
};

/** What a file would put in storage. Throws an `UnreadableExport`. */
export function readImport(bytes: Uint8Array): Import {
  const { exportedAt, contents } = readExport(bytes, checkInGames);
  return { exportedAt, ...markedRestored(contents) };
}

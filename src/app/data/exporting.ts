import {
  MAX_EXPORT_BYTES,
  MAX_EXPORT_VALUES,
  NO_CHECK,
  withoutClass,
  writeExport,
} from '../../storage/index.ts';
import { download, storage, tell, warn } from '../../ui/index.ts';

/** An export gets shared, so the students' files go in it only if they are asked for. */
export async function exportEverything(withClass = false): Promise<void> {
  const [{ contents: all, isWhole }, check] = await Promise.all([
    storage.everything(),
    // With the network gone too, a file that is less well checked is better than none.
    import('./checks.ts').then(({ checkInGames }) => checkInGames).catch(() => NO_CHECK),
  ]);
  const contents = withClass ? all : withoutClass(all);
  const leftOut = contents.size < all.size ? ' The class on the tournament screen is not in it.' : '';
  const now = new Date();
  const name = `treads-and-tombs-${now.toISOString().slice(0, 10)}.json`;
  const text = writeExport({ exportedAt: now.getTime(), contents }, check);
  download(name, text);
  if (contents.size > MAX_EXPORT_VALUES || new Blob([text]).size > MAX_EXPORT_BYTES)
    warn(`${name} is too large to be imported. Remove what you do not need, and export again.`);
  else if (isWhole) tell(`Exported everything as ${name}.${leftOut}`);
  else
    tell(
      `Exported the work of this visit as ${name}. Storage could not be read, so nothing older is in it.${leftOut}`,
    );
}

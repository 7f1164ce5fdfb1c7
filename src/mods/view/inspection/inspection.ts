import { type Remote, wrap } from 'comlink';
import { settings, startWorker } from '../../../ui/index.ts';
import type { GameId, ModFile } from '../../index.ts';
import type { Inspector, Loaded, Measured } from './worker.ts';

const LOAD_SECONDS = 5;
const PLAY_SECONDS = 20;

/** Mod code that did not return. The worker that ran it cannot be used again. */
export class Stuck extends Error {}

/** One worker, and the mods that have been loaded in it. Close it when done. */
export class Inspection {
  private readonly worker = startWorker('mods-worker.js');
  private readonly inspector: Remote<Inspector> = wrap(this.worker);
  /** The worker's start-up time does not count towards a mod's time limit. */
  private readonly awake = new Promise((resolve, reject) => {
    this.worker.addEventListener('error', () =>
      reject(new Error("Mods could not be checked. Check that the game's server is still running.")),
    );
    void this.inspector.wake(!settings.peek().clockworkOff).then(resolve);
  });

  load(file: ModFile): Promise<Loaded> {
    return this.within<Loaded>(LOAD_SECONDS, `The mod "${file.name}" was still loading`, () =>
      this.inspector.load(file),
    );
  }

  arrange(): Promise<ReturnType<Inspector['arrange']>> {
    return this.within(PLAY_SECONDS, 'The mods were still being put in order', () =>
      this.inspector.arrange(),
    );
  }

  measure(game: GameId): Promise<Measured> {
    return this.within(PLAY_SECONDS, 'The sample was still being played', () => this.inspector.measure(game));
  }

  close(): void {
    this.worker.stop();
  }

  private async within<T>(seconds: number, what: string, work: () => Promise<T>): Promise<T> {
    await this.awake;
    return new Promise((resolve, reject) => {
      const stuck = new Stuck(`${what} after ${seconds} seconds, and was stopped. Look for an endless loop.`);
      const timer = setTimeout(() => reject(stuck), seconds * 1000);
      void work()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }
}

/** Runs a mod's code, to learn what it is. */
export async function identify(file: ModFile): Promise<Loaded> {
  const inspection = new Inspection();
  try {
    return await inspection.load(file);
  } catch (error) {
    return { fault: { mod: file.name, message: (error as Error).message } };
  } finally {
    inspection.close();
  }
}

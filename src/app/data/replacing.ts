import { signal } from '@preact/signals';
import type { Contents } from '../../storage/index.ts';
import { reloadNow, storage, tell } from '../../ui/index.ts';

const NEWS = 'treads-and-tombs/news';

/** Whether it is this page that is replacing everything. */
export const isReplacing = signal(false);

/** Every screen holds old state, so the page starts afresh, and says `news` then. It rejects if nothing changed. */
export async function replaceEverything(plan: (old: Contents) => Contents, news: string): Promise<void> {
  isReplacing.value = true;
  try {
    await storage.replaceAll(plan);
  } catch (error) {
    isReplacing.value = false;
    throw error;
  }
  try {
    sessionStorage.clear();
    sessionStorage.setItem(NEWS, news);
  } catch {
    // The page then starts with no notice.
  }
  reloadNow();
}

export function tellOfReplacement(): void {
  try {
    const news = sessionStorage.getItem(NEWS);
    sessionStorage.removeItem(NEWS);
    if (news) tell(news);
  } catch {
    // Then there is no news.
  }
}

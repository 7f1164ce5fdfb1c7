import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { inChromium } from './browser.ts';
import type { Figure } from './report.ts';

/** What a first visit downloads, as the browser itself lists it. */
export function benchDownload(): Promise<Figure[]> {
  return inChromium(async (browser, address) => {
    const page = await browser.newPage();
    await page.goto(address);
    await page.getByText('Ready to play offline').waitFor();
    const { loaded, stored } = await page.evaluate(async () => ({
      loaded: performance.getEntriesByType('resource').map(({ name }) => name),
      stored: (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url),
    }));
    const scripts = loaded.filter((url) => url.endsWith('.js'));
    return [
      weigh("The home screen's script", scripts, 60),
      weigh('The offline copy', [...stored, `${address}sw.js`], 2048),
    ];
  });
}

function weigh(name: string, urls: readonly string[], mostKiB: number): Figure {
  const sizes = urls.map((url) => gzipSync(readFileSync(`dist/web${new URL(url).pathname}`)).length);
  const kiB = sizes.reduce((sum, size) => sum + size) / 1024;
  return {
    name: `${name}, gzipped`,
    value: `${kiB.toFixed(1)} KiB in ${urls.length} files`,
    target: { text: `under ${mostKiB} KiB`, met: kiB < mostKiB },
  };
}

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { PlaygroundPage } from '../../scripts/browser.js';

const FILE = createRequire(import.meta.url).resolve(
  '@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2',
);

/**
 * Makes text wrap alike on every machine, until the page is reloaded. At half its size the pixel font is about as wide
 * as ordinary text. It goes by the first names in the page's font lists.
 */
export async function withOwnFont(playground: PlaygroundPage): Promise<PlaygroundPage> {
  await playground.page.evaluate(
    async (bytes) => {
      for (const family of ['gg sans', 'Consolas']) {
        document.fonts.add(await new FontFace(family, new Uint8Array(bytes), { sizeAdjust: '50%' }).load());
      }
    },
    [...readFileSync(FILE)],
  );
  return playground;
}

import { accessTo, contentsOf, snapshot } from './bulk.js';
import { locate } from './location.js';
import { openStore } from './open.js';

const KEYS_NAMED = 5;

/** Reads the whole database and tries a write, beside a live bot if need be. Rejects with what is wrong. Creates none. */
export async function examine(databaseUrl: string): Promise<void> {
  const location = locate(databaseUrl);
  const access = await accessTo(location);
  if ((await contentsOf(location)) === 'absent') return access.tryCreating();
  await access.checkPages();
  const damaged: string[] = [];
  for await (const page of snapshot(location)) for (const [key, text] of page) if (!isJson(text)) damaged.push(key);
  if (damaged.length > 0) {
    const more = damaged.length > KEYS_NAMED ? ` and ${damaged.length - KEYS_NAMED} more` : '';
    throw new Error(
      `These rows of the table keyv are damaged: ${damaged.slice(0, KEYS_NAMED).join(', ')}${more}. Repair or delete them, or restore a backup.`,
    );
  }
  const store = await openStore(databaseUrl);
  await store.ping().finally(() => store.close());
}

function isJson(text: string | null): boolean {
  try {
    JSON.parse(text ?? '');
    return true;
  } catch {
    return false;
  }
}

import { studyBalance } from '../ai/balance/study.js';
import { loadPack, SHIPPED_PACK } from '../pack/load.js';
import { packWarnings } from '../pack/warnings.js';
import { balanceReport } from './balance-report.js';
import { priceWriter } from './balance-write.js';

const DEFAULT_SEED = 1;
const DEFAULT_BATTLES = 3_000_000;
const BAR_WIDTH = 40;

export interface BalanceOptions {
  packDir?: string | undefined;
  seed?: number | undefined;
  battles?: number | undefined;
  write?: boolean | undefined;
}

/** `tallgrass balance`: prices a pack for ranked play, and shows how fair the prices are. */
export async function runBalance(options: BalanceOptions): Promise<void> {
  const { packDir = SHIPPED_PACK, seed = DEFAULT_SEED, battles = DEFAULT_BATTLES, write } = options;
  const listed = loadPack(packDir);
  for (const warning of packWarnings(listed)) console.warn(warning);
  // Made first, so that a pack that cannot be written is refused before the wait.
  const writePrices = write ? await priceWriter(packDir, listed) : undefined;

  const study = studyBalance(listed, seed, battles, progressBar(process.stderr));
  if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  console.log(balanceReport(listed, study));
  if (writePrices) console.log(`\nWrote the prices to ${await writePrices(study.pack.species)}.`);
  else if (study.listedRates || listed.species[0]?.price === undefined)
    console.log('\nAdd --write to store the prices.');
}

function progressBar(terminal: NodeJS.WriteStream): (share: number) => void {
  if (!terminal.isTTY) return () => {};
  let shown = -1;
  return (share) => {
    const percent = Math.min(100, Math.floor(share * 100));
    if (percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.round((percent / 100) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    terminal.write(`\rBattling ${bar} ${percent}%`);
  };
}

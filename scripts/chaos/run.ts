import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes } from 'discord.js';
import { dailyPuzzle } from '../../src/ai/puzzle.js';
import { think } from '../../src/ai/think.js';
import { seededRandom } from '../../src/engine/random.js';
import { dayOf } from '../../src/model/days.js';
import { loadPack } from '../../src/pack/load.js';
import { PACKAGE_ROOT } from '../../src/pack/package-root.js';
import { type StandIn, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { locate } from '../../src/store/location.js';
import { openStore } from '../../src/store/open.js';
import { type BotProcess, startBot } from '../bot-process.js';
import { audit } from './audit.js';
import { spentMarks } from './audit-keys.js';
import { Crowd } from './crowd.js';
import { freeEveryone, pressOldButtons } from './probes.js';
import { finishedIn } from './round.js';
import { readState, type State } from './state.js';
import { storm } from './storm.js';

/** Each player asks to be erased in about one round in this many. */
const ROUNDS_AN_ERASURE = 40;
/** How long a calm bot may take over anything, so that a slow machine is not taken for a fault. */
const PATIENCE_MS = 30_000;
/** The failures that the injected faults are meant to cause. Any other error in the log is the bot's own. */
const PROVOKED = /^(StoreUnavailableError|HTTPError|DiscordAPIError)/;

export interface ChaosOptions {
  seed: string;
  kills: number;
  players: number;
  /** An empty database. Without one, the run uses a SQLite file of its own. */
  postgresUrl?: string;
  onKill?: (kills: number) => void;
}

export interface ChaosReport {
  counts: Record<string, number>;
  /** Empty if all is well. The run ends with the first round that has any. */
  faults: string[];
  /** A file of the database's rows before and after that round. */
  evidence?: string;
}

export async function runChaos({ seed, kills, players, postgresUrl, onKill }: ChaosOptions): Promise<ChaosReport> {
  const folder = mkdtempSync(join(tmpdir(), 'tallgrass-chaos-'));
  const databaseUrl = postgresUrl ?? `sqlite://${join(folder, 'chaos.sqlite')}`;
  // The allowance of logins covers the run, or the bot would rightly slow its restarts down.
  const standIn = await startStandIn({ deadlineMs: PATIENCE_MS, identifiesLeft: 1000 + 4 * kills });
  let bot: BotProcess | undefined;
  try {
    const env = { DATABASE_URL: databaseUrl, PICTURES: 'off', TURN_SECONDS: '30', CHALLENGE_SECONDS: '20' };
    const launch = { standIn, folder, env, entry: copyOfBot(folder) };
    const puzzle = await think(dailyPuzzle(loadPack(), dayOf(Date.now())));
    const crowd = new Crowd(standIn, seed, players, puzzle?.solution ?? '');
    const random = seededRandom(seed, 'faults');
    const faults: string[] = [];
    let evidence: string | undefined;

    await (await openStore(databaseUrl)).close();
    let state = await readState(databaseUrl);
    if (state.rows.size > 0) throw new Error('That database already holds data. Give the chaos run an empty one.');
    bot = await startBot(launch);
    async function auditRound(): Promise<void> {
      const [before, ledger] = [state, crowd.turnPage()];
      state = await readState(databaseUrl);
      faults.push(...(await audit(before, state, ledger)));
      if (faults.length > 0) evidence = keepEvidence(before, state);
      countGames(crowd, before, state);
      crowd.count('moves checked', ledger.moves.length);
      crowd.count('erasures', [...ledger.erasures.values()].filter(Boolean).length);
    }

    for (let round = 0; round < kills && faults.length === 0; round++) {
      crowd.playing = crowd.players.filter((_, index) => index < 2 || random.below(ROUNDS_AN_ERASURE) > 0);
      faults.push(...(await pressOldButtons(crowd, state)));
      await storm(crowd, bot, round, { random, database: locate(databaseUrl) });
      faults.push(...(await conductFaults(bot, standIn, 'SIGKILL')));
      crowd.count('kills');
      // The bot meets the database first, just as the kill left it.
      bot = await startBot(launch);
      await auditRound();
      onKill?.(round + 1);
    }

    if (faults.length === 0) {
      crowd.playing = crowd.players;
      faults.push(...(await lingeringMarks(databaseUrl, state)));
      faults.push(...(await pressOldButtons(crowd, state)), ...(await freeEveryone(crowd)));
      await bot.stop();
      faults.push(...(await conductFaults(bot, standIn, 0)));
      await auditRound();
    }
    return { counts: crowd.counts, faults, evidence };
  } finally {
    await bot?.stop('SIGKILL');
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** A seed fixes the players and the faults but not their timing, so a failure may not come again. */
function keepEvidence(before: State, after: State): string {
  const file = join(mkdtempSync(join(tmpdir(), 'tallgrass-faults-')), 'rows.json');
  writeFileSync(
    file,
    JSON.stringify({ before: Object.fromEntries(before.rows), after: Object.fromEntries(after.rows) }),
  );
  return file;
}

/** A build in the checkout must not change the bot half-way through a long run. */
function copyOfBot(folder: string): string {
  for (const part of ['package.json', 'data', 'locales', 'dist/src', 'dist/commands'])
    cpSync(join(PACKAGE_ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return join(folder, 'dist/src/cli/main.js');
}

/** What one process did wrong that the database would not show. */
async function conductFaults(bot: BotProcess, standIn: StandIn, expectedEnd: 0 | 'SIGKILL'): Promise<string[]> {
  const end = await bot.exited;
  const faults = end === expectedEnd ? [] : [`The bot ended by itself (${end}): ${bot.errorLines.join(' ')}`];
  for (const line of bot.logLines) {
    if (line.includes(standIn.token)) faults.push("The bot's token was logged");
    const type = /^{"level":"error".*?"type":"(.*?)"/.exec(line)?.[1];
    if (type !== undefined && !PROVOKED.test(type)) faults.push(`Logged: ${line}`);
  }
  const malformed = standIn.refusals
    .splice(0)
    .filter(({ code }) => code === RESTJSONErrorCodes.InvalidFormBodyOrContentType);
  return [...faults, ...malformed.map(({ refusal }) => `Discord refused a request: ${refusal}`)];
}

/** A process that has just started must clear the marks that earlier ones left. */
async function lingeringMarks(databaseUrl: string, atStart: State): Promise<string[]> {
  const inherited = spentMarks(atStart);
  for (const giveUpAt = Date.now() + 3 * PATIENCE_MS; ; await sleep(200)) {
    const left = spentMarks(await readState(databaseUrl)).filter((id) => inherited.includes(id));
    if (left.length === 0 || Date.now() > giveUpAt) return left.map((id) => `Orphan: timed:${id}`);
  }
}

function countGames(crowd: Crowd, before: State, after: State): void {
  for (const game of finishedIn({ before, after })) {
    crowd.count(`finished: ${game.result.ratings ? 'rated ' : ''}${game.kind === 'risk' ? 'Risk' : game.purpose.type}`);
  }
}

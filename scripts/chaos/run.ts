import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GatewayCloseCodes, RESTJSONErrorCodes } from 'discord.js';
import { seededRandom } from '../../src/engine/random.js';
import { dayAfter, dayOf } from '../../src/model/days.js';
import { type StandIn, startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { locate } from '../../src/store/location.js';
import { openStore } from '../../src/store/open.js';
import { type BotProcess, startBot } from '../bot-process.js';
import { audit } from './audit.js';
import { spentMarks } from './audit-keys.js';
import { CHALLENGE_SECONDS } from './audit-outage.js';
import { overdueQueues } from './audit-outbox.js';
import { bundleBotWithClock } from './bundle.js';
import { Clock } from './clock.js';
import { handOutShinies } from './collection.js';
import { countCovered } from './coverage.js';
import { Crowd, PATIENCE_MS, SHARDS } from './crowd.js';
import { MODE_CHAOS } from './modes.js';
import { clubClimax, clubWeek } from './modes/tournament-club.js';
import { Prizes } from './modes/tournament-prizes.js';
import { type Scene, sufferOutage, sufferWeek } from './outages.js';
import { freeEveryone, pressOldButtons } from './probes.js';
import { readState, type State } from './state.js';
import { type Climax, storm } from './storm.js';

/** Each player asks to be erased in about one round in this many. */
const ROUNDS_AN_ERASURE = 40;
/** The bot's time starts shortly before a day, a week and a season all end. */
const STARTS_AT = Date.parse('2027-01-31T23:30Z');
/** The failures that the injected faults are meant to cause. Any other error in the log is the bot's own. */
const PROVOKED = /^(StoreUnavailableError|HTTPError|DiscordAPIError)/;
/** Of the bot's time. It covers a whole tournament whose every round and battle is left to its clock. */
const LONGEST_UNATTENDED_MS = 40 * 60_000;
const LOOK_EVERY_MS = 20_000;
/** The bot deletes games after 30 days, and the audit would take them for lost. */
const MOST_WEEKS = 3;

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
  const clock = new Clock(STARTS_AT);
  // The allowance of logins covers the run, or the bot would rightly slow its restarts down.
  const standIn = await startStandIn({
    deadlineMs: PATIENCE_MS,
    shardCount: SHARDS,
    steadyClock: clock.steady,
    identifiesLeft: 1000 + 4 * SHARDS * kills,
  });
  let bot: BotProcess | undefined;
  try {
    const env = { DATABASE_URL: databaseUrl, TURN_SECONDS: '30', CHALLENGE_SECONDS: String(CHALLENGE_SECONDS) };
    const launch = { standIn, folder, env, ...(await bundleBotWithClock(folder)) };
    const crowd = new Crowd(standIn, seed, players, clock);
    const random = seededRandom(seed, 'faults');
    const prizes = new Prizes(crowd);
    const faults: string[] = [];
    let evidence: string | undefined;

    await (await openStore(databaseUrl)).close();
    let latest = await readState(databaseUrl);
    if (latest.rows.size > 0) throw new Error('That database already holds data. Give the chaos run an empty one.');
    await handOutShinies(
      databaseUrl,
      crowd.players.map(({ id }) => id).filter((_, index) => index % 2),
    );
    const read = async (): Promise<State> => (latest = await readState(databaseUrl, clock.now, latest));
    let state = await read();
    bot = await startBot(clock.install(launch));
    async function auditRound(): Promise<void> {
      const [before, ledger] = [state, crowd.turnPage()];
      state = await read();
      faults.push(...(await audit(before, state, ledger)), ...crowd.posts.takeFaults());
      if (faults.length > 0) evidence = keepEvidence(before, state);
      countCovered(crowd, before, state, ledger);
    }

    for (let round = 0; round < kills && faults.length === 0; round++) {
      crowd.playing = crowd.players.filter((_, index) => index < 2 || random.below(ROUNDS_AN_ERASURE) > 0);
      faults.push(...(await pressOldButtons(crowd, state)));
      const scene = { crowd, bot, random, read };
      if (round > 0) faults.push(...(await sufferOutage(scene, round - 1)));
      faults.push(...(await prizes.audit(read)));
      const week = weekBefore(round, kills);
      const climax = await (week === undefined ? clubClimax(scene, round) : passWeek(scene, week, faults));
      await solvePuzzles(crowd);
      await storm(crowd, bot, round, { random, database: locate(databaseUrl) }, climax);
      faults.push(...(await conductFaults(bot, standIn, 'SIGKILL')));
      crowd.count('kills');
      // The bot meets the database first, just as the kill left it.
      bot = await startBot(clock.install(launch));
      await auditRound();
      onKill?.(round + 1);
    }

    if (faults.length === 0) {
      crowd.playing = crowd.players;
      faults.push(...(await lingeringMarks(read, state)));
      faults.push(...(await pressOldButtons(crowd, state)), ...(await freeEveryone(crowd, bot)));
      faults.push(...(await letEverythingEnd(crowd, bot, read)));
      await bot.stop();
      faults.push(...(await conductFaults(bot, standIn, 0)));
      faults.push(...(await prizes.audit(read)));
      await auditRound();
    }
    return { counts: crowd.counts, faults, evidence };
  } finally {
    await bot?.stop('SIGKILL');
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Which week passes before this round's storm, if one does. They are spread over the run, in rounds the club has off. */
function weekBefore(round: number, kills: number): number | undefined {
  const gap = 2 * Math.max(1, Math.floor(kills / (2 * MOST_WEEKS + 1)));
  const week = (round + 1) / gap - 1;
  return Number.isInteger(week) && week < MOST_WEEKS ? week : undefined;
}

async function passWeek(scene: Scene, week: number, faults: string[]): Promise<Climax | undefined> {
  const { awayMs, climax } = await clubWeek(scene, week);
  faults.push(...(await sufferWeek(scene, week, awayMs)));
  return climax;
}

/** Tomorrow's too, since the day may end in the middle of a round. */
async function solvePuzzles({ clock, puzzleLines }: Crowd): Promise<void> {
  const today = dayOf(clock.now());
  for (const day of [today, dayAfter(today)])
    for (const { solve } of MODE_CHAOS)
      if (solve && !puzzleLines.has(day)) puzzleLines.set(day, (await solve(day)) ?? '');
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

/** What one process did wrong that the database would not show. */
async function conductFaults(bot: BotProcess, standIn: StandIn, expectedEnd: 0 | 'SIGKILL'): Promise<string[]> {
  const end = await bot.exited;
  const faults = end === expectedEnd ? [] : [`The bot ended by itself (${end}): ${bot.errorLines.join(' ')}`];
  for (const line of bot.logLines) {
    if (line.includes(standIn.token)) faults.push("The bot's token was logged");
    const type = /^{"level":"error".*?"type":"(.*?)"/.exec(line)?.[1];
    if (type !== undefined && !PROVOKED.test(type)) faults.push(`Logged: ${line}`);
  }
  const unsound = standIn.refusals
    .splice(0)
    .filter(
      ({ code }) => code === RESTJSONErrorCodes.InvalidFormBodyOrContentType || code === GatewayCloseCodes.RateLimited,
    );
  return [...faults, ...unsound.map(({ refusal }) => `Discord refused a request: ${refusal}`)];
}

/** A process that has just started must clear the marks that earlier ones left. */
async function lingeringMarks(read: () => Promise<State>, atStart: State): Promise<string[]> {
  const inherited = spentMarks(atStart);
  for (const giveUpAt = Date.now() + 3 * PATIENCE_MS; ; await sleep(200)) {
    const left = spentMarks(await read()).filter((id) => inherited.includes(id));
    if (left.length === 0 || Date.now() > giveUpAt) return left.map((id) => `Orphan: the clock of ${id}`);
  }
}

/** At the end nobody plays. Whatever has a clock must still end, and the outbox must empty. */
async function letEverythingEnd(crowd: Crowd, bot: BotProcess, read: () => Promise<State>): Promise<string[]> {
  for (let passed = 0; ; passed += LOOK_EVERY_MS) {
    const state = await read();
    const stuck = [
      ...MODE_CHAOS.flatMap((mode) => mode.stuck?.(state) ?? []),
      ...overdueQueues(state).map((id) => `Stuck: the outbox never sends ${id}`),
    ];
    if (stuck.length === 0 || passed > LONGEST_UNATTENDED_MS) return stuck;
    await crowd.clock.pass(bot, LOOK_EVERY_MS);
  }
}

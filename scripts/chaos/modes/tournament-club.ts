import { setTimeout as sleep } from 'node:timers/promises';
import { pick, sample } from '../../../src/engine/random.js';
import { SIDES } from '../../../src/engine/sides.js';
import { days } from '../../../src/model/days.js';
import { isPending, TOURNAMENT_FORMATS } from '../../../src/modes/tournament/model/draw.js';
import type { ServerTournaments } from '../../../src/modes/tournament/model/server-tournaments.js';
import { isActive, latestRound, roundsInAll, type Tournament } from '../../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import type { Answer, Member, RequestRecord } from '../../../src/playground/stand-in/stand-in.js';
import { buttonFor, JOIN, offers, PLAY, RANDOM_LINE, SEAL } from '../../buttons.js';
import type { Crowd } from '../crowd.js';
import type { Scene } from '../outages.js';
import type { Climax } from '../storm.js';
import { prizeIn } from './tournament-prizes.js';

// Left to chance, a tournament takes a dozen kills and seldom has a champion. So in the calm, the club's members play
// theirs as far as its last seal, and leave that to the storm.

const MOST_STEPS = 10;
const HOUR_MS = 3_600_000;
/** Then the kill comes anyway, since the faults may have stopped what it waits for. */
const LONGEST_WAIT_MS = 4000;

type LastSeal = () => Promise<unknown>;

/** What the club does in this round's storm, if anything. */
export async function clubClimax(scene: Scene, round: number): Promise<Climax | undefined> {
  const { crowd } = scene;
  if (round % 2 === 1) return undefined;
  const seal = await playToLastSeal(scene, true);
  if (!seal || round % 4 === 2) return seal && { run: seal };
  const isRoleGiven = ({ method, route }: RequestRecord): boolean => method === 'PUT' && route.includes('/roles/');
  return { endsInKill: true, run: () => killUpon(crowd, 'kills as a prize role was given', isRoleGiven, seal) };
}

/**
 * Clears the way for the club's weekly tournament, and says how long to be away. In some weeks it falls due meanwhile,
 * and the bot must open it unasked. In the others it opens in the storm, and the bot is killed as it announces that.
 */
export async function clubWeek(scene: Scene, week: number): Promise<{ awayMs: number; climax?: Climax }> {
  const { crowd, bot } = scene;
  await (await playToLastSeal(scene, false))?.();
  const opensAt = (await recordOf(scene))?.weekly?.opensAt ?? crowd.clock.now() + days(7);
  const left = (): number => opensAt - crowd.clock.now();
  if (week % 2 === 1) return { awayMs: left() + HOUR_MS };

  const look = (): Promise<unknown> =>
    Promise.all(crowd.playing.slice(0, 2).map(({ id }) => status(crowd, crowd.clubSeats.get(id)!)));
  const isAnnouncement = ({ route, body }: RequestRecord): boolean =>
    route === '/channels/{channel_id}/messages' &&
    [/Club Cup/, /"enter:/].every((part) => part.test(JSON.stringify(body)));
  async function run(): Promise<void> {
    await crowd.clock.shift(bot, { wall: Math.max(0, left()), steady: 0 });
    await killUpon(crowd, 'kills as a weekly tournament was announced', isAnnouncement, look);
  }
  return { awayMs: left() - HOUR_MS, climax: { endsInKill: true, run } };
}

/** Resolves once Discord has carried out the request, which is before the bot can have stored that it did. */
async function killUpon(
  crowd: Crowd,
  name: string,
  isAwaited: (request: RequestRecord) => boolean,
  cause: () => Promise<unknown>,
): Promise<void> {
  let stop = (): void => {};
  const seen = new Promise<boolean>((resolve) => {
    stop = crowd.standIn.onRequest((request) => request.status < 300 && isAwaited(request) && resolve(true));
  });
  void cause();
  crowd.count(name, Number(await Promise.race([seen, sleep(LONGEST_WAIT_MS, false, { ref: false })])));
  stop();
}

async function recordOf({ crowd, read }: Scene): Promise<ServerTournaments | undefined> {
  return (await read()).all(tournamentRecords).get(crowd.club.id);
}

/** Takes up the club's tournament wherever the last kill, and the passers-by, left it. */
async function playToLastSeal(scene: Scene, mayCreate: boolean): Promise<LastSeal | undefined> {
  const { crowd } = scene;
  for (let step = 0; step < MOST_STEPS; step++) {
    const { latest, weekly } = (await recordOf(scene)) ?? {};
    if (latest?.stage !== 'running') {
      if (!isActive(latest) && !mayCreate) return undefined;
      if (!isActive(latest)) await create(scene, !weekly);
      await joinAndStart(scene);
      continue;
    }
    const due = yetToSeal(crowd, latest);
    const seals = await Promise.all(due.map((member) => fillLine(crowd, member)));
    const last = latest.rounds.length === roundsInAll(latest) ? seals.pop() : undefined;
    for (const seal of seals) await seal?.();
    if (last || due.length === 0) return last;
  }
  return undefined;
}

function organiserOf(crowd: Crowd): Member {
  return crowd.clubSeats.get(crowd.players[0]!.id)!;
}

function status(crowd: Crowd, member: Member): Promise<Answer> {
  return crowd.tally(member.command('tournament status'));
}

function create({ crowd, random }: Scene, weekly: boolean): Promise<Answer> {
  const options = {
    name: `Club Cup ${random.below(1e9)}`,
    format: pick(random, TOURNAMENT_FORMATS),
    play: 'sealed',
    'prize-role': prizeIn(crowd.club.general),
    'round-minutes': 2,
    'starts-in': 2,
    weekly,
  };
  return crowd.tally(organiserOf(crowd).command('tournament create', options));
}

async function joinAndStart({ crowd, random }: Scene): Promise<void> {
  const entries = sample(random, crowd.playing, 2).map(async ({ id }) => {
    const member = crowd.clubSeats.get(id)!;
    const { message } = await status(crowd, member);
    const customId = buttonFor(message, JOIN)?.custom_id;
    if (customId) await crowd.tally(crowd.ledger.click(member, message!, customId));
  });
  await Promise.all(entries);
  await crowd.tally(organiserOf(crowd).command('tournament start'));
}

function yetToSeal({ playing, clubSeats }: Crowd, tournament: Tournament): Member[] {
  const userIds = latestRound(tournament)
    .filter(isPending)
    .flatMap(({ players, checkedIn }) => SIDES.flatMap((side) => (checkedIn.includes(side) ? [] : players[side]!)))
    .map((seed) => tournament.players[seed]!.userId);
  return playing.flatMap(({ id }) => (userIds.includes(id) ? clubSeats.get(id)! : []));
}

/** Returns the doubled click that seals it. */
async function fillLine(crowd: Crowd, member: Member): Promise<LastSeal | undefined> {
  let { message } = await status(crowd, member);
  for (const control of [PLAY, RANDOM_LINE]) {
    if (!offers(message, control)) return undefined;
    ({ message } = await crowd.tally(member.click(message!, control)));
  }
  if (!offers(message, SEAL)) return undefined;
  const seal = (): Promise<Answer> => crowd.tally(member.click(message!, SEAL));
  return () => Promise.all([seal(), seal()]);
}

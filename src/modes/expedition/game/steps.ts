import { requireFree } from '../../../game/battle/live.js';
import { beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { findIntactGame, newGameId } from '../../../game/core/games.js';
import { Refusal } from '../../../game/core/refusal.js';
import { joinServer } from '../../../game/ladders/standings.js';
import { withShare } from '../../../game/moderation/shares.js';
import { editTrainer } from '../../../game/players/trainers.js';
import { takeNews } from '../../../model/collection/collection.js';
import type { Reason } from '../../../model/reasons.js';
import { seatOf } from '../../../model/seat.js';
import { fullOrder, readTaps } from '../../../model/taps.js';
import type { Run } from '../model/records.js';
import {
  mayPass,
  needsRoom,
  offers,
  type Party,
  reordered,
  rewarded,
  type Route,
  setOut,
  stageSetup,
  startersToPick,
} from '../model/rules.js';
import { foeClass, outcomeOf, type Progress, type RunMark, type Underway } from '../model/run.js';
import { expeditionRuns } from '../store/tables.js';
import { loadRun, progressOf } from './progress.js';
import { endRun } from './results.js';

/** Where a player is after a click, and why the click changed nothing, if it did not. */
export interface Stepped {
  here: Progress;
  notice?: Reason;
}

const MOVED_ON: Reason = { code: 'expedition-moved-on' };

/** The starters, unless a run is under way. */
export function newAttempt(action: PlayerAction): Promise<Progress> {
  return progressOf(action, () => false);
}

/** Spends an attempt, if it is still the one that the menu was drawn for. */
export async function pickStarters(
  action: PlayerAction,
  week: string,
  attempt: number,
  picks: number[],
): Promise<Stepped> {
  const here = await newAttempt(action);
  if (here.at !== 'lobby' || here.week !== week || here.attempt !== attempt) return { here, notice: MOVED_ON };
  const { route } = here;
  const starters = [...new Set(picks)].filter((pick) => route.starters[pick]).sort((a, b) => a - b);
  if (starters.length !== startersToPick(route)) throw new Refusal('unknown-control');
  const { bests = {} } = (await loadRun(action)) ?? {};
  const party = setOut(route, starters);
  saveRun(action, {
    id: newGameId(action),
    week,
    attempt,
    party,
    step: 0,
    choosing: false,
    falls: [],
    sharedIn: [],
    bests,
  });
  await joinServer(action, action.serverId, action.member, await editTrainer(action, action.member.id));
  return { here: await progressOf(action) };
}

/** The run as it stands, for a button that changes only what is shown. */
export async function lookAt(action: PlayerAction, mark: RunMark): Promise<Stepped> {
  const here = await progressOf(action);
  return { here, notice: isAt(here, mark) ? undefined : MOVED_ON };
}

export async function fight(action: PlayerAction, mark: RunMark, taps: string, instant: boolean): Promise<Stepped> {
  const here = await progressOf(action);
  if (!isAt(here, mark) || here.run.choosing) return { here: (await battleAt(action, mark)) ?? here, notice: MOVED_ON };
  await requireFree(action);
  const { run, route, week } = here;
  const size = run.party.team.length;
  const party = reordered(run.party, fullOrder(readTaps(taps, size), size));
  const id = newGameId(action);
  saveRun(action, { ...run, party, latestBattle: id });
  const game = await beginBattle(action, {
    id,
    purpose: {
      type: 'expedition',
      week,
      ...mark,
      practice: outcomeOf(run, action.now) !== 'scored',
      stage: party.cleared + 1,
      stages: route.stages.length,
      lives: party.lives,
    },
    seats: [
      seatOf(action.member),
      {
        character: foeClass(route, party.cleared),
        ai: { kind: 'pattern', letters: route.stages[party.cleared]!.pattern },
      },
    ],
    setup: stageSetup(route, party),
    instant,
  });
  return { here: { at: 'battle', game } };
}

/** `replacing` is read only if a recruit has to take someone's place. */
export function takeReward(action: PlayerAction, mark: RunMark, offer: number, replacing: number): Promise<Stepped> {
  return choose(action, mark, (route, party) => {
    const reward = offers(route, party)[offer];
    if (!reward || (needsRoom(route, party, reward) && !party.team[replacing])) return undefined;
    return rewarded(route, party, reward, replacing);
  });
}

export function passReward(action: PlayerAction, mark: RunMark): Promise<Stepped> {
  return choose(action, mark, (route, party) => (mayPass(route, party) ? party : undefined));
}

/** `chosen` gives the party that goes on, or nothing for a choice that was not on offer. */
async function choose(
  action: PlayerAction,
  mark: RunMark,
  chosen: (route: Route, party: Party) => Party | undefined,
): Promise<Stepped> {
  const here = await progressOf(action);
  if (!isAt(here, mark) || !here.run.choosing) return { here, notice: MOVED_ON };
  const { run, route } = here;
  const party = chosen(route, run.party);
  if (!party) throw new Refusal('unknown-control');
  saveRun(action, { ...run, party, step: run.step + 1, choosing: false });
  return { here: await progressOf(action) };
}

/** It scores as if every life had been lost where it stands, so giving up never beats playing on. */
export async function giveUp(action: PlayerAction, mark: RunMark): Promise<Stepped> {
  const here = await progressOf(action);
  if (!isAt(here, mark)) return { here, notice: MOVED_ON };
  const run = { ...here.run, party: { ...here.run.party, lives: 0 } };
  saveRun(action, run);
  await endRun(action, action.member.id, run);
  const rewards = takeNews(await editTrainer(action, action.member.id));
  return { here: { ...here, run, earned: rewards && { name: action.member.name, rewards } } };
}

export async function shareRun(action: PlayerAction, runId: string, channelId: string): Promise<Underway> {
  const here = await progressOf(action, () => true);
  if (here.at !== 'run' || here.run.id !== runId || !here.run.outcome) throw new Refusal('expedition-not-latest');
  saveRun(action, { ...here.run, sharedIn: withShare(here.run.sharedIn, channelId) });
  return here;
}

function isAt(here: Progress, { runId, step }: RunMark): here is Underway {
  return here.at === 'run' && !here.run.outcome && here.run.id === runId && here.run.step === step;
}

/** The battle just fought from this mark, so that a doubled Fight does not wipe its result from the screen. */
async function battleAt(action: PlayerAction, { runId, step }: RunMark): Promise<Progress | undefined> {
  const run = await loadRun(action);
  if (run?.id !== runId || run.step !== step + 1 || !run.latestBattle) return undefined;
  const game = await findIntactGame(action, run.latestBattle);
  return game?.kind === 'battle' ? { at: 'battle', game } : undefined;
}

function saveRun(action: PlayerAction, run: Run): void {
  action.transaction.set(expeditionRuns, action.member.id, run);
}

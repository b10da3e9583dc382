import type { BattleGame, Game } from '../../../model/game.js';
import { type Circuit, type Errand, PRIZE_ROLES_KEPT, tournamentsIn } from '../../../model/tournament/circuit.js';
import { championMember, isActive, pairingPlaying, type PrizeOutcome } from '../../../model/tournament/tournament.js';
import { circuits } from '../../../store/tables/tournament.js';
import { noteMessage } from '../../core/games.js';
import type { Action } from '../../core/service.js';
import { type Event, loadCircuit, saveAndRedraw } from './circuit.js';
import { liveBattleOf } from './rounds.js';

// An errand is taken under a lease, sent with no lock held, and then struck off. One whose sender died is taken again.

const LEASE_MS = 15_000;
/** Inside the few minutes for which Discord knows a repeated post. */
const REPEATABLE_FOR_MS = 120_000;
const MOST_TRIES = 20;

export interface Assignment extends Event {
  errand: Errand;
  /** For a battle's post. */
  game?: BattleGame;
}

/** What came of an errand. Only `failed` is tried again. */
export type Receipt = { messageId: string } | 'done' | 'gone' | 'closed' | PrizeOutcome;

export function nextErrandAt(circuit: Circuit, now: number): number | undefined {
  if (circuit.errands.length === 0) return undefined;
  return isLeased(circuit, now) ? circuit.lease!.until : now + LEASE_MS;
}

/** A lease from the future was taken before the clock was set back. */
function isLeased({ lease }: Circuit, now: number): boolean {
  return lease !== undefined && now > lease.from - LEASE_MS && now < lease.until;
}

/** The oldest errand that is still worth sending, unless another sender holds the lease. */
export async function takeErrand(action: Action, serverId: string): Promise<Assignment | undefined> {
  const circuit = await loadCircuit(action, serverId);
  if (circuit.errands.length === 0 || isLeased(circuit, action.now)) return undefined;
  action.transaction.set(circuits, serverId, circuit);
  for (const errand of circuit.errands) {
    const assignment = await assign(action, circuit, errand);
    if (assignment) {
      circuit.lease = { from: action.now, until: action.now + LEASE_MS * ++errand.tries };
      return assignment;
    }
    strikeOff(circuit, errand);
  }
  return undefined;
}

/** Nothing for an errand that events have overtaken, or that has been tried too often. */
async function assign(action: Action, circuit: Circuit, errand: Errand): Promise<Assignment | undefined> {
  const tournament = tournamentsIn(circuit).find(({ id }) => id === errand.tournamentId)!;
  const assignment = { circuit, tournament, errand };
  const { task } = errand;
  if (errand.tries >= MOST_TRIES) {
    if (task.kind === 'prize') tournament.prizeOutcome = 'failed';
    return undefined;
  }
  switch (task.kind) {
    case 'announce':
      return isActive(tournament) ? assignment : undefined;
    case 'round':
      return tournament.stage === 'running' && task.round === tournament.rounds.length ? assignment : undefined;
    case 'battle': {
      const pairing = pairingPlaying(tournament, task.gameId);
      const game = pairing && (await liveBattleOf(action, pairing));
      return game && { ...assignment, game };
    }
    case 'redraw':
      return tournament.announcementId === undefined ? undefined : assignment;
    case 'prize':
      return championMember(tournament) && assignment;
    default:
      return assignment;
  }
}

/** Asked at the last moment. A post that may have arrived is given up once Discord could no longer tell a repeat. */
export async function clearToPost(action: Action, sent: Assignment): Promise<boolean> {
  const circuit = await loadCircuit(action, sent.circuit.serverId);
  const errand = circuit.errands.find(({ serial }) => serial === sent.errand.serial);
  if (!errand) return false;
  errand.postedAt ??= action.now;
  action.transaction.set(circuits, circuit.serverId, circuit);
  return Math.abs(action.now - errand.postedAt) < REPEATABLE_FOR_MS;
}

/** Returns a battle that has just been posted, as it now stands. */
export async function completeErrand(action: Action, sent: Assignment, receipt: Receipt): Promise<Game | undefined> {
  const { serverId, lease } = sent.circuit;
  const circuit = await loadCircuit(action, serverId);
  const tournament = tournamentsIn(circuit).find(({ id }) => id === sent.tournament.id);
  action.transaction.set(circuits, serverId, circuit);
  if (circuit.lease?.until === lease?.until) delete circuit.lease;
  strikeOff(circuit, sent.errand);
  if (!tournament) return undefined;

  const { task } = sent.errand;
  if (task.kind === 'prize') notePrize({ circuit, tournament }, receipt as PrizeOutcome);
  else if (task.kind !== 'redraw' && receipt !== 'done') tournament.silenced = typeof receipt === 'string';
  else if (receipt === 'gone') delete tournament.announcementId;
  if (typeof receipt === 'string') return undefined;
  if (task.kind === 'announce') tournament.announcementId = receipt.messageId;
  const address = { serverId, channelId: tournament.plan.channelId, ...receipt };
  return task.kind === 'battle' ? noteMessage(action, task.gameId, address) : undefined;
}

/** For an edit that Discord put off. */
export async function redrawLater(action: Action, serverId: string): Promise<void> {
  const circuit = await loadCircuit(action, serverId);
  if (circuit.latest) saveAndRedraw(action, { circuit, tournament: circuit.latest });
}

function notePrize({ circuit, tournament }: Event, outcome: PrizeOutcome): void {
  tournament.prizeOutcome = outcome;
  if (outcome !== 'passed' && outcome !== 'champion-left') return;
  const { roleId } = tournament.plan.prize!;
  const champion = outcome === 'passed' ? championMember(tournament) : undefined;
  const others = circuit.holders.filter((holder) => holder.roleId !== roleId);
  circuit.holders = [...(champion ? [{ roleId, userId: champion.id }] : []), ...others].slice(0, PRIZE_ROLES_KEPT);
}

function strikeOff(circuit: Circuit, { serial }: Errand): void {
  circuit.errands = circuit.errands.filter((errand) => errand.serial !== serial);
  if (!circuit.errands.some(({ tournamentId }) => tournamentId === circuit.previous?.id)) delete circuit.previous;
}

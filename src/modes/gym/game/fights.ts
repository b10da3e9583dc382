import { randomRankedTeam, rankedProblem } from '../../../engine/budget.js';
import { seededRandom } from '../../../engine/random.js';
import type { LineMode, Species } from '../../../engine/rules.js';
import { beginBattle } from '../../../game/battle/start.js';
import type { PlayerAction } from '../../../game/core/action.js';
import { unlessDamaged } from '../../../game/core/damaged.js';
import { Refusal } from '../../../game/core/refusal.js';
import { loadBlocklist } from '../../../game/moderation/blocks.js';
import { requireEligible } from '../../../game/moderation/eligibility.js';
import { checkTeam } from '../../../game/players/teams.js';
import { loadTrainer, speciesNamed } from '../../../game/players/trainers.js';
import { dayOf } from '../../../model/days.js';
import type { BattleGame } from '../../../model/game.js';
import { seatOf } from '../../../model/seat.js';
import { creditDefence, triedOn } from '../model/careers.js';
import { gymSetup, holderSeat, memberHolding, type OwnGym, type Picking } from '../model/rules.js';
import { editCareer, triedToday } from './careers.js';
import { type Gyms, saveGyms, takeGym } from './reigns.js';
import { ownGym, showGym, visitGyms } from './visits.js';

export type Draft = Species[] | 'ranked' | 'random';

export type Fought =
  | { kind: 'holder-changed'; picking: Picking }
  /** `ousted` is the member to tell that they have lost the gym. */
  | { kind: 'fought'; battle: BattleGame; ousted: string | undefined };

/** A gym's button leads its holder to their order, and anyone else to a picker. */
export async function enterGym(
  action: PlayerAction,
  mode: LineMode,
): Promise<({ kind: 'own' } & OwnGym) | ({ kind: 'picking' } & Picking)> {
  const { gyms, own } = await visitGyms(action);
  if (own === mode) return { kind: 'own', ...(await ownGym(action, mode, gyms[mode].reign)) };
  return { kind: 'picking', ...(await pickAgainst(action, mode, 'ranked')) };
}

/** The gym as it now stands, if the caller may challenge it. A draft lives in its buttons, and is not stored. */
export async function pickAgainst(action: PlayerAction, mode: LineMode, draft: Draft): Promise<Picking> {
  const { serverId, gyms, own } = await visitGyms(action);
  await requireEligible(action, serverId, action.member.id, 'competitive');
  if (own === mode || (await triedToday(action, serverId, action.member.id)).includes(mode)) {
    throw new Refusal('gym-tried');
  }
  return { gym: showGym(action, mode, gyms[mode]), team: await teamOf(action, draft), givesUp: own };
}

/** `team` is in fighting order, and `reign` is that of the holder whom it was picked against. */
export async function fightGym(action: PlayerAction, mode: LineMode, reign: number, team: Species[]): Promise<Fought> {
  const picking = await pickAgainst(action, mode, team);
  if (picking.gym.reign !== reign) return { kind: 'holder-changed', picking };
  checkTeam(action.pack, team, true);
  const { pack, member } = action;
  const here = await visitGyms(action);
  const gym = here.gyms[mode];
  const holder = memberHolding(gym);
  await spendTry(action, here.serverId, mode);
  const battle = await beginBattle(action, {
    purpose: { type: 'gym', holder: gym.holder.kind, defences: gym.defences },
    seats: [seatOf(member), { ...holderSeat(mode, gym), ai: { kind: 'script', letters: '' } }],
    setup: gymSetup(pack, mode, [team, speciesNamed(pack, gym.team)]),
    instant: true,
  });
  if (battle.result?.winner !== 0) {
    await countDefence(action, here, mode);
    return { kind: 'fought', battle, ousted: undefined };
  }
  await takeGym(action, here, mode, member, team);
  // A block cannot shield a gym, but it does stop the ping.
  const blocks = holder && (await unlessDamaged(action, loadBlocklist(action, holder.id)));
  return { kind: 'fought', battle, ousted: blocks?.blocked.includes(member.id) ? undefined : holder?.id };
}

async function teamOf(action: PlayerAction, draft: Draft): Promise<Species[]> {
  const { pack, member } = action;
  if (Array.isArray(draft)) return draft;
  const saved = draft === 'ranked' ? speciesNamed(pack, (await loadTrainer(action, member.id)).rankedTeam) : [];
  return saved.length > 0 && !rankedProblem(pack, saved)
    ? saved
    : randomRankedTeam(pack, seededRandom(action.newSeed()));
}

async function spendTry(action: PlayerAction, serverId: string, mode: LineMode): Promise<void> {
  const day = dayOf(action.now);
  const career = await editCareer(action, serverId, action.member.id);
  career.tried = { day, gyms: [...triedOn(day, career), mode] };
}

async function countDefence(action: PlayerAction, here: Gyms, mode: LineMode): Promise<void> {
  const gym = here.gyms[mode];
  gym.defences++;
  saveGyms(action, here);
  const holder = memberHolding(gym);
  const career = holder && (await unlessDamaged(action, editCareer(action, here.serverId, holder.id)));
  if (career) creditDefence(career, mode, action.now);
}

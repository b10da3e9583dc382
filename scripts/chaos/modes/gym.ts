import { pick, type Random } from '../../../src/engine/random.js';
import { LINE_MODES } from '../../../src/engine/rules.js';
import { type BattleOf, isBattleOf } from '../../../src/model/battle.js';
import { dayOf } from '../../../src/model/days.js';
import { createdAt } from '../../../src/model/game-id.js';
import { memberHolding } from '../../../src/modes/gym/model/rules.js';
import { gymCareers, gymTable } from '../../../src/modes/gym/store/tables.js';
import { type Answer, buttonsOf, type Member } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { timers } from '../../../src/store/tables/timers.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import type { ModeChaos } from '../mode.js';
import { finishedIn, type Round } from '../round.js';

export const chaos: ModeChaos = {
  commands: [[2, ({ member, random }) => challengeGym(member, random)]],
  faults,
  covered: (round) => ({
    'gyms taken': fightsIn(round).filter(({ result }) => result?.winner === 0).length,
    'gyms defended': fightsIn(round).filter(({ result }) => result?.winner !== 0).length,
  }),
};

/** Opens a gym and fights it, with a doubled click. */
async function challengeGym(member: Member, random: Random): Promise<Answer> {
  let answer = await member.command('gym');
  for (const wanted of [`gym:${pick(random, LINE_MODES)}`, 'gym-pick:fight']) {
    const { message } = answer;
    const customId = message && buttonsOf(message).find(({ custom_id }) => custom_id?.startsWith(wanted))?.custom_id;
    if (!customId) break;
    [answer] = await Promise.all([member.click(message, { customId }), member.click(message, { customId })]);
  }
  return answer;
}

function fightsIn(round: Round): BattleOf<'gym'>[] {
  return finishedIn(round).flatMap((game) => (isBattleOf('gym', game) ? [game] : []));
}

/** Each fight is a try of its own and counts exactly once, and every holder has one gym and a running clock. */
function* faults(round: Round): Iterable<string> {
  const { before, after, ledger } = round;
  const tries = new Set<string>();
  for (const game of after.all(games).values()) {
    if (!isBattleOf('gym', game)) continue;
    const key = [game.serverId, game.seats[0].userId, game.setup.mode, dayOf(createdAt(game.id))].join(':');
    if (tries.has(key)) yield `Not applied exactly once: the gym try ${key}`;
    tries.add(key);
  }
  for (const userId of after.all(gymCareers).keys())
    if (!after.all(trainers).has(userId)) yield `Orphan: the gym career of ${userId}`;
  for (const serverId of before.all(gymTable).keys())
    if (!after.all(gymTable).has(serverId)) yield `Lost: the gyms of ${serverId}`;

  for (const [serverId, gyms] of after.all(gymTable)) {
    const holders = LINE_MODES.flatMap((mode) => memberHolding(gyms[mode])?.id ?? []);
    if (new Set(holders).size < holders.length) yield `Gyms: someone holds two in ${serverId}`;
    for (const userId of holders) {
      const careers = after.all(gymCareers).get(userId) ?? [];
      if (!careers.some((career) => career.serverId === serverId)) yield `Orphan: the gym of ${userId} in ${serverId}`;
    }
    if (holders.length > 0 && !after.all(timers).has(`gym:${serverId}`)) yield `Stuck: the gyms of ${serverId}`;
    // An erasure takes its member's fights with it, so they can no longer be counted.
    if (ledger.erasures.size > 0) continue;
    for (const mode of LINE_MODES) {
      const { reign = 0, defences = 0 } = before.all(gymTable).get(serverId)?.[mode] ?? {};
      const fights = fightsIn(round).filter((game) => game.serverId === serverId && game.setup.mode === mode);
      const taken = fights.filter(({ result }) => result?.winner === 0).length;
      const now = gyms[mode];
      if (now.reign < reign + taken || (now.reign === reign && now.defences !== defences + fights.length))
        yield `Not applied exactly once: a fight for the ${mode} gym of ${serverId}`;
    }
  }
}

import { isDeepStrictEqual } from 'node:util';
import { pick, type Random, sample } from '../../../src/engine/random.js';
import { isBattleOf } from '../../../src/model/battle.js';
import { STARTING_LIVES } from '../../../src/modes/expedition/model/rules.js';
import { expeditionRuns, expeditionWeeks } from '../../../src/modes/expedition/store/tables.js';
import { type Answer, buttonsOf, type Member } from '../../../src/playground/stand-in/stand-in.js';
import { games } from '../../../src/store/tables/game.js';
import { trainers } from '../../../src/store/tables/trainer.js';
import type { ModeChaos } from '../mode.js';
import { finishedIn, type Round } from '../round.js';

const STARTERS = ['0', '1', '2', '3', '4', '5'];
const ONWARD = /^expedition(-fight:.*true|-take|-pass|-recruit|-again|:)/;
const MOST_STEPS = 4;

export const chaos: ModeChaos = { commands: [[3, ({ member, random }) => goOnExpedition(member, random)]], faults };

/** Opens the expedition and takes a few steps of it, each with a doubled click. */
async function goOnExpedition(member: Member, random: Random): Promise<Answer> {
  let answer = await member.command('expedition');
  for (let steps = random.below(MOST_STEPS + 1); steps > 0 && answer.message; steps--) {
    const { message } = answer;
    const ids = buttonsOf(message).flatMap(({ custom_id = '' }) => (ONWARD.test(custom_id) ? custom_id : []));
    const isLobby = JSON.stringify(message.components).includes('expedition-starters');
    if (!isLobby && ids.length === 0) break;
    const [picks, customId] = [sample(random, STARTERS, 3), isLobby ? '' : pick(random, ids)];
    const press = (): Promise<Answer> =>
      isLobby ? member.select(message, picks) : member.click(message, { customId });
    [answer] = await Promise.all([press(), press()]);
  }
  return answer;
}

/** A stored week never changes, and a run has had each of its battles and rewards exactly once. */
function* faults(round: Round): Iterable<string> {
  const { before, after } = round;
  for (const [week, was] of before.all(expeditionWeeks))
    if (!isDeepStrictEqual(after.all(expeditionWeeks).get(week), was)) yield `Changed: the expedition of ${week}`;
  for (const userId of before.all(expeditionRuns).keys())
    if (!after.all(expeditionRuns).has(userId) && !round.erased.has(userId)) yield `Lost: the expedition of ${userId}`;

  const battles = finishedIn(round).filter((game) => isBattleOf('expedition', game));
  for (const [userId, { id, week, party, falls, step, choosing, outcome }] of after.all(expeditionRuns)) {
    if (!after.all(trainers).has(userId) || !after.all(expeditionWeeks).has(week))
      yield `Orphan: the expedition of ${userId}`;
    const was = before.all(expeditionRuns).get(userId);
    const earlier = was?.id === id ? was.party.cleared + was.falls.length : 0;
    const fought = battles.filter((game) => isBattleOf('expedition', game) && game.purpose.runId === id).length;
    const rewards = party.cleared - Number(choosing);
    const isSound =
      party.cleared + falls.length === earlier + fought &&
      (outcome !== undefined ||
        (step === party.cleared + falls.length + rewards && party.lives >= STARTING_LIVES - falls.length));
    if (!isSound) yield `Not applied exactly once: the expedition of ${userId}`;
  }
  for (const game of after.all(games).values()) {
    if (!isBattleOf('expedition', game) || game.result) continue;
    if (after.all(expeditionRuns).get(game.seats[0].userId!)?.latestBattle !== game.id)
      yield `Stuck: ${game.id} belongs to no expedition`;
  }
}

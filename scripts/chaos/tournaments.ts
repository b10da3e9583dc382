import { pick } from '../../src/engine/random.js';
import { TOURNAMENT_FORMATS } from '../../src/modes/tournament/model/draw.js';
import { isActive } from '../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../src/modes/tournament/store/tables.js';
import type { Answer, Member, Message } from '../../src/playground/stand-in/stand-in.js';
import type { BotProcess } from '../bot-process.js';
import { ATTACK, buttonFor, CALL_OFF, JOIN, offers, PLAY } from '../buttons.js';
import { overdueQueues } from './audit-outbox.js';
import type { Typist } from './commands.js';
import type { Crowd } from './crowd.js';
import type { State } from './state.js';

const ROUND_MINUTES = 2;
/** Of the bot's time. It covers a start, every round's deadline, and a battle left to its turn clock in each. */
const LONGEST_TOURNAMENT_MS = 40 * 60_000;
const LOOK_EVERY_MS = 20_000;

/** Does whatever the server's tournament is waiting for. Everyone in the crowd may organise. */
export async function takePart(typist: Typist): Promise<Answer> {
  const { member, random, ledger } = typist;
  const status = await member.command('tournament status');
  if (offers(status.message, PLAY)) {
    const whim = random.below(10);
    if (whim === 0) return disqualify(typist);
    return whim === 1 ? cancel(member) : checkIn(member, status.message!);
  }
  if (!offers(status.message, JOIN)) return status.type === 'none' ? status : create(typist);
  const join = (): Promise<Answer> =>
    ledger.click(member, status.message!, buttonFor(status.message, JOIN)!.custom_id!);
  const [joined] = await Promise.all([join(), join()]);
  return joined.type !== 'none' && random.below(3) === 0 ? member.command('tournament start') : joined;
}

/** The second press fetches a battle that was posted for the opponent. */
async function checkIn(member: Member, message: Message): Promise<Answer> {
  const answer = await member.click(message, PLAY);
  return answer.type === 'none' || offers(answer.message, ATTACK) ? answer : member.click(message, PLAY);
}

function create({ member, random }: Typist): Promise<Answer> {
  return member.command('tournament create', {
    // The audit tells posts apart by it.
    name: `Cup ${random.below(1e9)}`,
    format: pick(random, TOURNAMENT_FORMATS),
    teams: pick(random, ['dealt', 'ranked', 'ranked']),
    computers: random.below(3),
    'round-minutes': ROUND_MINUTES,
    'starts-in': 1,
  });
}

function disqualify({ member, other, ledger }: Typist): Promise<Answer> {
  ledger.leavers.add(other.id);
  return member.command('tournament disqualify', { member: other });
}

async function cancel(member: Member): Promise<Answer> {
  const question = await member.command('tournament cancel');
  return offers(question.message, CALL_OFF) ? member.click(question.message!, CALL_OFF) : question;
}

/** At the end nobody plays, and every tournament must still end, and the outbox must empty. */
export async function letTournamentsEnd(crowd: Crowd, bot: BotProcess, read: () => Promise<State>): Promise<string[]> {
  for (let passed = 0; ; passed += LOOK_EVERY_MS) {
    const state = await read();
    const stuck = [
      ...[...state.all(tournamentRecords).values()]
        .filter(({ latest }) => isActive(latest))
        .map(({ serverId }) => `Stuck: the tournament of ${serverId} never ends`),
      ...overdueQueues(state).map((id) => `Stuck: the outbox never sends ${id}`),
    ];
    if (stuck.length === 0 || passed > LONGEST_TOURNAMENT_MS) return stuck;
    await crowd.clock.pass(bot, LOOK_EVERY_MS);
  }
}

import { pick } from '../../../src/engine/random.js';
import { TOURNAMENT_FORMATS } from '../../../src/modes/tournament/model/draw.js';
import { isActive } from '../../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import type { Answer, Member, Message } from '../../../src/playground/stand-in/stand-in.js';
import { ATTACK, buttonFor, CALL_OFF, JOIN, offers, PLAY } from '../../buttons.js';
import type { ModeChaos, Typist } from '../mode.js';
import type { Round } from '../round.js';
import { needsClock, timedTournaments, tournamentFaults } from './tournament-audit.js';
import type { State } from '../state.js';

const ROUND_MINUTES = 2;

const recordsIn = (state: State) => [...state.all(tournamentRecords).values()];

export const chaos: ModeChaos = {
  commands: [[7, takePart]],
  faults: tournamentFaults,
  covered,
  clocks: (state) =>
    recordsIn(state)
      .filter(needsClock)
      .map(({ serverId }) => serverId),
  timed: timedTournaments,
  stuck: (state) =>
    recordsIn(state)
      .filter(({ latest }) => isActive(latest))
      .map(({ serverId }) => `Stuck: the tournament of ${serverId} never ends`),
  subjectOf,
};

/** Does whatever the server's tournament is waiting for. Everyone in the crowd may organise. */
async function takePart(typist: Typist): Promise<Answer> {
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

function covered({ before, after }: Round): Record<string, number> {
  const past = (state: State) => recordsIn(state).flatMap(({ history }) => history);
  const ended = past(after).filter((one) => !past(before).some(({ name }) => name === one.name));
  return {
    'tournaments finished: Swiss': ended.filter(({ format }) => format === 'swiss').length,
    'tournaments finished: knockout': ended.filter(({ format }) => format === 'knockout').length,
    'tournaments won by a member': ended.filter(({ champion }) => champion?.userId).length,
  };
}

/** A tournament's posts lead with its name, and `create` calls each one a Cup. */
function subjectOf(post: Message): string | undefined {
  const title = post.embeds[0]?.title;
  if (!(title ?? post.content).includes('Cup')) return undefined;
  if (!title)
    return post.content
      .match(/\*\*.+?\*\*/g)
      ?.slice(0, 2)
      .join(', ');
  return `the ${offers(post, JOIN) || offers(post, PLAY) ? 'announcement' : 'end'} of ${title}`;
}

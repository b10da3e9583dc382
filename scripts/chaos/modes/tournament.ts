import { pick } from '../../../src/engine/random.js';
import { isBattleOf } from '../../../src/model/battle.js';
import { TOURNAMENT_FORMATS } from '../../../src/modes/tournament/model/draw.js';
import { isActive } from '../../../src/modes/tournament/model/tournament.js';
import { tournamentRecords } from '../../../src/modes/tournament/store/tables.js';
import { type Answer, type Member, type Message, textOf } from '../../../src/playground/stand-in/stand-in.js';
import { ATTACK, buttonFor, CALL_OFF, JOIN, offers, PLAY, RANDOM_LINE } from '../../buttons.js';
import type { ModeChaos, Typist } from '../mode.js';
import { finishedIn, type Round } from '../round.js';
import { sealTwice } from './duel.js';
import { needsClock, timedTournaments, tournamentFaults } from './tournament-audit.js';
import { prizeIn } from './tournament-prizes.js';
import { weeklyFaults, weeksIn } from './tournament-weekly.js';
import type { State } from '../state.js';

const ROUND_MINUTES = 2;

const recordsIn = (state: State) => [...state.all(tournamentRecords).values()];

export const chaos: ModeChaos = {
  commands: [[7, takePart]],
  faults: (round) => [...tournamentFaults(round), ...weeklyFaults(round)],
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
  if (offers(answer.message, RANDOM_LINE)) return sealTwice(member, answer);
  return answer.type === 'none' || offers(answer.message, ATTACK) ? answer : member.click(message, PLAY);
}

function create({ member, random }: Typist): Promise<Answer> {
  return member.command('tournament create', {
    // The audit tells posts apart by it.
    name: `Cup ${random.below(1e9)}`,
    format: pick(random, TOURNAMENT_FORMATS),
    ...pick(random, [{ teams: 'dealt' }, { teams: 'ranked' }, { play: 'sealed' }, { play: 'sealed' }]),
    ...(random.below(2) === 0 && { 'prize-role': prizeIn(member.channel) }),
    weekly: random.below(3) === 0,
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

function covered(round: Round): Record<string, number> {
  const { before, after } = round;
  const weeks = weeksIn(round);
  const waiting = recordsIn(after).flatMap(({ latest }) => latest?.rounds.flat() ?? []);
  const past = (state: State) => recordsIn(state).flatMap(({ history }) => history);
  const ended = past(after).filter(
    (one) => !past(before).some(({ name, endedAt }) => name === one.name && endedAt === one.endedAt),
  );
  return {
    'tournaments finished: Swiss': ended.filter(({ format }) => format === 'swiss').length,
    'tournaments finished: knockout': ended.filter(({ format }) => format === 'knockout').length,
    'tournaments won by a member': ended.filter(({ champion }) => champion?.userId).length,
    'tournament battles sealed': finishedIn(round).filter(
      (game) => isBattleOf('tournament', game) && game.purpose.play === 'sealed',
    ).length,
    'tournament lines waiting through a kill': waiting.filter(({ battle }) => battle.kind === 'sealed').length,
    'weekly tournaments reopened': weeks.flatMap(({ opened }) => opened).length,
    'weekly tournaments reopened in the club': weeks.flatMap(({ name, opened }) =>
      name.startsWith('Club') ? opened : [],
    ).length,
    'weekly tournaments waiting through a kill': recordsIn(after).filter(({ weekly }) => weekly).length,
  };
}

/** A tournament's posts lead with its name, and `create` calls each one a Cup. */
function subjectOf(post: Message): string | undefined {
  const title = post.embeds[0]?.title;
  if (!(title ?? post.content).includes('Cup')) return undefined;
  // A weekly one keeps its name. Its buttons tell the weeks apart, and at its end only its results and the next date do.
  const button = (buttonFor(post, JOIN) ?? buttonFor(post, PLAY))?.custom_id?.split(':')[1];
  if (!title) return [button, ...(post.content.match(/\*\*.+?\*\*/g) ?? []).slice(0, 2)].join(', ');
  return button ? `the announcement of ${button}` : `the end: ${textOf(post)}`;
}

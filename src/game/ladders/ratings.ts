import { createHash } from 'node:crypto';
import { rate, rating as startingSkill } from 'openskill';
import { bothSides, opposite, type Pair, type Side, type Winner } from '../../engine/sides.js';
import { days } from '../../model/days.js';
import type { RatingChange } from '../../model/game.js';
import { isProvisional, points, type Rating } from '../../model/standing.js';

const TURNS_TO_EARN_A_FORFEIT = 5;
/** What a win counts for, by how many wins ahead of that opponent the winner already is. Beyond these, nothing. */
const WEIGHT_BY_LEAD = [1, 0.5, 0.25];
const MEETING_MEMORY = days(30);
const MEETINGS_KEPT = 50;

type Meeting = Rating['meetings'][number];

export interface RatedGame {
  userIds: Pair<string>;
  winner: Winner;
  /** Turns played before a forfeit, if there was one. */
  forfeitAfter: number | undefined;
  at: number;
}

export function newRating(): Rating {
  return { ...startingSkill(), games: 0, opponents: 0, meetings: [] };
}

/** Settled ratings rank above provisional ones, so beating one friend can never top a real ladder. */
export function ratingScore(rating: Rating): number[] {
  return [isProvisional(rating) ? 0 : 1, points(rating), rating.games];
}

/** Updates both ratings in place. A forfeit is a loss to the one who gave up, but may earn the winner nothing. */
export function rateGame(ratings: Pair<Rating>, game: RatedGame): Pair<RatingChange> {
  const { winner } = game;
  const meetings = bothSides((side) => meetingWith(ratings[side], game.userIds[opposite(side)], game.at));
  const lead = winner === null ? 0 : Math.max(0, meetings[winner].lead);
  const weight = WEIGHT_BY_LEAD[lead] ?? 0;
  const unearned = isEmptyForfeit(game, ratings, meetings);
  const rank = (side: Side): number => (winner === opposite(side) ? 2 : 1);
  const rated = rate([[ratings[0]], [ratings[1]]], { rank: [rank(0), rank(1)] });

  return bothSides((side) => {
    const [rating, meeting, skill] = [ratings[side], meetings[side], rated[side]![0]!];
    const before = points(rating);
    const share = unearned && side === winner ? 0 : weight;
    rating.mu += share * (skill.mu - rating.mu);
    rating.sigma += share * (skill.sigma - rating.sigma);
    // Only a game that counts moves the lead, or forfeits could be used to cheapen an opponent's real wins.
    if (weight > 0 && !unearned) {
      rating.games++;
      if (!meeting.counted) rating.opponents++;
      meeting.counted = true;
      meeting.at = game.at;
      if (winner !== null) meeting.lead += side === winner ? 1 : -1;
    }
    const reducedBy = unearned && side === winner ? 'forfeit' : weight < 1 ? 'repeat' : undefined;
    return { before, after: points(rating), provisional: isProvisional(rating), reducedBy };
  });
}

/** A forfeit that came early, adds to a lead, or is from someone who has played nobody else, as a second account has. */
function isEmptyForfeit({ winner, forfeitAfter }: RatedGame, ratings: Pair<Rating>, meetings: Pair<Meeting>): boolean {
  if (forfeitAfter === undefined || winner === null) return false;
  const loser = opposite(winner);
  const otherOpponents = ratings[loser].opponents - Number(meetings[loser].counted);
  return forfeitAfter < TURNS_TO_EARN_A_FORFEIT || meetings[winner].lead > 0 || otherOpponents === 0;
}

function meetingWith(rating: Rating, opponentId: string, at: number): Meeting {
  // It outlives an erased opponent, so that erasing resets no limit. It is a pseudonym, which many ids share.
  const tag = createHash('sha256').update(opponentId).digest('hex').slice(0, 5);
  const earlier = rating.meetings.find((meeting) => meeting.tag === tag);
  const lead = earlier && at - earlier.at < MEETING_MEMORY ? earlier.lead : 0;
  const meeting = { tag, lead, counted: earlier?.counted ?? false, at: earlier?.at ?? at };
  rating.meetings = [...rating.meetings.filter((other) => other !== earlier), meeting].slice(-MEETINGS_KEPT);
  return meeting;
}

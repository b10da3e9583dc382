import { createHash } from 'node:crypto';
import { rate } from 'openskill';
import { bothSides, opposite, type Pair, type Side, type Winner } from '../../engine/sides.js';
import { days } from '../../model/days.js';
import type { RatingChange } from '../../model/game.js';
import { isProvisional, type Meeting, points, type Rating } from '../../model/standing.js';

const TURNS_TO_EARN_A_FORFEIT = 5;
/** What a win counts for, by how many wins ahead of that opponent the winner already is. Beyond these, nothing. */
const WEIGHT_BY_LEAD = [1, 0.5, 0.25];
const MEETING_MEMORY = days(30);
const MEETINGS_KEPT = 50;

export interface RatedGame {
  userIds: Pair<string>;
  winner: Winner;
  /** Turns played before a forfeit, if there was one. */
  forfeitAfter: number | undefined;
  /** Whether the loser's team cost under half the budget. */
  tokenTeam?: boolean;
  at: number;
}

/** What a game is worth. The all-time ratings decide it, so that a new season reopens no limit. */
interface Worth {
  weight: number;
  /** Why the winner gains nothing from a game that the loser pays for. */
  unearned: 'forfeit' | 'token' | undefined;
  /** Who has played nobody but this opponent, as a second account has. */
  isolated: Pair<boolean>;
}

/** The skill is OpenSkill's default. */
export function newRating(): Rating {
  return { mu: 25, sigma: 25 / 3, games: 0, opponents: 0, meetings: [] };
}

/** Updates the all-time ratings, and the season's, in place. Returns the change to the former. */
export function rateGame(ratings: Pair<Rating>, game: RatedGame, season?: Pair<Rating>): Pair<RatingChange> {
  const worth = worthOf(ratings, game);
  if (season) applyGame(season, game, worth);
  return applyGame(ratings, game, worth);
}

function worthOf(ratings: Pair<Rating>, game: RatedGame): Worth {
  const { winner, forfeitAfter, tokenTeam } = game;
  const meetings = meetingsIn(ratings, game);
  const isolated = bothSides((side) => ratings[side].opponents === Number(meetings[side].counted));
  if (winner === null) return { weight: 1, unearned: undefined, isolated };
  const lead = Math.max(0, meetings[winner].lead);
  const isEmptyForfeit =
    forfeitAfter !== undefined && (forfeitAfter < TURNS_TO_EARN_A_FORFEIT || lead > 0 || isolated[opposite(winner)]);
  const unearned = isEmptyForfeit ? 'forfeit' : tokenTeam ? 'token' : undefined;
  return { weight: WEIGHT_BY_LEAD[lead] ?? 0, unearned, isolated };
}

function applyGame(ratings: Pair<Rating>, game: RatedGame, { weight, unearned, isolated }: Worth): Pair<RatingChange> {
  const { winner } = game;
  const meetings = meetingsIn(ratings, game);
  const rank = (side: Side): number => (winner === opposite(side) ? 2 : 1);
  const rated = rate([[ratings[0]], [ratings[1]]], { rank: [rank(0), rank(1)] });

  return bothSides((side) => {
    const [rating, meeting, skill] = [ratings[side], meetings[side], rated[side]![0]!];
    const before = points(rating);
    const denied = side === winner ? unearned : undefined;
    const share = denied ? 0 : weight;
    rating.mu += share * (skill.mu - rating.mu);
    rating.sigma += share * (skill.sigma - rating.sigma);
    const counts = share > 0 && unearned !== 'forfeit';
    if (counts) {
      rating.games++;
      if (!meeting.counted) rating.opponents++;
      meeting.counted = true;
    }
    // Only a game that counts for both moves the lead, or thrown ones could be used to cheapen an opponent's real wins.
    if (counts && !unearned) {
      meeting.at = game.at;
      if (winner !== null) meeting.lead += side === winner ? 1 : -1;
    }
    if (!isolated[opposite(side)]) setUnproven(rating, meeting, 0);
    else if (counts && winner !== opposite(side)) setUnproven(rating, meeting, (meeting.unproven ?? 0) + 1);
    const reducedBy = denied ?? (weight < 1 ? 'repeat' : undefined);
    return { before, after: points(rating), provisional: isProvisional(rating), reducedBy };
  });
}

/** The rating keeps the totals, because a meeting is forgotten in the end. */
function setUnproven(rating: Rating, meeting: Meeting, count: number): void {
  const was = meeting.unproven ?? 0;
  if (count === was) return;
  const { games = 0, opponents = 0 } = rating.unproven ?? {};
  rating.unproven = { games: games + count - was, opponents: opponents + Math.sign(count) - Math.sign(was) };
  meeting.unproven = count || undefined;
}

function meetingsIn(ratings: Pair<Rating>, { userIds, at }: RatedGame): Pair<Meeting> {
  return bothSides((side) => meetingWith(ratings[side], userIds[opposite(side)], at));
}

function meetingWith(rating: Rating, opponentId: string, at: number): Meeting {
  // It outlives an erased opponent, so that erasing resets no limit. It is a pseudonym, which many ids share.
  const tag = createHash('sha256').update(opponentId).digest('hex').slice(0, 5);
  const meeting = rating.meetings.find((earlier) => earlier.tag === tag) ?? { tag, lead: 0, counted: false, at };
  if (at - meeting.at >= MEETING_MEMORY) meeting.lead = 0;
  rating.meetings = [...rating.meetings.filter((other) => other !== meeting), meeting].slice(-MEETINGS_KEPT);
  return meeting;
}

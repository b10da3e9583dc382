import { isKeptSeason, seasonOf } from '../../model/seasons.js';
import { isProvisional, points, type RatedLadder, type Rating, type Standing } from '../../model/standing.js';
import type { Resets } from '../../store/tables/ladder.js';
import { periodKey } from './boards.js';
import { ALL_TIME, type LadderRules, type Scores } from './ladder-rules.js';
import { newRating } from './ratings.js';

export function ratedLadder(ladder: RatedLadder): LadderRules {
  return {
    scores({ standing, resets }) {
      const scores: Scores = {};
      for (const period of [ALL_TIME, ...Object.keys(standing.seasons?.[ladder] ?? {})]) {
        const rating = ratingIn(standing, ladder, period, resets);
        // Settled ratings rank above provisional ones, so beating one friend can never top a real ladder.
        if (rating?.games) scores[period] = [isProvisional(rating) ? 0 : 1, points(rating), rating.games];
      }
      return scores;
    },
    seasons: 'also',
    decidedBy: 2,
    qualifies: ([settled]) => settled === 1,
  };
}

/** Undefined for a rating from before a reset. */
export function ratingIn(standing: Standing, ladder: RatedLadder, period: string, resets: Resets): Rating | undefined {
  const rating = period === ALL_TIME ? standing[ladder] : standing.seasons?.[ladder]?.[period];
  return (rating?.resets ?? 0) === (resets[periodKey(ladder, period)] ?? 0) ? rating : undefined;
}

/** The ratings that a game played now changes, begun if need be. This is all that rolling a season over takes. */
export function openRatings(
  standing: Standing,
  ladder: RatedLadder,
  resets: Resets,
  now: number,
): { allTime: Rating; season: Rating } {
  const open = (period: string): Rating =>
    ratingIn(standing, ladder, period, resets) ?? { ...newRating(), resets: resets[periodKey(ladder, period)] };
  const present = seasonOf(now);
  const [allTime, season] = [open(ALL_TIME), open(present)];
  const seasons: Record<string, Rating> = {};
  for (const [month, rating] of Object.entries(standing.seasons?.[ladder] ?? {})) {
    // A month that is still to come means that the clock has stepped back.
    if (month > present) seasons[month] = rating;
    else if (isKeptSeason(month, now)) seasons[month] = { ...rating, meetings: [] };
  }
  standing[ladder] = allTime;
  standing.seasons = { ...standing.seasons, [ladder]: { ...seasons, [present]: season } };
  return { allTime, season };
}

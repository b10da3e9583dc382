import { priceOf, rankedBudget, teamPrice } from '../../engine/budget.js';
import { pick, type Random } from '../../engine/random.js';
import { CRITERIA, type LineMode, type Pack, type Species } from '../../engine/rules.js';
import type { Arena } from './arena.js';
import { teamMaker } from './teams.js';

/** A rough search against few opponents, then finer ones against more. */
const FIELD_SIZES = [100, 400, 1600];
/** A short run cuts the field down, so as to try at least this many teams against it. */
const LEAST_CHALLENGERS = 50;
/** After this many opponents, a challenger is dropped as soon as it is a standard error behind. */
const AUDITION = 10;
/** One challenger in this many is a wholly new team. */
const NEW_TEAM_ODDS = 10;
/** A place is refilled for at least this share of the points that are free for it. */
const LEAST_SPENT = 0.6;

type Team = Species[];

/** Looks for strong legal teams in one mode, by keeping each change to a team that makes it score better. */
export class TeamSearch {
  private readonly makeTeam: () => Team;
  private readonly budget: number;
  private played = 0;

  constructor(
    private readonly pack: Pack,
    private readonly arena: Arena,
    private readonly mode: LineMode,
    private readonly random: Random,
  ) {
    this.makeTeam = teamMaker(pack, random);
    this.budget = rankedBudget(pack);
  }

  score(team: Team, makeFoes: () => Team, battles: number): number {
    const scores = Array.from({ length: Math.ceil(battles) }, (_, place) => this.play(team, makeFoes(), place));
    return scores.reduce((total, score) => total + score) / scores.length;
  }

  bestAgainst(makeFoes: () => Team, battles: number): Team {
    const battlesAField = battles / FIELD_SIZES.length;
    let best = this.makeTeam();
    for (const size of FIELD_SIZES) {
      const lastBattle = this.played + battlesAField;
      const field = Array.from({ length: Math.ceil(Math.min(size, battlesAField / LEAST_CHALLENGERS)) }, makeFoes);
      let bestScores = field.map((foes, place) => this.play(best, foes, place));
      while (this.played < lastBattle) {
        const team = this.random.below(NEW_TEAM_ODDS) === 0 ? this.makeTeam() : this.changed(best);
        const scores = this.race(team, field, bestScores);
        if (scores) [best, bestScores] = [team, scores];
      }
    }
    return best;
  }

  /** A challenger's scores, if it does at least as well as the holder. */
  private race(team: Team, field: Team[], toBeat: number[]): number[] | undefined {
    const scores: number[] = [];
    let [lead, differences] = [0, 0];
    for (let place = 0; place < field.length; place++) {
      scores.push(this.play(team, field[place]!, place));
      const difference = scores[place]! - toBeat[place]!;
      lead += difference;
      differences += Math.abs(difference);
      if (place >= AUDITION && lead < -Math.sqrt(differences)) return undefined;
    }
    return lead >= 0 ? scores : undefined;
  }

  /** The team with two places swapped, or with one or two places filled anew for about the same points. */
  private changed(team: Team): Team {
    const { random } = this;
    const [one, other] = [random.below(team.length), random.below(team.length)];
    if (random.below(5) === 0) return team.with(one, team[other]!).with(other, team[one]!);

    const newcomer = pick(random, this.pack.species);
    const changed = random.below(2) === 0 && !team.includes(newcomer) ? team.with(one, newcomer) : team;
    const points = this.budget - teamPrice(changed) + priceOf(changed[other]!);
    const fits = this.pack.species.filter(
      (species) => priceOf(species) <= points && priceOf(species) >= points * LEAST_SPENT && !changed.includes(species),
    );
    return fits.length > 0 ? changed.with(other, pick(random, fits)) : this.changed(team);
  }

  private play(team: Team, foes: Team, place: number): number {
    this.played++;
    return this.arena(team, foes, this.mode, CRITERIA[place % CRITERIA.length]!);
  }
}

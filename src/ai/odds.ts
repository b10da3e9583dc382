import { type Random, seededRandom } from '../engine/random.js';
import {
  cloneRisk,
  copyRisk,
  DIE_FACES,
  type Force,
  nextAttacker,
  nextUnit,
  playAttack,
  type RiskMatch,
  riskWinner,
} from '../engine/risk.js';
import type { Computation } from './scheduler.js';

/** Two points, the most that shown odds may be out by, are four standard errors. */
const STANDARD_ERROR = 0.005;
/** About a millisecond of playouts, counted in the health that they start with. */
const HEALTH_A_SLICE = 15_000;
/** Added to the observed squared error, so that a short run with few upsets is not trusted too soon. */
const UNSEEN_UPSETS = 12;

/**
 * Side 0's chance of winning, from 0 to 1. The same position always gives the same figure.
 * It plays the match out until the estimate is as sure as asked, so a lopsided match is quick.
 */
export function* riskOdds(match: RiskMatch, standardError = STANDARD_ERROR): Computation<number> {
  const winner = riskWinner(match);
  if (winner !== undefined) return 1 - winner;
  const playouts = new Playouts(match);
  while (!playouts.playSlice(standardError)) yield;
  return playouts.chance();
}

/**
 * Playouts of one position. Each also records side 0's luck with the dice, which is known to average zero, so the
 * wins that the sample owes to its luck can be taken back out (a control variate). That saves about two playouts in
 * three. How luck is weighed affects only the saving: any weight fixed before the roll leaves the average at zero.
 */
class Playouts {
  private readonly random: Random = seededRandom('odds');
  private readonly scratch: RiskMatch;
  /** The hits that one unit of each type scores on average. */
  private readonly meanHits: number[];
  private readonly health: number;
  private readonly healthLead: number;
  private games = 0;
  private wins = 0;
  private luck = 0;
  private luckSquared = 0;
  private luckInWins = 0;

  constructor(private readonly match: RiskMatch) {
    this.scratch = cloneRisk(match);
    this.meanHits = match.units.map(({ dice, hitsOn }) => (dice * (DIE_FACES + 1 - hitsOn)) / DIE_FACES);
    this.health = healthOf(match.forces[0]) + healthOf(match.forces[1]);
    this.healthLead = healthOf(match.forces[0]) - healthOf(match.forces[1]);
  }

  /** Plays for about a millisecond at most, and says whether the estimate is now sure enough. */
  playSlice(standardError: number): boolean {
    for (let work = 0; work < HEALTH_A_SLICE; work += this.health) {
      this.playOne();
      const { games, wins } = this;
      const unexplained = wins * (1 - wins / games) - this.winsPerLuck() * this.covariance();
      if (unexplained + UNSEEN_UPSETS <= (standardError * games) ** 2) return true;
    }
    return false;
  }

  chance(): number {
    return Math.min(1, Math.max(0, (this.wins - this.winsPerLuck() * this.luck) / this.games));
  }

  private playOne(): void {
    const { scratch, meanHits, random } = this;
    copyRisk(scratch, this.match);
    let { health, healthLead } = this;
    let luck = 0;
    while (riskWinner(scratch) === undefined) {
      const side = nextAttacker(scratch);
      const unit = nextUnit(scratch);
      const sign = 1 - 2 * side;
      const expected = scratch.forces[side].army[unit]! * meanHits[unit]!;
      const hits = playAttack(scratch, random);
      if (expected === 0) continue;
      luck += sign * (hits - expected) * worthOfAHit(healthLead + (sign * expected) / 2, health);
      health -= hits;
      healthLead += sign * hits;
    }
    const won = Number(riskWinner(scratch) === 0);
    this.games++;
    this.wins += won;
    this.luck += luck;
    this.luckSquared += luck * luck;
    this.luckInWins += luck * won;
  }

  /** Between luck and winning, summed over the playouts. */
  private covariance(): number {
    return this.luckInWins - (this.luck * this.wins) / this.games;
  }

  private winsPerLuck(): number {
    const spread = this.luckSquared - (this.luck * this.luck) / this.games;
    return spread > 1e-9 ? this.covariance() / spread : 0;
  }
}

/** A hit matters most when the match is close and little health is left. */
function worthOfAHit(healthLead: number, health: number): number {
  const settled = health + healthLead * healthLead;
  return (health * Math.sqrt(health)) / (settled * settled);
}

export function healthOf({ healths, size }: Force): number {
  return healths.slice(0, size).reduce((total, health) => total + health, 0);
}

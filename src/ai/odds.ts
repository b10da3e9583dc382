import { type Random, seededRandom } from '../engine/random.js';
import { nextAttacker, type RiskMatch, riskWinner } from '../engine/risk.js';
import { opposite } from '../engine/sides.js';
import { Decline } from './decline.js';
import { chanceToHit, drawHits } from './dice-hits.js';
import type { Computation } from './scheduler.js';

/** Two points, the most that shown odds may be out by, are over four standard errors. */
export const STANDARD_ERROR = 0.0045;
/** The playouts that share one order of losses for each army. Drawing the orders costs about as much as two of them. */
const GAMES_A_BATCH = 8;
/** About a millisecond of work, counted in losses drawn and attacks played, with more for a heap of dice. */
const STEPS_A_SLICE = 50_000;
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
  return nextAttacker(match) === 0 ? playouts.chance() : 1 - playouts.chance();
}

/**
 * Playouts of one position, for the side that attacks next. Each batch also records that side's luck, with the dice
 * and with the order of losses. Luck is known to average zero, so the wins that the sample owes to it can be taken back
 * out (a control variate). How luck is weighed affects only how many playouts that saves: any weight fixed before the
 * draw leaves the average at zero.
 */
class Playouts {
  private readonly random: Random = seededRandom('odds');
  private readonly mover: Decline;
  private readonly foe: Decline;
  private readonly hitsOn: number[];
  private readonly hitChances: number[];
  /** How many of the round's attacks have been made. */
  private readonly opening: number;
  private readonly openingWorth: number;
  private steps = 0;
  // Sums over the batches.
  private batches = 0;
  private wins = 0;
  private winsSquared = 0;
  private luck = 0;
  private luckSquared = 0;
  private luckInWins = 0;

  constructor(match: RiskMatch) {
    const { units, forces, attacks } = match;
    const side = nextAttacker(match);
    const mover = (this.mover = new Decline(units, forces[side]));
    const foe = (this.foe = new Decline(units, forces[opposite(side)]));
    this.hitsOn = units.map(({ hitsOn }) => hitsOn);
    this.hitChances = this.hitsOn.map(chanceToHit);
    this.opening = attacks % (2 * units.length);
    this.openingWorth = worthOfMight(
      mover.meanMight - foe.meanMight,
      mover.meanMight * mover.fire[0]! + foe.meanMight * foe.fire[0]!,
    );
  }

  /** Plays for about a millisecond at most, and says whether the estimate is now sure enough. */
  playSlice(standardError: number): boolean {
    for (this.steps = 0; this.steps < STEPS_A_SLICE; ) {
      this.playBatch();
      const { batches, wins, winsSquared } = this;
      const unexplained = winsSquared - (wins * wins) / batches - this.winsPerLuck() * this.covariance();
      if (unexplained + UNSEEN_UPSETS <= (standardError * batches * GAMES_A_BATCH) ** 2) return true;
    }
    return false;
  }

  chance(): number {
    return Math.min(1, Math.max(0, (this.wins - this.winsPerLuck() * this.luck) / (this.batches * GAMES_A_BATCH)));
  }

  private playBatch(): void {
    const { mover, foe, random, hitsOn, hitChances, opening } = this;
    const width = hitsOn.length;
    mover.draw(random);
    foe.draw(random);
    let luck = GAMES_A_BATCH * this.openingWorth * (mover.might[0]! - mover.meanMight - foe.might[0]! + foe.meanMight);
    let wins = 0;
    let steps = mover.health + foe.health;

    for (let game = 0; game < GAMES_A_BATCH; game++) {
      let attacker = mover;
      let defender = foe;
      let attackerHurt = 0;
      let defenderHurt = 0;
      let sign = 1;
      for (let attack = opening; ; attack = attack + 1 < 2 * width ? attack + 1 : 0) {
        const type = attack >> 1;
        const dice = attacker.dice[attackerHurt * width + type]!;
        steps += 1 + (dice >> 5);
        let hurt = defenderHurt;
        if (dice > 0) {
          const hits = drawHits(dice, hitsOn[type]!, random);
          const expected = dice * hitChances[type]!;
          const might = attacker.might[attackerHurt]!;
          const opposed = defender.might[hurt]!;
          const mightAHit = defender.fire[hurt]!;
          const lead = might - opposed + (expected * mightAHit) / 2;
          const doubt = might * attacker.fire[attackerHurt]! + opposed * mightAHit;
          luck += sign * (hits - expected) * mightAHit * worthOfMight(lead, doubt);
          hurt += hits;
          if (hurt >= defender.health) break;
        }
        const next = defender;
        defender = attacker;
        attacker = next;
        defenderHurt = attackerHurt;
        attackerHurt = hurt;
        sign = -sign;
      }
      wins += (1 + sign) >> 1;
    }

    this.steps += steps;
    this.batches++;
    this.wins += wins;
    this.winsSquared += wins * wins;
    this.luck += luck;
    this.luckSquared += luck * luck;
    this.luckInWins += luck * wins;
  }

  /** Between luck and winning, summed over the batches. */
  private covariance(): number {
    return this.luckInWins - (this.luck * this.wins) / this.batches;
  }

  private winsPerLuck(): number {
    const spread = this.luckSquared - (this.luck * this.luck) / this.batches;
    return spread > 1e-9 ? this.covariance() / spread : 0;
  }
}

/** Might matters most when the match is close and little is left to chance. `doubt` grows with the lead's variance. */
function worthOfMight(lead: number, doubt: number): number {
  const settled = doubt + lead * lead;
  return (doubt * Math.sqrt(doubt)) / (settled * settled);
}

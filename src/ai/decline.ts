import type { Random } from '../engine/random.js';
import type { Force, RiskMatch } from '../engine/risk.js';
import type { RiskUnit } from '../engine/rules.js';
import { chanceToHit } from './dice-hits.js';

/**
 * One way for an army to be worn down. Where a hit lands depends on neither who dealt it nor when, so the order of an
 * army's losses can be drawn before the fight. The lists go by the number of hits taken.
 */
export class Decline {
  readonly health: number;
  /** The dice that each unit type throws, at `hits * units.length + type`. */
  readonly dice: Int32Array;
  /** The hits that the army scores in an average round. */
  readonly fire: Float64Array;
  /** The fire summed over every hit still to be taken. The side with more usually wins (Lanchester's square law). */
  readonly might: Float64Array;
  /** The opening might, averaged over every order of losses. */
  readonly meanMight: number;
  private readonly unitFire: number[];
  private readonly types: number[];
  private readonly healths: number[];

  constructor(
    private readonly units: readonly RiskUnit[],
    private readonly force: Force,
  ) {
    this.health = healthOf(force);
    this.dice = new Int32Array(this.health * units.length);
    this.fire = new Float64Array(this.health);
    this.might = new Float64Array(this.health);
    this.unitFire = units.map(({ dice, hitsOn }) => dice * chanceToHit(hitsOn));
    this.types = force.types.slice(0, force.size);
    this.healths = force.healths.slice(0, force.size);
    force.army.forEach((count, type) => {
      this.dice[type] = count * units[type]!.dice;
      this.fire[0]! += count * this.unitFire[type]!;
    });
    const lives = meanLives(this.healths);
    this.meanMight = this.types.reduce((sum, type, place) => sum + this.unitFire[type]! * lives[place]!, 0);
  }

  /** Draws a new order of losses, allocating nothing. */
  draw(random: Random): void {
    const { units, force, health, dice, fire, might, unitFire, types, healths } = this;
    const width = units.length;
    let { size } = force;
    for (let place = 0; place < size; place++) {
      types[place] = force.types[place]!;
      healths[place] = force.healths[place]!;
    }
    for (let hits = 1; hits < health; hits++) {
      for (let at = hits * width; at < (hits + 1) * width; at++) dice[at] = dice[at - width]!;
      fire[hits] = fire[hits - 1]!;
      const place = random.below(size);
      if (--healths[place]! > 0) continue;
      const type = types[place]!;
      dice[hits * width + type]! -= units[type]!.dice;
      fire[hits]! -= unitFire[type]!;
      size--;
      types[place] = types[size]!;
      healths[place] = healths[size]!;
    }
    for (let hits = health - 1, sum = 0; hits >= 0; hits--) might[hits] = sum += fire[hits]!;
  }
}

export function healthOnField({ forces }: RiskMatch): number {
  return healthOf(forces[0]) + healthOf(forces[1]);
}

function healthOf({ healths, size }: Force): number {
  return healths.slice(0, size).reduce((total, health) => total + health, 0);
}

/** For each unit, the hits that its army has taken on average when it falls: its own, and a share of each other's. */
function meanLives(healths: number[]): number[] {
  const most = Math.max(...healths);
  // Of two units, either is as likely to be hit next. `taken[other]` is what one with `other` health takes meanwhile.
  let taken = Array<number>(most + 1).fill(0);
  const lives = [0];
  for (let own = 1; own <= most; own++) {
    const next = [0];
    for (let other = 1; other <= most; other++) next.push((taken[other]! + 1 + next[other - 1]!) / 2);
    taken = next;
    lives.push(healths.reduce((sum, other) => sum + next[other]!, own - next[own]!));
  }
  return healths.map((health) => lives[health]!);
}

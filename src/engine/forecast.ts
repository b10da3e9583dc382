import { type Battle, cloneBattle } from './battle.js';
import type { BattleEvent } from './events.js';
import { lineAfterSpecial } from './line.js';
import type { Fighter } from './pokemon.js';
import { bothSides, type Pair, type Side } from './sides.js';
import { ATTACK, type Choice, fighterAfter, playTurn } from './turn.js';

export interface Blow {
  hpLost: number;
  effectiveness: number;
  /** Whether the blow itself fells its target. */
  knocksOut: boolean;
}

/** The coming turn for a pair of choices. It reads only the battle, which holds no seed and no pending choice. */
export interface Forecast {
  /** Who is faster. Null at equal speed, when both strike at once. */
  first: Side | null;
  /** Each side's blow. Null for a fighter that does not attack, or is knocked out before it can. */
  blows: Pair<Blow | null>;
  /** Whether each fighter ends the turn fainted, from a blow or from tiring. */
  faints: Pair<boolean>;
  /** Who SPECIAL would bring in for each side. Null when it would be the same Pokémon. */
  relief: Pair<Fighter | null>;
}

/** Plays the turn on a copy, so that it cannot disagree with the rules. The battle must not be over. */
export function forecast(battle: Battle, choices: Pair<Choice> = [ATTACK, ATTACK]): Forecast {
  const events: BattleEvent[] = [];
  playTurn(cloneBattle(battle), ...choices, events);
  const [zero, one] = bothSides((side) => fighterAfter(battle, side, choices[side]).speed);
  return {
    first: zero === one ? null : zero > one ? 0 : 1,
    blows: bothSides((side) => blowBy(side, events)),
    faints: bothSides((side) => events.some((event) => event.type === 'fainted' && event.side === side)),
    relief: bothSides((side) => reliefFor(battle, side)),
  };
}

function blowBy(side: Side, events: readonly BattleEvent[]): Blow | null {
  const hit = events.filter((event) => event.type === 'hit').find((event) => event.side === side);
  return hit ? { hpLost: hit.hpLost, effectiveness: hit.effectiveness, knocksOut: hit.hpLeft <= 0 } : null;
}

function reliefFor(battle: Battle, side: Side): Fighter | null {
  const state = battle.sides[side];
  const sent = lineAfterSpecial(state, battle)[0]!;
  return sent === state.line[0] ? null : sent;
}

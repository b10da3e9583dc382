import { type Battle, type BattleSetup, isOver, register, startBattle, winnerOf } from './battle.js';
import { baseDamage, damageFormula, hpLost, scaledDamage } from './damage.js';
import type { BattleEvent } from './events.js';
import { lineAfterSpecial, removeFighter, reorder, returnFighter } from './line.js';
import { type Fighter, formName, levelUp } from './pokemon.js';
import { opposite, type Pair, type Side, type Winner } from './sides.js';

export const ATTACK = 'A';
export const SPECIAL = 'S';
export type Choice = typeof ATTACK | typeof SPECIAL;

/** Each side's choices, a letter a turn. */
export type Choices = Pair<string>;

/** Plays one turn in place. Events are built only when a list is given to hold them. */
export function playTurn(battle: Battle, first: Choice, second: Choice, events?: BattleEvent[]): void {
  if (isOver(battle)) throw new RangeError('The battle is over.');
  battle.turns++;
  events?.push({
    type: 'turn',
    turn: battle.turns,
    fighters: [formName(front(battle, 0)), formName(front(battle, 1))],
  });
  registerFoe(battle, 0, events);
  registerFoe(battle, 1, events);
  if (first === SPECIAL) special(battle, 0, events);
  if (second === SPECIAL) special(battle, 1, events);

  const zero = front(battle, 0);
  const one = front(battle, 1);
  if (zero.speed >= one.speed) {
    if (first === ATTACK) strike(battle, 0, zero, one, events);
    if (second === ATTACK && (one.hp > 0 || zero.speed === one.speed)) strike(battle, 1, one, zero, events);
  } else {
    if (second === ATTACK) strike(battle, 1, one, zero, events);
    if (first === ATTACK && zero.hp > 0) strike(battle, 0, zero, one, events);
  }

  if (zero.hp > 0 && one.hp > 0) {
    zero.hp--;
    one.hp--;
    events?.push({ type: 'tired', hpLeft: [zero.hp, one.hp] });
  }
  if (zero.hp <= 0) faint(battle, 0, zero, events);
  if (one.hp <= 0) faint(battle, 1, one, events);
  if (zero.hp > 0) survive(battle, 0, zero, one, events);
  if (one.hp > 0) survive(battle, 1, one, zero, events);
  zero.experience++;
  one.experience++;
  if (events && isOver(battle)) events.push({ type: 'ended', winner: winnerOf(battle) });
}

/** Plays on to the end with both sides attacking. */
export function playOut(battle: Battle, events?: BattleEvent[]): Winner {
  while (!isOver(battle)) playTurn(battle, ATTACK, ATTACK, events);
  return winnerOf(battle);
}

/** A side's choice in a turn counted from 0. It attacks once its letters run out. */
export function choiceAt(letters: string, turnIndex: number): Choice {
  return letters[turnIndex] === SPECIAL ? SPECIAL : ATTACK;
}

/** Plays recorded choices until `turns` have been played in all, or the battle ends. */
export function playChoices(battle: Battle, choices: Choices, turns: number, events?: BattleEvent[]): void {
  while (battle.turns < turns && !isOver(battle)) {
    playTurn(battle, choiceAt(choices[0], battle.turns), choiceAt(choices[1], battle.turns), events);
  }
}

/** Rebuilds a battle from its record, as it stood after `turns`. */
export function replayBattle(setup: BattleSetup, choices: Choices, turns = choices[0].length): Battle {
  const battle = startBattle(setup);
  playChoices(battle, choices, turns);
  return battle;
}

function front(battle: Battle, side: Side): Fighter {
  return battle.sides[side].line[0]!;
}

function registerFoe(battle: Battle, side: Side, events?: BattleEvent[]): void {
  const foe = front(battle, opposite(side));
  if (register(battle.sides[side], foe.typeIndex, battle.chart)) {
    events?.push({ type: 'registered', side, pokemonType: foe.species.type, percent: battle.sides[side].percent });
  }
}

function special(battle: Battle, side: Side, events?: BattleEvent[]): void {
  const withdrew = front(battle, side);
  returnFighter(battle.sides[side], battle);
  reorder(battle.sides[side], battle);
  const sent = front(battle, side);
  events?.push({
    type: 'special',
    side,
    withdrew: formName(withdrew),
    sent: formName(sent),
    changed: sent !== withdrew,
  });
  registerFoe(battle, opposite(side), events);
}

function strike(battle: Battle, side: Side, attacker: Fighter, defender: Fighter, events?: BattleEvent[]): void {
  const attackerPercent = battle.sides[side].percent;
  const defenderPercent = battle.sides[opposite(side)].percent;
  const effectiveness = battle.chart.effectiveness[attacker.typeIndex]![defender.typeIndex]!;
  const base = baseDamage(attacker.attack, defender.defence);
  const damage = scaledDamage(base, effectiveness, attackerPercent, defenderPercent);
  const lost = hpLost(damage, defender.defence);
  defender.hp -= lost;
  events?.push({
    type: 'hit',
    side,
    attacker: formName(attacker),
    defender: formName(defender),
    attack: attacker.attack,
    defence: defender.defence,
    formula: damageFormula(attacker.attack, defender.defence),
    base,
    effectiveness,
    attackerPercent,
    defenderPercent,
    halved: lost < damage,
    hpLost: lost,
    hpLeft: defender.hp,
  });
}

function faint(battle: Battle, side: Side, fighter: Fighter, events?: BattleEvent[]): void {
  removeFighter(battle.sides[side]);
  events?.push({ type: 'fainted', side, name: formName(fighter) });
}

function survive(battle: Battle, side: Side, fighter: Fighter, foe: Fighter, events?: BattleEvent[]): void {
  const form = fighter.form;
  if (foe.hp <= 0 && levelUp(fighter, battle.rules)) {
    events?.push(
      fighter.form === form
        ? { type: 'levelled', side, name: formName(fighter), level: fighter.level }
        : { type: 'evolved', side, from: fighter.species.line[form]!, to: formName(fighter), level: fighter.level },
    );
  }
  returnFighter(battle.sides[side], battle);
}

/** Who is on the field for the blows of the coming turn, given this choice. */
export function fighterAfter(battle: Battle, side: Side, choice: Choice): Fighter {
  const state = battle.sides[side];
  return (choice === SPECIAL ? lineAfterSpecial(state, battle) : state.line)[0]!;
}

/** A pattern's choice in a turn counted from 0. */
export function patternChoice(pattern: string, turnIndex: number): Choice {
  return choiceAt(pattern, turnIndex % pattern.length);
}

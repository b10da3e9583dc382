import { z } from 'zod';
import { type Contender, startBattle, toContender, winnerOf } from '../engine/battle.js';
import { type Fighter, formName, newPokemon, toFighter } from '../engine/pokemon.js';
import { type BattleRules, CRITERIA, LINE_MODES, type Pack } from '../engine/rules.js';
import { bothSides } from '../engine/sides.js';
import { afterTowerBattle, isTowerOver, MAX_ENEMIES, nextTowerBattle, type Tower } from '../engine/tower.js';
import { playOut, replayBattle } from '../engine/turn.js';
import { LIMITS } from '../pack/limits.js';
import { matchSpecies } from '../pack/names.js';
import { ruleOverrides } from '../pack/rules.js';
import { firstFault, listOf, objectOf, oneOf, unquoted, wholeNumber } from '../pack/schema.js';
import { growthProblem } from '../pack/species.js';
import { nameKey, nearest, resembles } from '../pack/spelling.js';
import { quote } from '../pack/text.js';

/** A fault in one case. The other cases still run. */
export class CaseError extends Error {}

const MAX_POKEDEX = 100;

const name = z.string({ error: 'must be a name, in quotes.' });
const letters = 'must be a letter for each turn, A or S.';
const trainer = {
  team: listOf(name, 1, LIMITS.team, 'names'),
  pokedex: listOf(name, 0, MAX_POKEDEX, 'types').default([]),
};
const side = objectOf({
  ...trainer,
  actions: z
    .string({ error: letters })
    .toUpperCase()
    .regex(/^[AS]*$/, letters)
    .default(''),
  openingSpecial: z.boolean({ error: unquoted('must be true or false.') }).optional(),
});
const climber = objectOf({ ...trainer, lives: wholeNumber(1, LIMITS.lives) });
const common = {
  id: z.union([z.string(), z.number()], { error: 'must be text or a number.' }).optional(),
  rules: ruleOverrides.optional(),
  expect: z.unknown().optional(),
};
const battleCase = objectOf({
  ...common,
  kind: z.literal('battle'),
  mode: oneOf(LINE_MODES),
  criterion: oneOf(CRITERIA).default('hp'),
  sides: listOf(side, 2, 2, 'sides'),
});
const towerCase = objectOf({
  ...common,
  kind: z.literal('tower'),
  player: climber,
  enemies: listOf(climber, 1, MAX_ENEMIES, 'enemies'),
});
const anyCase = z.discriminatedUnion('kind', [battleCase, towerCase], {
  error: ({ code }) => (code === 'invalid_union' ? 'must be "battle" or "tower".' : 'must be an object, in { }.'),
});

/** Plays one line of replay input. */
export function playCase(pack: Pack, line: string): object {
  const parsed = anyCase.safeParse(parseJson(line));
  if (!parsed.success) throw new CaseError(firstFault(parsed.error, 'the case').message);
  const { data } = parsed;
  const rules = { ...pack.rules, ...data.rules };
  return { id: data.id, ...(data.kind === 'battle' ? playBattle(pack, rules, data) : playTower(pack, rules, data)) };
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new CaseError('it is not valid JSON. Write each case as one object on one line.');
  }
}

function playBattle(pack: Pack, rules: BattleRules, { mode, criterion, sides }: z.infer<typeof battleCase>): object {
  const contenders = bothSides((index) => ({
    ...readTrainer(pack, rules, sides[index]!, 1),
    openingSpecial: sides[index]!.openingSpecial,
  }));
  const choices = bothSides((index) => sides[index]!.actions);
  const battle = replayBattle({ mode, criterion, rules, chart: pack.chart, sides: contenders }, choices, Infinity);
  return {
    winner: winnerOf(battle),
    turns: battle.turns,
    sides: battle.sides.map(({ percent, line }) => ({ pokedex: percent, team: line.map(summary) })),
  };
}

function playTower(pack: Pack, rules: BattleRules, run: z.infer<typeof towerCase>): object {
  const mostBattles = run.enemies.reduce((total, { lives }) => total + lives, run.player.lives);
  const enemies = run.enemies.map((enemy) => ({ ...readTrainer(pack, rules, enemy, mostBattles), lives: enemy.lives }));
  let player = readTrainer(pack, rules, run.player, mostBattles);
  let tower: Tower = { lives: run.player.lives, enemies, next: 0, enemiesDefeated: 0 };
  const opponents: number[] = [];
  while (!isTowerOver(tower)) {
    opponents.push(tower.next);
    const battle = startBattle(nextTowerBattle(tower, player, rules, pack.chart));
    tower = afterTowerBattle(tower, battle, playOut(battle));
    player = toContender(battle.sides[0], pack.chart);
  }
  const team = player.team.map((pokemon) => summary(toFighter(pokemon, rules)));
  return { enemiesDefeated: tower.enemiesDefeated, lives: tower.lives, opponents, team };
}

function readTrainer(
  pack: Pack,
  rules: BattleRules,
  given: { team: string[]; pokedex: string[] },
  battles: number,
): Contender {
  if (given.team.length > rules.teamLimit) {
    throw new CaseError(
      `a team has ${given.team.length} Pokémon. Keep at most ${rules.teamLimit}, or raise teamLimit.`,
    );
  }
  // A case may change the rules, so the bound on HP is checked again, for the levels it can reach.
  const reachable = { ...rules, maxLevel: Math.min(rules.maxLevel, 1 + battles * rules.teamLimit) };
  const team = given.team.map((typed) => {
    const match = matchSpecies(pack, typed);
    if (!('found' in match)) {
      const names = match.suggestions.map((species) => species.name).join(' or ');
      const fix = names ? `Did you mean ${names}?` : 'Use a name from the data pack.';
      throw new CaseError(`the name ${quote(typed)} is ${match.problem}. ${fix}`);
    }
    const problem = growthProblem(match.found, reachable);
    if (problem) throw new CaseError(problem);
    return newPokemon(match.found);
  });
  const pokedex = given.pokedex.map((typed) => {
    const type = nearest(typed, pack.chart.types);
    if (nameKey(type) === nameKey(typed)) return type;
    const fix = resembles(typed, type) ? `Did you mean ${type}?` : 'Use one from the type chart.';
    throw new CaseError(`the type ${quote(typed)} is unknown. ${fix}`);
  });
  return { team, pokedex };
}

function summary(fighter: Fighter): { name: string; level: number; hp: number } {
  return { name: formName(fighter), level: fighter.level, hp: fighter.hp };
}

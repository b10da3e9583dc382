import type { Battle, Contender } from '../../engine/battle.js';
import { opposite, type Side } from '../../engine/sides.js';
import { factsOf } from '../../modes/records.js';
import type { BattleGame, Result, RiskGame } from '../game.js';
import type { Badge } from './badges.js';
import { collectionOf, type Collector, reachBadge } from './collection.js';

/** A feat takes teams of this size, or of the most that the pack allows. */
export const FEAT_TEAM = 3;
const PHOTO_FINISH_SHARE = 0.1;
const UNDERDOG_LEVELS = 1.5;
const EVOLUTIONS = 3;
const LONG_SHOT_CHANCE = 0.25;

/** Awards what the winner of a battle showed in it. */
export function rewardBattle(trainer: Collector, game: BattleGame, result: Result, battle: Battle, side: Side): void {
  if (!isRealWin(game, result, side)) return;
  reachBadge(trainer, 'first-win');
  if (!isWorthyFoe(game, side)) return;
  for (const [badge, achieved] of Object.entries(featsOf(game, battle, side))) {
    if (achieved) reachBadge(trainer, badge as Badge);
  }
  const collection = collectionOf(trainer);
  collection.modesWon = [...new Set([...collection.modesWon, battle.mode])];
  reachBadge(trainer, 'all-rounder', collection.modesWon.length);
}

export function rewardRisk(trainer: Collector, game: RiskGame, { winner, forfeit }: Result, side: Side): void {
  if (winner !== side || forfeit) return;
  if (game.drafted) reachBadge(trainer, 'general');
  const chance = game.odds[0];
  if (typeof chance === 'number' && (side === 0 ? chance : 1 - chance) < LONG_SHOT_CHANCE) {
    reachBadge(trainer, 'long-shot');
  }
}

/** Played to its end against someone who was there. */
export function isPlayedOutWin(game: BattleGame, { winner, forfeit }: Result, side: Side): boolean {
  return winner === side && !forfeit && !game.timedOut?.includes(true);
}

/** Played out in a mode with something at stake: so no retry, puzzle or lesson. */
function isRealWin(game: BattleGame, result: Result, side: Side): boolean {
  const { paysGains, countsInRecord, dealt = false } = factsOf(game.purpose);
  const counts = paysGains || countsInRecord || dealt;
  return counts && isPlayedOutWin(game, result, side);
}

/** Not the easy computer, nor a borrowed team, which a friend could have made to lose. */
function isWorthyFoe({ seats, setup }: BattleGame, side: Side): boolean {
  const { ai, userId } = seats[opposite(side)];
  const isEasy = ai?.kind === 'search' && ai.difficulty === 'easy';
  const isBorrowed = ai !== undefined && userId !== undefined;
  const least = Math.min(FEAT_TEAM, setup.rules.teamLimit);
  return !isEasy && !isBorrowed && setup.sides.every(({ team }) => team.length >= least);
}

function featsOf(game: BattleGame, battle: Battle, side: Side): Partial<Record<Badge, boolean>> {
  const { team, line } = battle.sides[side];
  const [own, foe] = [game.setup.sides[side], game.setup.sides[opposite(side)]];
  const { ai } = game.seats[opposite(side)];
  const { dealt, ranked } = factsOf(game.purpose);
  const [last] = line.length === 1 ? line : [];
  const evolved = team.filter(({ species, form, slot }) => {
    const formAtStart = species.line.indexOf(species.name) + own.team[slot]!.level - 1;
    return form > formAtStart;
  });
  return {
    'last-stand': last !== undefined,
    'photo-finish': last !== undefined && last.hp <= last.maxHp * PHOTO_FINISH_SHARE,
    flawless: line.length === team.length,
    underdog: meanLevel(foe) >= meanLevel(own) * UNDERDOG_LEVELS && foe.team.length >= own.team.length,
    evolution: evolved.length >= EVOLUTIONS,
    specialist: new Set(team.map(({ species }) => species.type)).size === 1,
    mastermind: dealt && ai?.kind === 'search' && ai.difficulty === 'hard',
    'fair-fight': dealt && ai === undefined,
    contender: ranked,
  };
}

function meanLevel({ team }: Contender): number {
  return team.reduce((sum, { level }) => sum + level, 0) / team.length;
}

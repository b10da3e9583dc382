import type { Translator } from '../i18n/translator.js';
import type { BattleOf } from '../model/battle.js';
import type { BattleGame } from '../model/game.js';
import type { ModeView } from '../views/mode-view.js';
import { challengeBattle } from './challenge/views/battle.js';
import { dailyBattle } from './daily/views/battle.js';
import { duelBattle } from './duel/views/battle.js';
import { expeditionBattle } from './expedition/views/battle.js';
import { gymBattle } from './gym/views/battle.js';
import { lessonBattle } from './lesson/views/battle.js';
import { practiceBattle } from './practice/views/battle.js';
import type { ModeName } from './records.js';
import { retryBattle } from './retry/views/battle.js';
import { tournamentBattle } from './tournament/views/battle.js';
import { towerBattle } from './tower/views/battle.js';

/** A row for each mode that has battles. */
export const MODE_VIEWS: { [M in ModeName]: ModeView<BattleOf<M>> } = {
  challenge: challengeBattle,
  duel: duelBattle,
  practice: practiceBattle,
  retry: retryBattle,
  daily: dailyBattle,
  tower: towerBattle,
  expedition: expeditionBattle,
  gym: gymBattle,
  lesson: lessonBattle,
  tournament: tournamentBattle,
};

export function modeViewOf({ purpose }: BattleGame): ModeView {
  return MODE_VIEWS[purpose.type];
}

export function battleTitle(t: Translator, game: BattleGame): string {
  return modeViewOf(game).title(t, game);
}

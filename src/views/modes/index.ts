import type { Translator } from '../../i18n/translator.js';
import type { BattleOf } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { ModeName } from '../../model/modes/index.js';
import { challengeBattle } from './challenge/battle.js';
import { dailyBattle } from './daily/battle.js';
import { expeditionBattle } from './expedition/battle.js';
import { lessonBattle } from './lesson/battle.js';
import type { ModeView } from './mode-view.js';
import { practiceBattle } from './practice/battle.js';
import { retryBattle } from './retry/battle.js';
import { tournamentBattle } from './tournament/battle.js';
import { towerBattle } from './tower/battle.js';

const MODE_VIEWS: { [M in ModeName]: ModeView<BattleOf<M>> } = {
  challenge: challengeBattle,
  practice: practiceBattle,
  retry: retryBattle,
  daily: dailyBattle,
  tower: towerBattle,
  expedition: expeditionBattle,
  lesson: lessonBattle,
  tournament: tournamentBattle,
};

export function modeViewOf({ purpose }: BattleGame): ModeView {
  return MODE_VIEWS[purpose.type];
}

export function battleTitle(t: Translator, game: BattleGame): string {
  return modeViewOf(game).title(t, game);
}

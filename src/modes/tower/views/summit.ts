import type { Contender } from '../../../engine/battle.js';
import type { BattleRules } from '../../../engine/rules.js';
import { TOP_FLOOR } from '../../../engine/tower.js';
import type { Translator } from '../../../i18n/translator.js';
import { fighterName, fightersOf, figureOf } from '../../../views/figures.js';
import type { Scene } from '../../../views/pictures/scene.js';
import { bold, lines, small } from '../../../views/text.js';
import { summitPicture } from './summit-picture.js';

/** `battles` is the count that the ladder holds, from the first time that they reached the top. */
export function summit(
  t: Translator,
  player: Contender,
  rules: BattleRules,
  battles: number | undefined,
): { text: string; scene: Scene } {
  const team = fightersOf(player, rules);
  return {
    text: lines(
      t('tower-top'),
      t('tower-summit-story', { floors: TOP_FLOOR }),
      t('tower-hall-of-fame', { team: t.list(team.map((fighter) => bold(fighterName(t, fighter)))) }),
      battles !== undefined && t('tower-summit-score', { battles }),
      small(t('tower-summit-next')),
    ),
    scene: summitPicture(t, { team: team.map(figureOf) }),
  };
}

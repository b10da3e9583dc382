import type { Translator } from '../../../i18n/translator.js';
import type { BattleOf } from '../../../model/battle.js';
import { controlId } from '../../controls.js';
import { seatName } from '../../seats.js';
import { bold, lines, literal, paragraph, small } from '../../text.js';
import { button, COLOURS } from '../../view.js';
import type { ModeView } from '../mode-view.js';

type Battle = BattleOf<'tournament'>;

export const tournamentBattle: ModeView<Battle> = {
  title: (t, { purpose: { round } }) => t('tournament-battle-title', { round }),
  colour: COLOURS.gold,
  backdrop: () => 'arena',

  brief(t, game) {
    if (game.choices[0] !== '') return undefined;
    const { name, dealt } = game.purpose;
    const player = throughOnDraw(t, game);
    return small(
      paragraph(
        t('tournament-battle-brief', { name: literal(name) }),
        player && t('tournament-battle-draw-rule', { player }),
        dealt && t('dealt-brief'),
      ),
    );
  },

  forfeitCost: (t) => t('tournament-forfeit-cost'),

  ending(t, game, result) {
    const player = result.winner === null && !result.void && throughOnDraw(t, game);
    const text = lines(
      game.purpose.walkover && t('tournament-battle-walkover'),
      result.void && t('result-void-tournament'),
      player && t('tournament-battle-through', { player }),
    );
    const status = button(
      t('tournament-button-standings'),
      controlId('standings', game.purpose.tournamentId, 0, 'open'),
    );
    return { text: text || undefined, buttons: [status] };
  },
};

function throughOnDraw(t: Translator, { purpose: { drawGoesTo }, seats }: Battle): string | undefined {
  return drawGoesTo === undefined ? undefined : bold(seatName(t, seats[drawGoesTo]));
}

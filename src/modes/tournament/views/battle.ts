import { opposite, type Side } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import type { BattleOf } from '../../../model/battle.js';
import { controlId } from '../../../views/controls.js';
import type { ModeView } from '../../../views/mode-view.js';
import { sealedLines } from '../../../views/sealed/lines.js';
import { seatName } from '../../../views/seats.js';
import { bold, lines, literal, paragraph, small } from '../../../views/text.js';
import { button, COLOURS } from '../../../views/view.js';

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

  verdict(t, { purpose: { decidedBy }, seats }, { winner }) {
    if (decidedBy === 'cancellation') return t('tournament-battle-cancelled');
    if (decidedBy === 'play' || winner === null) return undefined;
    const name = (side: Side): string => bold(seatName(t, seats[side]));
    return decidedBy === 'deadline'
      ? t('tournament-battle-walkover', { winner: name(winner) })
      : t('tournament-battle-disqualified', { winner: name(winner), loser: name(opposite(winner)) });
  },

  ending(t, game, result) {
    const player = result.winner === null && !result.void && throughOnDraw(t, game);
    const isSealed = game.purpose.play === 'sealed';
    const text = lines(
      isSealed && sealedLines(t, game),
      result.void && game.purpose.decidedBy === 'play' && t('result-void-tournament'),
      player && t('tournament-battle-through', { player }),
    );
    const status = button(
      t('tournament-button-standings'),
      controlId('standings', game.purpose.tournamentId, 0, 'open'),
    );
    const replay = button(t('battle-button-replay'), controlId('replay', game.id, 0, 'open'));
    return { text: text || undefined, buttons: isSealed ? [status, replay] : [status] };
  },
};

function throughOnDraw(t: Translator, { purpose: { onDraw }, seats }: Battle): string | undefined {
  return onDraw.kind === 'through' ? bold(seatName(t, seats[onDraw.side])) : undefined;
}

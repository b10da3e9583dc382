import type { PickedLine, Pool } from '../../../engine/sealed.js';
import { opposite } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import type { BattleGame } from '../../../model/game.js';
import { controlId } from '../../../views/controls.js';
import { gameView } from '../../../views/game.js';
import { sealedView } from '../../../views/sealed/lines.js';
import { pickerView } from '../../../views/sealed/picker.js';
import { lines } from '../../../views/text.js';
import type { View } from '../../../views/view.js';
import { type Seed, sideIn } from '../model/draw.js';
import { firstToCome, pairingOf, type Tournament } from '../model/tournament.js';
import { playerName, roundName } from './names.js';

export function roundPickerView(
  t: Translator,
  { tournament, seed, pool }: { tournament: Tournament; seed: Seed; pool: Pool },
  line: PickedLine,
): View {
  const pairing = pairingOf(tournament, seed)!;
  const foe = pairing.players[opposite(sideIn(pairing, seed))]!;
  const opponent = playerName(t, tournament, foe, true);
  return pickerView(t, {
    title: `🔒 ${roundName(t, tournament)}`,
    brief:
      tournament.plan.format === 'knockout'
        ? t('tournament-pick-knockout', { opponent, higher: seed < foe })
        : t('tournament-pick-swiss', { opponent }),
    pool,
    line,
    idOf: (step, taps) => controlId('round-pick', tournament.id, tournament.rounds.length, step, taps),
  });
}

/** For its owner alone: their line, and what happens next. */
export function ownSealView(t: Translator, pool: Pool, line: PickedLine, next: string): View {
  return { content: lines(sealedView(t, pool, line).content, next) };
}

/** It is news for whoever sealed first, unless that is a computer. */
export function resultPost(t: Translator, tournament: Tournament, game: BattleGame): View {
  const ping = firstToCome(tournament, game.id)?.id;
  const content = ping && t('tournament-result-is-in', { player: `<@${ping}>` });
  return { ...gameView(t, game), content, ping };
}

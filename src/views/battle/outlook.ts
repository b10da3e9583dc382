import type { Battle } from '../../engine/battle.js';
import { outlook, OUTLOOK_TURNS, type Pairing, type Prospect } from '../../engine/outlook.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, type Choice, SPECIAL } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import type { Namer } from '../figures.js';
import { choiceName } from '../terms.js';
import { dotted, lines, literal, MARKS, small, unbroken } from '../text.js';

const CHOICES = [ATTACK, SPECIAL] as const;
const [KNOCKOUT, LOSS, FAVOURED] = ['💥', '💀', '⭐'];

/** A computer that follows a script has no choice to weigh, so advice for it would only mislead. */
export function choosingSides({ seats }: BattleGame): Side[] {
  return SIDES.filter((side) => (seats[side].ai?.kind ?? 'search') === 'search');
}

/** A heading, and a line for each side with what either choice would cost. */
export function outlookLines(t: Translator, game: BattleGame, battle: Battle): string[] {
  const rows = choosingSides(game).map((side) => {
    const { prospects, favoured } = outlook(battle, side);
    const cells = CHOICES.map((choice) => cell(t, choice, prospects[choice], choice === favoured));
    return `${MARKS[side]} ${dotted(...cells)}`;
  });
  return [small(t('outlook-heading', { turns: OUTLOOK_TURNS })), ...rows];
}

/** Who would meet whom after each of one side's choices. */
export function pairingLines(t: Translator, nameOf: Namer, battle: Battle, side: Side): string {
  const { prospects, favoured } = outlook(battle, side);
  const meeting = ({ forms, faints }: Pairing): string => {
    const named = (each: Side, mark: string): string =>
      `${literal(nameOf(each, forms[each]))}${faints[each] ? ` ${mark}` : ''}`;
    return small(t('outlook-pairing', { own: named(side, LOSS), foe: named(opposite(side), KNOCKOUT) }));
  };
  return lines(
    ...CHOICES.flatMap((choice) => [
      cell(t, choice, prospects[choice], choice === favoured),
      ...prospects[choice].pairings.map(meeting),
    ]),
  );
}

function cell(t: Translator, choice: Choice, { knockouts, losses, ending }: Prospect, isFavoured: boolean): string {
  const cost = ending === 'none' ? `${KNOCKOUT}${knockouts} ${LOSS}${losses}` : t('outlook-ending', { ending });
  const text = `${choiceName(t, choice)} ${cost}`;
  return unbroken(isFavoured ? `${FAVOURED}**${text}**` : text);
}

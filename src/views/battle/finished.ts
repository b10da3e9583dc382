import { ButtonStyle } from 'discord.js';
import { type Side, SIDES, type Winner } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame, Result } from '../../model/game.js';
import { factsOf } from '../../modes/records.js';
import { battleTitle, modeViewOf } from '../../modes/views.js';
import { controlId } from '../controls.js';
import { fighterName, namerOf } from '../figures.js';
import { giftNotes } from '../players/team.js';
import { detailsButton, forfeitVerdict, logButton, ratingLines, rematchButton } from '../results.js';
import { seatName, sideName } from '../seats.js';
import { bold, dotted, lines, literal, small, unbroken } from '../text.js';
import { button, type Button, buttonRows, COLOURS, type Row, type View } from '../view.js';
import { knockouts } from './knockouts.js';
import { type Position, positionAt, recapPosition } from './position.js';
import { recap } from './recap.js';
import { battleScene, rivalNote, standing } from './sides.js';

/** An instant battle was never watched, so its last few knockouts tell its story. */
const KNOCKOUTS_TOLD = 3;

export function finishedBattleView(t: Translator, game: BattleGame, result: Result): View {
  const turns = game.choices[0].length;
  const position = game.instant ? positionAt(game, turns, 0) : recapPosition(game);
  const ending = modeViewOf(game).ending?.(t, game, result);
  const nameOf = namerOf(t, game.setup);
  const facts = factsOf(game.purpose);
  return {
    card: {
      title: `🏁 ${battleTitle(t, game)}`,
      description: lines(
        battleVerdict(t, game, result),
        rivalNote(t, game),
        ...(game.instant ? giftNotes(t, game) : []),
        ...SIDES.map((side) => survivorLines(t, game, position, side)),
        ...(game.instant
          ? knockouts(t, nameOf, position.events).slice(-KNOCKOUTS_TOLD).map(small)
          : recap(t, nameOf, position.events)),
        ending?.text,
        ...ratingLines(t, game, result),
        game.instant && game.debut && small(t('lesson-invitation')),
      ),
      colour: result.winner === null || game.seats[result.winner].ai ? COLOURS.grey : COLOURS.gold,
      scene: ending?.scene ?? battleScene(t, game, position, result.void ? turns + 1 : turns, picturedWinner(result)),
    },
    rows: evenRows(
      ...(ending?.buttons ?? []),
      facts.rematch && rematchButton(t, game),
      ...(result.offers ?? []).map((name) => button(t(`offer-${name}`), controlId(name, game.id), ButtonStyle.Success)),
      ...(facts.reviewable ? analysisButtons(t, game) : []),
      detailsButton(t, game),
    ),
  };
}

/** A phone wraps a row of five, so a sixth button would start a third line. Two even rows take two. */
function evenRows(...buttons: (Button | false)[]): Row[] {
  const present = buttons.filter((each) => each !== false);
  const split = present.length > 5 ? Math.floor(present.length / 2) : 0;
  return [...buttonRows(...present.slice(0, split)), ...buttonRows(...present.slice(split))];
}

export function battleVerdict(t: Translator, game: BattleGame, result: Result): string {
  const ruling = modeViewOf(game).verdict?.(t, game, result);
  if (ruling) return ruling;
  if (result.void) return t('result-void');
  const { winner, forfeit } = result;
  const turns = game.choices[0].length;
  const nameOf = (side: Side): string => bold(seatName(t, game.seats[side]));
  const late = SIDES.filter((side) => game.timedOut?.[side]).map(nameOf);
  const lateness = late.length > 0 && t('battle-timed-out', { players: t.list(late), count: late.length });
  if (winner === null) return lines(t('battle-drawn', { turns }), lateness);
  return lines(
    forfeit ? forfeitVerdict(t, game, winner) : t('battle-won', { winner: nameOf(winner), turns }),
    lateness,
  );
}

/** A picture calls no winner a draw, which a void battle is not. */
export function picturedWinner(result: Result | undefined): Winner | undefined {
  return result?.void ? undefined : result?.winner;
}

export function analysisButtons(t: Translator, game: BattleGame): Button[] {
  return [
    logButton(t, game),
    button(t('battle-button-review'), controlId('review', game.id)),
    button(t('battle-button-replay'), controlId('replay', game.id, 0, 'open')),
  ];
}

function survivorLines(t: Translator, game: BattleGame, position: Position, side: Side): string {
  const left = standing(position, side).map((fighter) =>
    unbroken(`${literal(fighterName(t, fighter))} ${t('stat-level', { level: fighter.level })}`),
  );
  return lines(
    dotted(sideName(t, game, side), t('battle-standing', { count: left.length, size: position.teams[side].length })),
    left.length > 0 && small(t.list(left, 'commas')),
  );
}

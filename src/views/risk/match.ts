import { ButtonStyle } from 'discord.js';
import { armyOf, woundsOf } from '../../engine/risk.js';
import { bothSides, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Result, RiskGame } from '../../model/game.js';
import { drafter, rebuildRisk, type RebuiltRisk, UPSET_BELOW } from '../../model/risk.js';
import { controlId } from '../controls.js';
import { percentages } from '../pictures/captions.js';
import { riskPicture } from '../pictures/risk.js';
import type { Scene } from '../pictures/scene.js';
import { detailsButton, forfeitVerdict, logButton, ratingLines, rematchButton } from '../results.js';
import { seatName, sideName } from '../seats.js';
import { bold, dotted, lines, clockTime, small } from '../text.js';
import { button, buttonRows, type View } from '../view.js';
import { riskCard } from './card.js';
import { draftView } from './draft.js';
import { armyText, hitsBy, roundRecap, uncertain } from './narration.js';

/** Of an instant match, which was never watched. The log has them all. */
const ROUNDS_TOLD = 4;

export function riskView(t: Translator, game: RiskGame): View {
  const side = drafter(game);
  const { result } = game;
  if (side === undefined) return result ? resultView(t, game, result) : fightView(t, game);
  if (!result) return draftView(t, game, side);
  return { card: riskCard(t, game, t('risk-draft'), lines(verdict(t, game, result), ...ratingLines(t, game, result))) };
}

function fightView(t: Translator, game: RiskGame): View {
  const { id, seats, first, units, deadline, odds, rounds } = game;
  const rebuilt = rebuildRisk(game);
  const chances = percentages(uncertain(odds.at(-1)!));
  const description = lines(
    ...SIDES.flatMap((side) => [
      dotted(sideName(t, game, side), t('risk-chance', { percent: chances[side] })),
      small(armyText(t, units, armyOf(rebuilt.match, side), woundsOf(rebuilt.match, side))),
    ]),
    ...(rounds === 0
      ? [t('risk-order', { player: bold(seatName(t, seats[first])) })]
      : [t('risk-last-round'), ...SIDES.map((side) => roundRecap(t, units, rebuilt.rounds.at(-1)!, side))]),
    deadline !== undefined && small(t('risk-roll-deadline', { when: clockTime(deadline) })),
  );
  const stage = rounds === 0 ? t('risk-armies') : t('risk-round', { round: rounds });
  return {
    card: { scene: scene(t, game, rebuilt), ...riskCard(t, game, stage, description) },
    rows: buttonRows(
      button(t('risk-button-roll'), controlId('roll', id, rounds + 1), ButtonStyle.Primary),
      detailsButton(t, game),
    ),
  };
}

function resultView(t: Translator, game: RiskGame, result: Result): View {
  const { units, armies, odds } = game;
  const rebuilt = rebuildRisk(game);
  const chances = percentages(uncertain(odds[0]!));
  const story = rebuilt.rounds.map((attacks, index) => {
    const [red, blue] = bothSides((side) => hitsBy(attacks, side));
    return small(t('risk-round-hits', { round: index + 1, red, blue }));
  });
  const { winner } = result;
  const description = lines(
    verdict(t, game, result),
    upset(t, game, result),
    ...SIDES.flatMap((side) => [
      dotted(sideName(t, game, side), t('risk-opening-chance', { percent: chances[side] })),
      small(armyText(t, units, armies[side]!)),
    ]),
    ...story.slice(game.instant ? -ROUNDS_TOLD : -1),
    winner !== null &&
      t('risk-survivors', { army: armyText(t, units, armyOf(rebuilt.match, winner), woundsOf(rebuilt.match, winner)) }),
    ...ratingLines(t, game, result),
  );
  return {
    card: { scene: scene(t, game, rebuilt), ...riskCard(t, game, t('result-heading'), description) },
    rows: buttonRows(rematchButton(t, game), logButton(t, game), detailsButton(t, game)),
  };
}

function verdict(t: Translator, game: RiskGame, result: Result): string | false {
  const { winner, forfeit } = result;
  if (result.void) return t('result-void');
  if (winner === null) return false;
  if (forfeit) return forfeitVerdict(t, game, winner);
  return t('risk-won', { winner: bold(seatName(t, game.seats[winner])), rounds: game.rounds });
}

function upset(t: Translator, { odds }: RiskGame, { winner, forfeit }: Result): string | false {
  const chances = odds.map((chance) => (chance === null ? 1 : winner === 0 ? chance : 1 - chance));
  const round = chances[0]! < UPSET_BELOW ? 0 : chances.indexOf(Math.min(...chances));
  const chance = chances[round]!;
  return !forfeit && chance < UPSET_BELOW && t('risk-upset', { round, percent: Math.round(uncertain(chance) * 100) });
}

function scene(t: Translator, game: RiskGame, { match, rounds }: RebuiltRisk): Scene {
  const { units } = game;
  return riskPicture(t, {
    armies: bothSides((side) => {
      const [alive, wounds] = [armyOf(match, side), woundsOf(match, side)];
      return units.map(({ name }, unit) => ({
        name,
        recruited: game.armies[side]![unit]!,
        alive: alive[unit]!,
        wounds: wounds[unit]!,
      }));
    }),
    dice: bothSides((side) =>
      (rounds.at(-1) ?? [])
        .filter((attack) => attack.side === side)
        .flatMap(({ unit, dice }) => dice.map((roll) => ({ roll, hit: roll >= units[unit]!.hitsOn }))),
    ),
    chance: uncertain(game.odds.at(-1)!),
    winner: game.result?.winner ?? undefined,
  });
}

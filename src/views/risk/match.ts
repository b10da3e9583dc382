import { type APIEmbedField, ButtonStyle } from 'discord.js';
import { armyOf } from '../../engine/risk.js';
import { bothSides, type Side, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Result, RiskGame } from '../../model/game.js';
import { drafter, picksMade, rebuildRisk, type RebuiltRisk } from '../../model/risk.js';
import { controlId } from '../controls.js';
import { riskPicture } from '../pictures/risk.js';
import type { Scene } from '../pictures/scene.js';
import { forfeitVerdict, logButton, ratingLines, rematchButton } from '../results.js';
import { seatName, sideName } from '../seats.js';
import { bold, dotted, lines, literal, MARKS, relativeTime, small } from '../text.js';
import { button, buttonRows, type Card, COLOURS, field, type View } from '../view.js';
import { armyText, narrateRound, oddsText, roundHeading, uncertain } from './narration.js';

/** A winner whose chance was once below this has pulled off an upset. */
const UPSET_BELOW = 0.3;
/** How much of an instant match's story fits beside its armies. The log has all of it. */
const STORY_LENGTH = 3000;
const FIELD_LENGTH = 1024;

export function riskView(t: Translator, game: RiskGame): View {
  const side = drafter(game);
  if (side === undefined) return fightView(t, game);
  if (!game.result) return draftView(t, game, side);
  return {
    card: riskCard(
      t,
      game,
      t('risk-draft'),
      lines(verdict(t, game, game.result), ...ratingLines(t, game, game.result)),
    ),
  };
}

function draftView(t: Translator, game: RiskGame, side: Side): View {
  const { first, units, offers, deadline } = game;
  const firstArmy = game.armies[first];
  const player = sideName(t, game, first);
  const label = (offer: number): string => t('risk-army', { number: offer + 1 });
  const description = lines(
    firstArmy
      ? t('risk-first-with', { player, army: armyText(t, units, firstArmy) })
      : t('risk-first-picks', { player }),
    '',
    t('risk-pick', { player: sideName(t, game, side) }),
    ...offers.map((army, offer) => dotted(`**${label(offer)}**`, armyText(t, units, army))),
    deadline !== undefined && small(t('risk-pick-deadline', { when: relativeTime(deadline) })),
  );
  return {
    card: { ...riskCard(t, game, t('risk-draft'), description), fields: [unitsField(t, game)] },
    rows: buttonRows(
      ...offers.map((_, offer) =>
        button(label(offer), controlId('draft', game.id, picksMade(game), offer), ButtonStyle.Primary),
      ),
    ),
  };
}

function fightView(t: Translator, game: RiskGame): View {
  const { result, seats, first, deadline, odds } = game;
  const rebuilt = rebuildRisk(game);
  const description = result
    ? lines(
        verdict(t, game, result),
        survivors(t, game, rebuilt, result),
        upset(t, game, result),
        ...ratingLines(t, game, result),
      )
    : lines(
        t('risk-order', { player: bold(seatName(t, seats[first])) }),
        deadline !== undefined && small(t('risk-roll-deadline', { when: relativeTime(deadline) })),
      );
  const stage = result
    ? t('result-heading')
    : game.rounds === 0
      ? t('risk-armies')
      : t('risk-round', { round: game.rounds });
  return {
    card: {
      ...riskCard(t, game, stage, description),
      fields: [
        ...SIDES.map((side) => armyField(t, game, rebuilt, side)),
        field(t('risk-opening-odds'), oddsText(t, uncertain(odds[0]!))),
        ...(game.rounds === 0 ? [unitsField(t, game)] : story(t, game, rebuilt)),
      ],
      footer: game.rounds > 0 ? t('risk-dice-key') : undefined,
      scene: scene(t, game, rebuilt),
    },
    rows: result
      ? buttonRows(rematchButton(t, game), logButton(t, game))
      : buttonRows(button(t('risk-button-roll'), controlId('roll', game.id, game.rounds + 1), ButtonStyle.Primary)),
  };
}

function riskCard(t: Translator, { budget }: RiskGame, stage: string, description: string): Card {
  return { title: t('risk-title', { budget, stage }), description, colour: COLOURS.risk };
}

function verdict(t: Translator, game: RiskGame, { winner, forfeit }: Result): string | false {
  if (winner === null) return false;
  if (forfeit) return forfeitVerdict(t, game, winner);
  return t('risk-won', { winner: bold(seatName(t, game.seats[winner])), rounds: game.rounds });
}

function unitsField(t: Translator, { units }: RiskGame): APIEmbedField {
  const rows = units.map(({ name, health, dice, hitsOn }) =>
    t('risk-unit', { unit: literal(t.unit(name)), health, dice, hitsOn }),
  );
  return field(t('risk-units'), lines(...rows.map(small)));
}

function armyField(t: Translator, game: RiskGame, { match }: RebuiltRisk, side: Side): APIEmbedField {
  const alive = armyOf(match, side);
  const rows = game.units.flatMap(({ name }, unit) => {
    const troop = { count: game.armies[side]![unit]!, unit: literal(t.unit(name)) };
    if (troop.count === 0) return [];
    return game.rounds > 0 ? t('risk-troop-left', { ...troop, left: alive[unit]! }) : t('risk-troop', troop);
  });
  return field(`${MARKS[side]} ${literal(seatName(t, game.seats[side]))}`, lines(...rows), true);
}

/** Every round of an instant match that fits, ending with the last; by turns, the latest alone. */
function story(t: Translator, game: RiskGame, { rounds }: RebuiltRisk): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  let room = STORY_LENGTH;
  for (let round = game.rounds; round >= (game.instant ? 1 : game.rounds); round--) {
    const text = narrateRound(t, game.units, rounds[round - 1]!, false);
    room -= text.length;
    if (fields.length > 0 && (room < 0 || text.length > FIELD_LENGTH || fields.length === 15)) {
      return [field(t(round === 1 ? 'risk-round' : 'risk-rounds', { round }), t('risk-see-log')), ...fields];
    }
    fields.unshift(field(roundHeading(t, game, round), text));
  }
  return fields;
}

function survivors(t: Translator, { units }: RiskGame, { match }: RebuiltRisk, { winner }: Result): string | false {
  return winner !== null && t('risk-survivors', { army: armyText(t, units, armyOf(match, winner)) });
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
      const alive = armyOf(match, side);
      return units.map(({ name }, unit) => ({ name, recruited: game.armies[side]![unit]!, alive: alive[unit]! }));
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

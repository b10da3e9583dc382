import { type APIEmbedField, ButtonStyle } from 'discord.js';
import { armyOf } from '../../engine/risk.js';
import { bothSides, type Side, SIDES } from '../../engine/sides.js';
import type { Result, RiskGame } from '../../model/game.js';
import { drafter, picksMade, rebuildRisk, type RebuiltRisk } from '../../model/risk.js';
import { controlId } from '../controls.js';
import type { RiskScene } from '../pictures/scenes.js';
import { ratingLines, verdict } from '../results.js';
import { seatName } from '../seats.js';
import { bold, lines, literal, MARKS, plural, relativeTime } from '../text.js';
import { type Button, button, buttonRows, type Card, COLOURS, field, type View } from '../view.js';
import { armyText, DICE_KEY, narrateRound, oddsText, roundHeading, uncertain } from './narration.js';

/** A winner whose chance was once below this has pulled off an upset. */
const UPSET_BELOW = 0.3;
/** How much of an instant match's story fits beside its armies. The log has all of it. */
const STORY_LENGTH = 3000;
const FIELD_LENGTH = 1024;

export function riskView(game: RiskGame): View {
  const side = drafter(game);
  if (side === undefined) return fightView(game);
  if (!game.result) return draftView(game, side);
  return {
    card: card(game, 'Draft', lines(verdict(game, game.result, 'the draft'), ...ratingLines(game, game.result))),
  };
}

export function riskLogButton({ id }: RiskGame): Button {
  return button('Log', controlId('log', id, 0, 'open'));
}

function draftView(game: RiskGame, side: Side): View {
  const { seats, first, units, offers, deadline } = game;
  const firstArmy = game.armies[first];
  const description = lines(
    `${MARKS[first]} ${bold(seatName(seats[first]))} attacks first${firstArmy ? `, with ${armyText(units, firstArmy)}.` : ', so picks first and from fewer offers.'}`,
    `\n${MARKS[side]} ${bold(seatName(seats[side]))}, pick your army:`,
    ...offers.map((army, offer) => `**Army ${offer + 1}** · ${armyText(units, army)}`),
    deadline !== undefined && `-# Army 1 is picked for you ${relativeTime(deadline)}`,
  );
  return {
    card: { ...card(game, 'Draft', description), fields: [field('Units', unitTable(game))] },
    rows: buttonRows(
      ...offers.map((_, offer) =>
        button(`Army ${offer + 1}`, controlId('draft', game.id, picksMade(game), offer), ButtonStyle.Primary),
      ),
    ),
  };
}

function fightView(game: RiskGame): View {
  const { result, seats, first, deadline, odds } = game;
  const rebuilt = rebuildRisk(game);
  const description = result
    ? lines(
        verdict(game, result, plural(game.rounds, 'round')),
        survivors(game, rebuilt, result),
        upset(game, result),
        ...ratingLines(game, result),
      )
    : lines(
        `${bold(seatName(seats[first]))} attacks first. Each round, every unit type attacks once.`,
        deadline !== undefined && `-# Either player may roll. The match plays itself out ${relativeTime(deadline)}`,
      );
  const armies = SIDES.map((side) => armyField(game, rebuilt, side));
  return {
    card: {
      ...card(game, result ? 'Result' : game.rounds === 0 ? 'Armies' : `Round ${game.rounds}`, description),
      fields: [
        ...armies,
        field('Chance to win before the first roll', oddsText(uncertain(odds[0]!))),
        ...(game.rounds === 0 ? [field('Units', unitTable(game))] : story(game, rebuilt)),
      ],
      footer: game.rounds > 0 ? DICE_KEY : undefined,
      scene: scene(game, rebuilt),
    },
    rows: result
      ? buttonRows(button('Rematch', controlId('rematch', game.id), ButtonStyle.Primary), riskLogButton(game))
      : buttonRows(button('Roll', controlId('roll', game.id, game.rounds + 1), ButtonStyle.Primary)),
  };
}

function card(game: RiskGame, stage: string, description: string): Card {
  return { title: `🎲 Risk · ${plural(game.budget, 'coin')} · ${stage}`, description, colour: COLOURS.risk };
}

function unitTable({ units }: RiskGame): string {
  return lines(
    ...units.map(
      ({ name, health, dice, hitsOn }) =>
        `-# ${literal(name)}: ${health} health, ${plural(dice, 'die', 'dice')}, hits on ${hitsOn}+`,
    ),
  );
}

function armyField(game: RiskGame, { match }: RebuiltRisk, side: Side): APIEmbedField {
  const alive = armyOf(match, side);
  const rows = game.units.flatMap(({ name }, unit) => {
    const recruited = game.armies[side]![unit]!;
    return recruited === 0 ? [] : `${recruited} × ${literal(name)}${game.rounds > 0 ? ` (${alive[unit]} left)` : ''}`;
  });
  return field(`${MARKS[side]} ${literal(seatName(game.seats[side]))}`, lines(...rows), true);
}

/** Every round of an instant match that fits, ending with the last; by turns, the latest alone. */
function story(game: RiskGame, { rounds }: RebuiltRisk): APIEmbedField[] {
  const fields: APIEmbedField[] = [];
  let room = STORY_LENGTH;
  for (let round = game.rounds; round >= (game.instant ? 1 : game.rounds); round--) {
    const text = narrateRound(game.units, rounds[round - 1]!, false);
    room -= text.length;
    if (fields.length > 0 && (room < 0 || text.length > FIELD_LENGTH || fields.length === 15)) {
      return [field(round === 1 ? 'Round 1' : `Rounds 1 to ${round}`, 'See the **Log**.'), ...fields];
    }
    fields.unshift(field(roundHeading(game, round), text));
  }
  return fields;
}

function survivors({ units }: RiskGame, { match }: RebuiltRisk, { winner }: Result): string | false {
  return winner !== null && `Surviving army: ${armyText(units, armyOf(match, winner))}`;
}

function upset({ odds }: RiskGame, { winner, forfeit }: Result): string | false {
  const chances = odds.map((chance) => (chance === null ? 1 : winner === 0 ? chance : 1 - chance));
  const round = chances[0]! < UPSET_BELOW ? 0 : chances.indexOf(Math.min(...chances));
  const chance = chances[round]!;
  const when = round === 0 ? 'before the first roll' : `after round ${round}`;
  return (
    !forfeit &&
    chance < UPSET_BELOW &&
    `😮 **An upset!** Their chance was just ${Math.round(uncertain(chance) * 100)}% ${when}.`
  );
}

function scene(game: RiskGame, { match, rounds }: RebuiltRisk): RiskScene {
  const { units } = game;
  return {
    kind: 'risk',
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
  };
}

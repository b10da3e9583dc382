import { type APIEmbedField, embedLength } from 'discord.js';
import { type Battle, cloneBattle } from '../../engine/battle.js';
import type { BattleEvent } from '../../engine/events.js';
import { lineAfterSpecial } from '../../engine/line.js';
import { OUTLOOK_TURNS } from '../../engine/outlook.js';
import { type Side, SIDES } from '../../engine/sides.js';
import { ATTACK, type Choice, playTurn } from '../../engine/turn.js';
import type { Translator } from '../../i18n/translator.js';
import { hasOutlook } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import { battleTitle, modeViewOf } from '../../modes/views.js';
import { fighterName, headline, hpText, type Namer, namerOf, statLine } from '../figures.js';
import { seatName } from '../seats.js';
import { formatName, formatRule } from '../terms.js';
import { bold, dotted, lines, literal, MARKS, paragraph, small } from '../text.js';
import { COLOURS, field, type View } from '../view.js';
import { knockouts } from './knockouts.js';
import { narrate, working } from './narration.js';
import { choosingSides, pairingLines } from './outlook.js';
import { lastTurnOf, type Position, positionAt } from './position.js';
import { standing } from './sides.js';

const FIELD_LENGTH = 1024;
const EMBED_LENGTH = 6000;

/** All that a battle's own message leaves out. Like that message, it holds no pending choice. */
export function battleDetailsView(t: Translator, game: BattleGame): View {
  const turns = game.choices[0].length;
  const position = positionAt(game, turns, game.result ? 0 : undefined);
  const { battle, events } = position;
  const nameOf = namerOf(t, game.setup);
  const advised = !game.result && hasOutlook(game) ? choosingSides(game) : [];
  const sections: [heading: string, text: string][] = [
    [t('details-last-turn', { turn: turns }), narrate(t, nameOf, lastTurnOf(events), true)],
    game.result
      ? [t('details-knockouts'), lines(...knockouts(t, nameOf, events))]
      : [t('details-coming-turn'), comingTurn(t, nameOf, battle, modeViewOf(game).foeChoice?.(game) ?? ATTACK)],
    ...advised.map((side): [string, string] => [
      t('details-outlook', { mark: MARKS[side], turns: OUTLOOK_TURNS }),
      pairingLines(t, nameOf, battle, side),
    ]),
    [formatName(t, game.setup), formatRule(t, game.setup)],
  ];
  const title = t('details-title', { battle: battleTitle(t, game) });
  const footer =
    game.result || modeViewOf(game).buttons
      ? undefined
      : paragraph(hasOutlook(game) && t('details-skip'), t('details-auto'));
  const fields = SIDES.flatMap((side) => sideFields(t, game, position, side));
  for (const [heading, text] of sections) {
    const section = field(heading, text);
    // With a pack of huge teams and long names, a section gives way before a team is cut short.
    const length = embedLength({ title, fields: [...fields, section], footer: { text: footer ?? '' } });
    if (text !== '' && length <= EMBED_LENGTH) fields.push(section);
  }
  return { card: { title, colour: COLOURS.grey, fields, footer } };
}

function sideFields(t: Translator, game: BattleGame, position: Position, side: Side): APIEmbedField[] {
  const player = `${MARKS[side]} ${literal(seatName(t, game.seats[side]))}`;
  const heading = t('details-side', { player, percent: position.battle.sides[side].percent });
  const rows = standing(position, side).map((fighter) =>
    lines(dotted(headline(t, fighter), hpText(t, fighter.hp)), small(statLine(t, fighter))),
  );
  return fieldsOf(heading, rows.length > 0 ? rows : [t('battle-all-fainted')]);
}

/** A pack with long names or large teams needs more than one field. */
function fieldsOf(heading: string, rows: string[]): APIEmbedField[] {
  const values: string[] = [];
  for (const row of rows) {
    const joined = lines(values.at(-1), row);
    if (values.length > 0 && joined.length <= FIELD_LENGTH) values[values.length - 1] = joined;
    else values.push(row);
  }
  return values.map((value) => field(heading, value));
}

/** The working behind the forecast, and each line as Special would leave it. */
function comingTurn(t: Translator, nameOf: Namer, battle: Battle, foeChoice: Choice): string {
  const events: BattleEvent[] = [];
  playTurn(cloneBattle(battle), ATTACK, foeChoice, events);
  const blows = events.flatMap((event) =>
    event.type === 'hit'
      ? [
          t(foeChoice === ATTACK ? 'details-blow' : 'details-free-blow', {
            mark: MARKS[event.side],
            attacker: bold(nameOf(event.side, event.attacker)),
            damage: event.hpLost,
          }),
          small(working(t, nameOf, event)),
        ]
      : [],
  );
  const specials = SIDES.map((side) => {
    const { line } = battle.sides[side];
    const after = lineAfterSpecial(battle.sides[side], battle);
    const mark = MARKS[side];
    if (after.every((fighter, place) => fighter === line[place])) return t('details-special-idle', { mark });
    return t('details-special', {
      mark,
      line: t.list(
        after.map((fighter) => literal(fighterName(t, fighter))),
        'commas',
      ),
    });
  });
  return lines(...blows, ...specials);
}

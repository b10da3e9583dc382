import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { fullOrder, readTaps, writeTaps } from '../../../model/taps.js';
import { controlId } from '../../../views/controls.js';
import { keycap, markSymbols, marksTable, tapRows, teamNames } from '../../../views/marks.js';
import { dotted, lines, paragraph, dateTime, small } from '../../../views/text.js';
import { button, buttonRows, type View } from '../../../views/view.js';
import { openingRound, type Party, reordered, type Route, stageMarks } from '../model/rules.js';
import { outcomeOf, type Underway } from '../model/run.js';
import { weekEndsAt } from '../model/weeks.js';
import { COLOUR, foeLines, hearts, memberLabel, standingLabel } from './parts.js';
import { routeScene } from './route-picture.js';

/** Later stages need the room for their longer teams. */
const STAGES_WITH_INSTRUCTIONS = 2;

/** The order being tapped out lives in the buttons' ids, so Fight always sends the line that its own screen shows. */
export function stageView(t: Translator, here: Underway, tapped = ''): View {
  const { run, route, twist, week, now } = here;
  const { id, step, party } = run;
  const taps = readTaps(tapped, party.team.length);
  const order = fullOrder(taps, party.team.length);
  const line = reordered(party, order);
  const names = teamNames(t, party.team, route.rules);
  const namesInLine = order.map((place) => names[place]!);
  const reorder = (next: string): string => controlId('expedition-order', id, step, next);
  const fight = (instant: boolean): string => controlId('expedition-fight', id, step, writeTaps(order), instant);
  const ends = outcomeOf(run, now) === 'scored' && t('expedition-ends', { when: dateTime(weekEndsAt(week)) });
  const howTheyFight = t(route.mode === 'set' ? 'expedition-order-set' : 'expedition-order-rotate');
  return {
    card: {
      title: dotted(
        t('expedition-stage', { stage: party.cleared + 1, stages: route.stages.length }),
        hearts(party.lives),
      ),
      description: lines(
        small(dotted(t(`expedition-twist-${twist}`), standingLabel(t, here), ends)),
        foeLines(t, route, party),
        ownLines(t, route, line, namesInLine),
        small(t('marks-key')),
        party.cleared < STAGES_WITH_INSTRUCTIONS && small(paragraph(t('marks-tap'), howTheyFight)),
      ),
      colour: COLOUR,
      scene: routeScene(t, here, line),
    },
    rows: [
      ...(names.length > 1 ? tapRows(t, { labels: names, taps, idOf: reorder }) : []),
      ...buttonRows(
        button(t('expedition-button-fight'), fight(true), ButtonStyle.Primary),
        button(t('expedition-button-by-turns'), fight(false)),
        button(t('expedition-button-give-up'), controlId('expedition-quit', id, step, false)),
      ),
    ],
  };
}

/** A row of marks for each of the party, and the foe that this order sends it against first. */
function ownLines(t: Translator, route: Route, party: Party, names: string[]): string {
  const met = openingRound(route, party);
  const rows = party.team.map((pokemon, place) => {
    const marks = stageMarks(route, party, pokemon);
    const foe = met[place];
    const arrow = foe === undefined ? '' : ` →${keycap(foe)}${markSymbols([marks[foe]!])}`;
    return { marks, label: memberLabel(t, names[place]!, pokemon) + arrow };
  });
  return marksTable(t(met.length > 0 ? 'expedition-your-line-meets' : 'expedition-your-line'), rows);
}

export function giveUpView(t: Translator, { run: { id, step, party }, route }: Underway): View {
  return {
    content: t('expedition-give-up-question', { cleared: party.cleared, stages: route.stages.length }),
    rows: buttonRows(
      button(t('expedition-button-give-up'), controlId('expedition-quit', id, step, true), ButtonStyle.Danger),
      button(t('expedition-button-back'), controlId('expedition', id)),
    ),
  };
}

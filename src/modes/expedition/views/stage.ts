import { ButtonStyle } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { typeLabel } from '../../../views/figures.js';
import { bold, dotted, isolated, lines, relativeTime, small } from '../../../views/text.js';
import { button, buttonRows, type View } from '../../../views/view.js';
import { openingRound, type Party, reordered, type Route } from '../model/rules.js';
import { orderFrom, outcomeOf, type Underway } from '../model/run.js';
import { weekEndsAt } from '../model/weeks.js';
import { COLOUR, duelMarks, foeLines, hearts, keycap, memberName, nameRows, standingLabel } from './parts.js';
import { routeScene } from './route-picture.js';

const STAGES_EXPLAINED = 2;

/** The order being tapped out lives in the buttons' ids, so Fight always sends the line that its own screen shows. */
export function stageView(t: Translator, here: Underway, wanted: number[] = []): View {
  const { run, route, twist, week, now } = here;
  const { id, step, party } = run;
  const order = orderFrom(wanted, party.team.length);
  const tapped = order.slice(0, wanted.length);
  const names = party.team.map((pokemon, place) => {
    const name = isolated(memberName(t, route, party, pokemon));
    const at = tapped.indexOf(place);
    // Tapping one that has its place takes back that tap and those after it.
    const next = at < 0 ? [...tapped, place] : tapped.slice(0, at);
    const target = controlId('expedition-order', id, step, next.join(''));
    return at < 0 ? button(name, target) : button(`${t.number(at + 1)} ${name}`, target, ButtonStyle.Success);
  });
  const fight = (instant: boolean): string => controlId('expedition-fight', id, step, order.join(''), instant);
  const ends = outcomeOf(run, now) === 'scored' && t('expedition-ends', { when: relativeTime(weekEndsAt(week)) });
  // Later stages need the room for their longer teams.
  const isEarly = party.cleared < STAGES_EXPLAINED;
  return {
    card: {
      title: dotted(
        t('expedition-stage', { stage: party.cleared + 1, stages: route.stages.length }),
        hearts(party.lives),
      ),
      description: lines(
        small(dotted(t(`expedition-twist-${twist}`), standingLabel(t, here), ends)),
        foeLines(t, route, party, true),
        ownLines(t, route, reordered(party, order)),
        small(t(isEarly ? 'expedition-key' : 'expedition-short-key')),
        isEarly && small(t(route.mode === 'set' ? 'expedition-order-set' : 'expedition-order-rotate')),
      ),
      colour: COLOUR,
      scene: routeScene(t, here),
    },
    rows: [
      ...nameRows(names.length > 1 ? names : []),
      ...buttonRows(
        button(t('expedition-button-fight'), fight(true), ButtonStyle.Primary),
        button(t('expedition-button-by-turns'), fight(false)),
        button(t('expedition-button-give-up'), controlId('expedition-quit', id, step, false)),
      ),
    ],
  };
}

/** A row of marks for each of the party, under the foes' numbers, and the foe that this order sends it against first. */
function ownLines(t: Translator, route: Route, party: Party): string {
  const columns = route.stages[party.cleared]!.foe.team.map((_, place) => keycap(place));
  const met = openingRound(route, party);
  const rows = party.team.map((pokemon, place) => {
    const marks = duelMarks(route, party, pokemon);
    const row = `${marks.join('')} ${bold(memberName(t, route, party, pokemon))}`;
    const foe = met[place];
    return foe === undefined
      ? dotted(row, typeLabel(t, pokemon.species.type))
      : `${row} → ${columns[foe]}${marks[foe]}`;
  });
  return lines(
    `${columns.join('')} ${t(met.length > 0 ? 'expedition-your-line-meets' : 'expedition-your-line')}`,
    ...rows,
  );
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

import { ButtonStyle } from 'discord.js';
import type { Mark } from '../engine/marks.js';
import { type Pokemon, toFighter } from '../engine/pokemon.js';
import type { BattleRules } from '../engine/rules.js';
import type { Translator } from '../i18n/translator.js';
import { afterTap, type Taps, writeTaps } from '../model/taps.js';
import { fighterName } from './figures.js';
import { isolated, lines, small } from './text.js';
import { type Button, button, buttonRows, type Row } from './view.js';

/** For a loss, a close fight and a win. They differ in shape or shade as well as in hue. */
const SYMBOLS = ['🔻', '⬜', '🟩'];
const NAMES_A_ROW = 3;
const TWIN_LETTERS = 'ABCDEFGHIJKL';
/** Keycaps end at ten, and a pack may allow teams of twelve. */
const PAST_NINE = ['🔟', '⑪', '⑫'];

export function markSymbols(marks: readonly Mark[]): string {
  return marks.map((mark) => SYMBOLS[mark + 1]).join('');
}

/** The number of a foe, and of its column of marks. */
export function keycap(place: number): string {
  return PAST_NINE[place - 9] ?? `${place + 1}\ufe0f\u20e3`;
}

/** The foes' numbers and a heading, over a row of marks for each Pokémon. Small print leaves a phone room for labels. */
export function marksTable(heading: string, rows: { marks: readonly Mark[]; label: string }[]): string {
  const columns = rows[0]?.marks.map((_, place) => keycap(place)) ?? [];
  return lines(
    small(`${columns.join('')} ${heading}`),
    ...rows.map(({ marks, label }) => small(`${markSymbols(marks)} ${label}`)),
  );
}

/** A team's names, with a letter after each that has a twin. Not yet escaped. */
export function teamNames(t: Translator, team: readonly Pokemon[], rules: BattleRules): string[] {
  const names = team.map((pokemon) => fighterName(t, toFighter(pokemon, rules)));
  return names.map((name, place) => {
    const twins = [...names.keys()].filter((other) => names[other] === name);
    return twins.length > 1 ? `${name} ${TWIN_LETTERS[twins.indexOf(place)]}` : name;
  });
}

export interface Tapping {
  /** One for each place, not yet escaped. */
  labels: string[];
  taps: Taps;
  /** The id of a button that leads to these taps. */
  idOf: (taps: string) => string;
  /** Whether a place that has not been tapped may be. All may, unless this is given. */
  mayAdd?: (place: number) => boolean;
}

/** A button for each place. A tapped one is green and numbered, and tapping it again takes it back. */
export function tapRows(t: Translator, { labels, taps, idOf, mayAdd = () => true }: Tapping): Row[] {
  return nameRows(
    labels.map((label, place) => {
      const id = idOf(writeTaps(afterTap(taps, place)));
      return taps.includes(place)
        ? button(`${t.number(taps.indexOf(place) + 1)} ${isolated(label)}`, id, ButtonStyle.Success)
        : { ...button(isolated(label), id), disabled: !mayAdd(place) };
    }),
  );
}

/** Rows that are short enough for a phone to keep whole. */
export function nameRows(buttons: Button[]): Row[] {
  return buttons.flatMap((_, at) => (at % NAMES_A_ROW === 0 ? buttonRows(...buttons.slice(at, at + NAMES_A_ROW)) : []));
}

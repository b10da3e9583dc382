import { type Pokemon, toFighter } from '../../../engine/pokemon.js';
import { SPECIAL } from '../../../engine/turn.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { fighterName, typeLabel } from '../../../views/figures.js';
import { bold, dotted, lines, literal, MARKS, small, unbroken } from '../../../views/text.js';
import { button, type Button, buttonRows, type Row } from '../../../views/view.js';
import { duels, type Party, type Reward, type Route } from '../model/rules.js';
import { foeClass, outcomeOf, SCORED_ATTEMPTS, type Trip, type Underway, verdictOf } from '../model/run.js';

export const COLOUR = 0x2fa89a;

/** For a loss, a close duel and a win. They differ in shape or shade as well as in hue. */
const DUEL_MARKS = ['🔻', '⬜', '🟩'];
const NAMES_A_ROW = 3;

export function hearts(lives: number): string {
  return lives > 0 ? '♥'.repeat(lives) : '♡';
}

/** Not yet escaped. */
export function nameOf(t: Translator, { rules }: Route, pokemon: Pokemon): string {
  return fighterName(t, toFighter(pokemon, rules));
}

/** Two of a kind in one team are told apart by their levels. Not yet escaped. */
export function memberName(t: Translator, route: Route, { team }: Party, pokemon: Pokemon): string {
  const name = nameOf(t, route, pokemon);
  const hasTwin = team.some((other) => other !== pokemon && nameOf(t, route, other) === name);
  return hasTwin ? `${name} ${t('stat-level', { level: pokemon.level })}` : name;
}

export function rewardName(t: Translator, route: Route, reward: Reward): string {
  if (reward.kind === 'recruit') return nameOf(t, route, reward.pokemon);
  return t(`expedition-${reward.kind}`);
}

export function attemptLabel(t: Translator, attempt: number): string {
  return attempt > SCORED_ATTEMPTS
    ? t('expedition-practice')
    : t('expedition-attempt', { attempt, attempts: SCORED_ATTEMPTS });
}

export function standingLabel(t: Translator, { run, now }: Underway): string {
  return outcomeOf(run, now) === 'late' ? t('expedition-late') : attemptLabel(t, run.attempt);
}

function habitText(t: Translator, pattern: string): string {
  if (!pattern.includes(SPECIAL)) return t('expedition-attacks');
  return t('expedition-specials', { turns: pattern.length });
}

/** The next foe's line, front first, with its stats or packed two to a line. */
export function foeLines(t: Translator, route: Route, { cleared }: Party, withStats: boolean): string {
  const { foe, pattern } = route.stages[cleared]!;
  const level = t('stat-level', { level: foe.team[0]!.level });
  const members = foe.team.map((pokemon, place) => {
    const name = `${keycap(place)} ${literal(nameOf(t, route, pokemon))}`;
    const type = typeLabel(t, pokemon.species.type);
    return withStats ? dotted(name, type, statsOf(t, route, pokemon)) : unbroken(dotted(name, type));
  });
  return lines(
    dotted(`${MARKS[1]} ${bold(t(`character-${foeClass(route, cleared)}`))}`, level, habitText(t, pattern)),
    ...(withStats ? members : [members.join(' ')]).map(small),
  );
}

export function keycap(place: number): string {
  return `${place + 1}\ufe0f\u20e3`;
}

/** A mark for each of the next foes, in their order. */
export function duelMarks(route: Route, party: Party, pokemon: Pokemon): string[] {
  return duels(route, party, pokemon).map((margin) => DUEL_MARKS[verdictOf(margin) + 1]!);
}

/** How many of the whole team's duels have each mark, before and after a change to it. */
export function marksChange(t: Translator, route: Route, before: Party, after: Party): string {
  const marks = [before, after].map((party) => party.team.flatMap((pokemon) => duelMarks(route, party, pokemon)));
  const counts = (mark: string): string[] => marks.map((all) => t.number(all.filter((each) => each === mark).length));
  return dotted(...DUEL_MARKS.toReversed().map((mark) => `${mark} ${counts(mark).join(' → ')}`));
}

export function statsOf(t: Translator, { rules }: Route, pokemon: Pokemon): string {
  const { hp, attack, defence, speed } = toFighter(pokemon, rules);
  return [hp, attack, defence, speed].map((stat) => t.number(Math.round(stat))).join('/');
}

/** All that tells one Pokémon from another before a stage, in two lines. */
export function profile(t: Translator, route: Route, party: Party, pokemon: Pokemon): string {
  const { level, species } = pokemon;
  return lines(
    dotted(bold(nameOf(t, route, pokemon)), t('stat-level', { level }), typeLabel(t, species.type)),
    small(dotted(duelMarks(route, party, pokemon).join(''), statsOf(t, route, pokemon), growthNote(t, route, pokemon))),
  );
}

function growthNote(t: Translator, { rules }: Route, pokemon: Pokemon): string | false {
  return toFighter(pokemon, rules).form < pokemon.species.line.length - 1 && t('expedition-evolves');
}

/** Rows that are short enough for a phone to keep whole. */
export function nameRows(buttons: Button[]): Row[] {
  return buttons.flatMap((_, at) => (at % NAMES_A_ROW === 0 ? buttonRows(...buttons.slice(at, at + NAMES_A_ROW)) : []));
}

export function lastWeekButton(t: Translator, { lastWeek }: Trip): Button | undefined {
  if (lastWeek === undefined) return undefined;
  return button(t('expedition-button-last-week'), controlId('expedition-line', lastWeek, 0, 'open'));
}

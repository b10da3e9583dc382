import type { Mark } from '../../../engine/marks.js';
import { type Pokemon, toFighter } from '../../../engine/pokemon.js';
import { SPECIAL } from '../../../engine/turn.js';
import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { fighterName, typeLabel } from '../../../views/figures.js';
import { keycap, markSymbols } from '../../../views/marks.js';
import { bold, dotted, lines, literal, MARKS, small, unbroken } from '../../../views/text.js';
import { button, type Button } from '../../../views/view.js';
import { stageMarks, type Party, type Reward, type Route } from '../model/rules.js';
import { foeClass, outcomeOf, SCORED_ATTEMPTS, type Trip, type Underway } from '../model/run.js';

export const COLOUR = 0x2fa89a;

export function hearts(lives: number): string {
  return lives > 0 ? '♥'.repeat(lives) : '♡';
}

/** Not yet escaped. */
export function nameOf(t: Translator, { rules }: Route, pokemon: Pokemon): string {
  return fighterName(t, toFighter(pokemon, rules));
}

/** A member of the party in one line: its name, with a letter if it has a twin, then its level and type. */
export function memberLabel(t: Translator, name: string, { level, species }: Pokemon): string {
  return `${bold(name)} ${t('stat-level', { level })} ${typeLabel(t, species.type)}`;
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

/** The next foe's line, front first, packed two to a line. */
export function foeLines(t: Translator, route: Route, { cleared }: Party): string {
  const { foe, pattern } = route.stages[cleared]!;
  const level = t('stat-level', { level: foe.team[0]!.level });
  const members = foe.team.map((pokemon, place) => {
    return unbroken(
      dotted(`${keycap(place)} ${literal(nameOf(t, route, pokemon))}`, typeLabel(t, pokemon.species.type)),
    );
  });
  return lines(
    small(dotted(`${MARKS[1]} ${bold(t(`character-${foeClass(route, cleared)}`))}`, level, habitText(t, pattern))),
    small(members.join(' ')),
  );
}

/** How many of each mark the whole team has, before and after a change to it. */
export function marksChange(t: Translator, route: Route, before: Party, after: Party): string {
  const marks = [before, after].map((party) => party.team.flatMap((pokemon) => stageMarks(route, party, pokemon)));
  const counts = (mark: Mark): string[] => marks.map((all) => t.number(all.filter((each) => each === mark).length));
  return dotted(...([1, 0, -1] as const).map((mark) => `${markSymbols([mark])} ${counts(mark).join(' → ')}`));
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
    small(
      dotted(markSymbols(stageMarks(route, party, pokemon)), statsOf(t, route, pokemon), growthNote(t, route, pokemon)),
    ),
  );
}

function growthNote(t: Translator, { rules }: Route, pokemon: Pokemon): string | false {
  return toFighter(pokemon, rules).form < pokemon.species.line.length - 1 && t('expedition-evolves');
}

export function lastWeekButton(t: Translator, { lastWeek }: Trip): Button | undefined {
  if (lastWeek === undefined) return undefined;
  return button(t('expedition-button-last-week'), controlId('expedition-line', lastWeek, 0, 'open'));
}

/** For a screen that shows stats beside its marks. */
export function keyLine(t: Translator): string {
  return small(dotted(t('marks-key'), t('expedition-stats-key')));
}

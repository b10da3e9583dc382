import type { Species } from '../../engine/rules.js';
import type { PickedLine, Pool } from '../../engine/sealed.js';
import { SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { BattleGame } from '../../model/game.js';
import { pokemonName } from '../figures.js';
import { sideName } from '../seats.js';
import { lines, literal } from '../text.js';
import type { View } from '../view.js';

/** What a picker becomes once its line is sealed. It is for its owner alone. */
export function sealedView(t: Translator, pool: Pool, line: PickedLine): View {
  return { content: t('sealed-done', { line: lineText(t, pool, line) }) };
}

export function lineText(t: Translator, { species }: Pool, line: PickedLine): string {
  const picks = line.map((place) => species[place]!);
  return inOrder(t, picks);
}

/** Both lines of a finished battle, as they were sealed. */
export function sealedLines(t: Translator, game: BattleGame): string {
  return lines(
    ...SIDES.map((side) => {
      const picks = game.setup.sides[side].team.map(({ species }) => species);
      return t('sealed-line-of', { player: sideName(t, game, side), line: inOrder(t, picks) });
    }),
  );
}

function inOrder(t: Translator, picks: Species[]): string {
  return picks.map(({ name, shiny }) => literal(pokemonName(t, name, shiny))).join(' › ');
}

import type { BattleEvent } from '../../engine/events.js';
import type { Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Namer } from '../figures.js';
import { dotted, literal, MARKS, small } from '../text.js';

/** A turn in two lines at most: what each side did, and what came of it. Every HP lost is accounted for. */
export function recap(t: Translator, nameOf: Namer, events: readonly BattleEvent[]): string[] {
  const deeds = events.flatMap((event) => deed(t, nameOf, event) ?? []);
  const outcomes = events.flatMap((event) => outcome(t, nameOf, event) ?? []);
  return [
    ...(deeds.length > 0 ? [t('recap-deeds', { deeds: dotted(...deeds) })] : []),
    ...(outcomes.length > 0 ? [dotted(...outcomes)] : []),
  ].map(small);
}

function deed(t: Translator, nameOf: Namer, event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'hit':
      return t('recap-hit', { pokemon: marked(nameOf, event.side, event.attacker), damage: event.hpLost });
    case 'special':
      return t('recap-special', { pokemon: marked(nameOf, event.side, event.withdrew) });
    case 'tired':
      return t('recap-tired');
    default:
      return undefined;
  }
}

function outcome(t: Translator, nameOf: Namer, event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'fainted':
      return t('recap-fainted', { pokemon: marked(nameOf, event.side, event.name) });
    case 'levelled':
      return t('recap-levelled', { pokemon: marked(nameOf, event.side, event.name), level: event.level });
    case 'evolved':
      return t('recap-evolved', {
        pokemon: marked(nameOf, event.side, event.from),
        form: literal(nameOf(event.side, event.to)),
      });
    default:
      return undefined;
  }
}

function marked(nameOf: Namer, side: Side, name: string): string {
  return `${MARKS[side]} ${literal(nameOf(side, name))}`;
}

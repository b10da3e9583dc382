import type { BattleEvent } from '../../engine/events.js';
import type { Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { dotted, literal, MARKS, small } from '../text.js';

/** A turn in two lines at most: what each side did, and what came of it. Every HP lost is accounted for. */
export function recap(t: Translator, events: readonly BattleEvent[]): string[] {
  const deeds = events.flatMap((event) => deed(t, event) ?? []);
  const outcomes = events.flatMap((event) => outcome(t, event) ?? []);
  return [
    ...(deeds.length > 0 ? [t('recap-deeds', { deeds: dotted(...deeds) })] : []),
    ...(outcomes.length > 0 ? [dotted(...outcomes)] : []),
  ].map(small);
}

function deed(t: Translator, event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'hit':
      return t('recap-hit', { pokemon: marked(t, event.side, event.attacker), damage: event.hpLost });
    case 'special':
      return t('recap-special', { pokemon: marked(t, event.side, event.withdrew) });
    case 'tired':
      return t('recap-tired');
    default:
      return undefined;
  }
}

function outcome(t: Translator, event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'fainted':
      return t('recap-fainted', { pokemon: marked(t, event.side, event.name) });
    case 'levelled':
      return t('recap-levelled', { pokemon: marked(t, event.side, event.name), level: event.level });
    case 'evolved':
      return t('recap-evolved', { pokemon: marked(t, event.side, event.from), form: literal(t.species(event.to)) });
    default:
      return undefined;
  }
}

function marked(t: Translator, side: Side, name: string): string {
  return `${MARKS[side]} ${literal(t.species(name))}`;
}

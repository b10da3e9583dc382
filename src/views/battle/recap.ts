import type { BattleEvent } from '../../engine/events.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Namer } from '../figures.js';
import { dotted, literal, MARKS, small } from '../text.js';
import { lastTurnOf } from './position.js';

/**
 * Two lines at most. For one turn: what each side did, with every HP lost, and what came of it. For the several turns
 * of a Skip: who fainted in them, and what each side did in the last.
 */
export function recap(t: Translator, nameOf: Namer, events: readonly BattleEvent[]): string[] {
  const deeds = lastTurnOf(events).flatMap((event) => deed(t, nameOf, event) ?? []);
  if (deeds.length === 0) return [];
  const lastTurn = t('recap-deeds', { deeds: dotted(...deeds) });
  const turns = events.filter((event) => event.type === 'turn').map(({ turn }) => turn);
  if (turns.length > 1) {
    const summary = t('recap-skipped', { from: turns[0]!, to: turns.at(-1)!, losses: losses(t, nameOf, events) });
    return [summary, lastTurn].map(small);
  }
  const outcomes = events.flatMap((event) => outcome(t, nameOf, event) ?? []);
  return [lastTurn, ...(outcomes.length > 0 ? [dotted(...outcomes)] : [])].map(small);
}

function losses(t: Translator, nameOf: Namer, events: readonly BattleEvent[]): string {
  const fainted = events.filter((event) => event.type === 'fainted');
  const sides = SIDES.flatMap((side) => {
    const names = fainted.filter((event) => event.side === side).map(({ name }) => literal(nameOf(side, name)));
    return names.length > 0 ? t('recap-lost', { mark: MARKS[side], fallen: t.list(names, 'commas') }) : [];
  });
  return sides.length > 0 ? dotted(...sides) : t('recap-none-lost');
}

function deed(t: Translator, nameOf: Namer, event: BattleEvent): string | undefined {
  switch (event.type) {
    case 'hit':
      return t('recap-hit', {
        pokemon: marked(nameOf, event.side, event.attacker),
        foe: literal(nameOf(opposite(event.side), event.defender)),
        damage: event.hpLost,
      });
    case 'special':
      return event.changed
        ? t('recap-switched', {
            pokemon: marked(nameOf, event.side, event.sent),
            withdrew: literal(nameOf(event.side, event.withdrew)),
          })
        : t('recap-stayed', { pokemon: marked(nameOf, event.side, event.sent) });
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

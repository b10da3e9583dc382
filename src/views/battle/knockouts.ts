import type { BattleEvent } from '../../engine/events.js';
import { opposite, type Pair, type Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import type { Namer } from '../figures.js';
import { bold, literal, MARKS } from '../text.js';

/** A line for each knockout in a whole battle. */
export function knockouts(t: Translator, nameOf: Namer, events: readonly BattleEvent[]): string[] {
  const told: string[] = [];
  let turn = 0;
  let fighters: Pair<string> = ['', ''];
  const marked = (side: Side): string => `${MARKS[side]} ${literal(nameOf(side, fighters[side]))}`;
  const tell = (text: string): number => told.push(`\`${t('knockout-turn', { turn })}\` ${text}`);
  for (const [index, event] of events.entries()) {
    if (event.type === 'turn') [turn, fighters] = [event.turn, [...event.fighters]];
    else if (event.type === 'special') fighters[event.side] = event.sent;
    else if (event.type === 'fainted' && events[index - 1]?.type !== 'fainted') {
      const next = events[index + 1];
      const names = { victor: marked(opposite(event.side)), fallen: literal(nameOf(event.side, event.name)) };
      if (next?.type === 'fainted') tell(t('knockout-double', { red: marked(0), blue: marked(1) }));
      else if (next?.type === 'evolved')
        tell(t('knockout-evolved', { ...names, form: bold(nameOf(next.side, next.to)) }));
      else tell(t('knockout-plain', names));
    }
  }
  return told;
}

import type { BattleEvent, HitEvent } from '../../engine/events.js';
import { opposite, type Side } from '../../engine/sides.js';
import type { Translator } from '../../i18n/translator.js';
import { type Namer, typeLabel } from '../figures.js';
import { bold, figure, lines, literal, MARKS, paragraph, shownHp, small } from '../text.js';

/** One turn in plain words. `withWorking` adds, under each hit, how its damage came about. */
export function narrate(t: Translator, nameOf: Namer, events: readonly BattleEvent[], withWorking: boolean): string {
  return lines(
    ...events.flatMap((event) => [
      sentence(t, nameOf, event, events),
      withWorking && event.type === 'hit' && small(working(t, nameOf, event)),
    ]),
  );
}

function sentence(t: Translator, nameOf: Namer, event: BattleEvent, turn: readonly BattleEvent[]): string | undefined {
  if (event.type === 'turn' || event.type === 'ended') return undefined;
  if (event.type === 'tired') return small(t('event-tired'));
  const mark = MARKS[event.side];
  const subject = (name: string): string => bold(nameOf(event.side, name));
  const other = (name: string): string => literal(nameOf(event.side, name));
  switch (event.type) {
    case 'registered': {
      const seen = turn.filter((each) => each.type === 'registered').filter(({ side }) => side === event.side);
      if (event !== seen.at(-1)) return undefined;
      const types = t.list(seen.map(({ pokemonType }) => typeLabel(t, pokemonType)));
      return small(t('event-registered', { mark, percent: event.percent, types }));
    }
    case 'special':
      return event.changed
        ? t('event-switched', { mark, sent: subject(event.sent), withdrew: other(event.withdrew) })
        : t('event-stayed', { mark, sent: subject(event.sent) });
    case 'hit':
      return hit(t, nameOf, event);
    case 'fainted':
      return t(acted(event.side, turn) ? 'event-fainted' : 'event-outsped', { mark, pokemon: subject(event.name) });
    case 'levelled':
      return t('event-levelled', { mark, pokemon: subject(event.name), level: event.level });
    case 'evolved':
      return t('event-evolved', { mark, from: other(event.from), to: subject(event.to), level: event.level });
  }
}

function acted(side: Side, turn: readonly BattleEvent[]): boolean {
  return turn.some((event) => (event.type === 'hit' || event.type === 'special') && event.side === side);
}

function hit(t: Translator, nameOf: Namer, event: HitEvent): string {
  const { side, attacker, defender, effectiveness, hpLost, hpLeft } = event;
  const names = {
    mark: MARKS[side],
    attacker: bold(nameOf(side, attacker)),
    defender: literal(nameOf(opposite(side), defender)),
  };
  if (effectiveness === 0) return t('event-no-effect', names);
  const blow = { ...names, damage: hpLost };
  return paragraph(
    hpLeft > 0 ? t('event-hit', { ...blow, hp: shownHp(hpLeft) }) : t('event-final-hit', blow),
    effectiveness !== 1 && t(effectiveness > 1 ? 'event-super-effective' : 'event-not-very-effective'),
  );
}

/** How a hit's damage came about. */
export function working(t: Translator, nameOf: Namer, event: HitEvent): string {
  const { defender, attack, defence, base, effectiveness, attackerPercent, defenderPercent, halved, hpLost } = event;
  if (effectiveness === 0) return t('working-immune', { defender: literal(nameOf(opposite(event.side), defender)) });
  const { formula } = event;
  const steps = [t('working-base', { formula, attack: figure(attack), defence: figure(defence), base: figure(base) })];
  if (effectiveness !== 1) steps.push(t('working-type', { factor: effectiveness }));
  if (attackerPercent !== defenderPercent) {
    const ratio = Math.round((attackerPercent / defenderPercent) * 100) / 100;
    steps.push(t('working-pokedex', { ratio, own: attackerPercent, foe: defenderPercent }));
  }
  if (halved) steps.push(t('working-halved', { damage: hpLost * 2 }));
  return `${t.list(steps, 'commas')}.`;
}

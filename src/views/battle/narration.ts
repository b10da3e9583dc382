import type { BattleEvent, HitEvent } from '../../engine/events.js';
import { opposite } from '../../engine/sides.js';
import { bold, figure, literal, MARKS, shownHp } from '../text.js';

/** One turn in plain words. `withWorking` adds, under each hit, how its damage came about. */
export function narrate(events: readonly BattleEvent[], withWorking: boolean): string {
  return events.flatMap((event) => sentence(event, withWorking) ?? []).join('\n');
}

/** A line for each knockout in a whole battle. */
export function knockouts(events: readonly BattleEvent[]): string[] {
  const told: string[] = [];
  let turn = 0;
  let fighters = ['', ''];
  for (const event of events) {
    if (event.type === 'turn') [turn, fighters] = [event.turn, [...event.fighters]];
    else if (event.type === 'special') fighters[event.side] = event.sent;
    else if (event.type === 'fainted') {
      const victor = opposite(event.side);
      told.push(`\`T${turn}\` ${MARKS[victor]} ${literal(fighters[victor]!)} beat ${literal(event.name)}`);
    } else if (event.type === 'evolved') told[told.length - 1] += ` and evolved into ${bold(event.to)}`;
  }
  return told;
}

function sentence(event: BattleEvent, withWorking: boolean): string | undefined {
  switch (event.type) {
    case 'turn':
    case 'ended':
      return undefined;
    case 'registered':
      return `-# ${MARKS[event.side]} Pokédex: ${literal(event.pokemonType)} is new, so it is now ${event.percent}%.`;
    case 'special':
      return event.changed
        ? `${MARKS[event.side]} Special: ${bold(event.sent)} came in for ${literal(event.withdrew)}.`
        : `${MARKS[event.side]} Special: ${bold(event.sent)} stayed in front.`;
    case 'hit':
      return withWorking ? `${hit(event)}\n-# ${working(event)}` : hit(event);
    case 'tired':
      return '-# Both were still standing, so each lost 1 HP.';
    case 'fainted':
      return `💥 ${MARKS[event.side]} ${bold(event.name)} fainted.`;
    case 'levelled':
      return `⬆️ ${MARKS[event.side]} ${bold(event.name)} grew to level ${event.level}.`;
    case 'evolved':
      return `✨ ${MARKS[event.side]} ${literal(event.from)} grew to level ${event.level} and evolved into ${bold(event.to)}!`;
  }
}

function hit({ side, attacker, defender, effectiveness, hpLost, hpLeft }: HitEvent): string {
  const opening = `${MARKS[side]} ${bold(attacker)} hit ${literal(defender)}`;
  if (effectiveness === 0) return `${opening}, but it had no effect.`;
  const remark = effectiveness > 1 ? ' Super effective!' : effectiveness < 1 ? ' Not very effective.' : '';
  return `${opening} for **${figure(hpLost)}**${hpLeft > 0 ? `, leaving ${shownHp(hpLeft)} HP` : ''}.${remark}`;
}

function working({ attack, defence, base, effectiveness, attackerPercent, defenderPercent, halved }: HitEvent): string {
  if (effectiveness === 0) return 'Its type is immune to this one.';
  const steps = [`Attack ${figure(attack)} against defence ${figure(defence)} makes ${figure(base)}`];
  if (effectiveness !== 1) steps.push(`×${effectiveness} for type`);
  if (attackerPercent !== defenderPercent) {
    const ratio = Math.round((attackerPercent / defenderPercent) * 100) / 100;
    steps.push(`×${ratio} for Pokédex (${attackerPercent}% to ${defenderPercent}%)`);
  }
  if (halved) steps.push('halved as it is under the defence');
  return `${steps.join(', ')}.`;
}

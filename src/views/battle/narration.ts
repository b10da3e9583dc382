import type { BattleEvent, HitEvent } from '../../engine/events.js';
import { opposite, type Side, SIDES } from '../../engine/sides.js';
import { bold, figure, listed, literal, MARKS, shownHp } from '../text.js';

/** One turn in plain words. `withWorking` adds, under each hit, how its damage came about. */
export function narrate(events: readonly BattleEvent[], withWorking: boolean): string {
  return events.flatMap((event) => sentence(event, events, withWorking) ?? []).join('\n');
}

/** A line for each knockout in a whole battle. */
export function knockouts(events: readonly BattleEvent[]): string[] {
  const told: string[] = [];
  let turn = 0;
  let fighters = ['', ''];
  for (const [index, event] of events.entries()) {
    if (event.type === 'turn') [turn, fighters] = [event.turn, [...event.fighters]];
    else if (event.type === 'special') fighters[event.side] = event.sent;
    else if (event.type === 'fainted' && events[index - 1]?.type === 'fainted') {
      const both = SIDES.map((side) => `${MARKS[side]} ${literal(fighters[side]!)}`);
      told[told.length - 1] = `\`T${turn}\` ${listed(both)} fell together`;
    } else if (event.type === 'fainted') {
      const victor = opposite(event.side);
      told.push(`\`T${turn}\` ${MARKS[victor]} ${literal(fighters[victor]!)} beat ${literal(event.name)}`);
    } else if (event.type === 'evolved') told[told.length - 1] += ` and evolved into ${bold(event.to)}`;
  }
  return told;
}

function sentence(event: BattleEvent, turn: readonly BattleEvent[], withWorking: boolean): string | undefined {
  switch (event.type) {
    case 'turn':
    case 'ended':
      return undefined;
    case 'registered': {
      const seen = turn.filter((each) => each.type === 'registered').filter(({ side }) => side === event.side);
      if (event !== seen.at(-1)) return undefined;
      const types = listed(seen.map(({ pokemonType }) => literal(pokemonType)));
      return `-# ${MARKS[event.side]} Pokédex up to ${event.percent}% for seeing ${types}.`;
    }
    case 'special':
      return event.changed
        ? `${MARKS[event.side]} Special: ${bold(event.sent)} came in for ${literal(event.withdrew)}.`
        : `${MARKS[event.side]} Special: ${bold(event.sent)} stayed in front.`;
    case 'hit':
      return withWorking ? `${hit(event)}\n-# ${working(event)}` : hit(event);
    case 'tired':
      return '-# Both were still standing, so each lost 1 HP.';
    case 'fainted':
      return `💥 ${MARKS[event.side]} ${bold(event.name)} fainted${acted(event.side, turn) ? '' : ', too slow to strike'}.`;
    case 'levelled':
      return `⬆️ ${MARKS[event.side]} ${bold(event.name)} grew to level ${event.level}.`;
    case 'evolved':
      return `✨ ${MARKS[event.side]} ${literal(event.from)} grew to level ${event.level} and evolved into ${bold(event.to)}!`;
  }
}

function acted(side: Side, turn: readonly BattleEvent[]): boolean {
  return turn.some((event) => (event.type === 'hit' || event.type === 'special') && event.side === side);
}

function hit({ side, attacker, defender, effectiveness, hpLost, hpLeft }: HitEvent): string {
  const opening = `${MARKS[side]} ${bold(attacker)} hit ${literal(defender)}`;
  if (effectiveness === 0) return `${opening}, but it had no effect.`;
  const remark = effectiveness > 1 ? ' Super effective!' : effectiveness < 1 ? ' Not very effective.' : '';
  return `${opening} for **${figure(hpLost)}**${hpLeft > 0 ? `, leaving ${shownHp(hpLeft)} HP` : ''}.${remark}`;
}

function working(event: HitEvent): string {
  const { defender, effectiveness, attackerPercent, defenderPercent, halved, hpLost } = event;
  if (effectiveness === 0) return `×0 for type: ${literal(defender)} is immune.`;
  const steps = [baseWorking(event)];
  if (effectiveness !== 1) steps.push(`×${effectiveness} for type`);
  if (attackerPercent !== defenderPercent) {
    const ratio = Math.round((attackerPercent / defenderPercent) * 100) / 100;
    steps.push(`×${ratio} for Pokédex (${attackerPercent}% to ${defenderPercent}%)`);
  }
  if (halved) steps.push(`halved as ${figure(hpLost * 2)} is under Def`);
  return `${steps.join(', ')}.`;
}

function baseWorking({ attack, defence, base }: HitEvent): string {
  const [atk, def] = [`Atk ${figure(attack)}`, `Def ${figure(defence)}`];
  if (base === attack - defence) return `${atk} − ${def} makes ${figure(base)}`;
  if (defence < attack) return `⅝ of ${atk} − ¼ of ${def} makes ${base}`;
  return `${def} blocks all but ¼ of ${atk}, which makes ${base}`;
}

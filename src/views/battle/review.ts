import { ButtonStyle } from 'discord.js';
import { opposite, type Side } from '../../engine/sides.js';
import { SPECIAL } from '../../engine/turn.js';
import { retryTurn } from '../../model/battle.js';
import type { BattleGame } from '../../model/game.js';
import type { Advice, Change, Matchup, Review } from '../../model/review.js';
import { controlId } from '../controls.js';
import { seatName } from '../seats.js';
import { bold, choiceName, lines, listed, MARKS, plural } from '../text.js';
import { button, buttonRows, COLOURS, field, type View } from '../view.js';
import { narrate } from './narration.js';
import { battleTitle, positionAt } from './position.js';

const ASSUMPTION =
  '-# Played out by the engine, assuming that your opponent repeats their choices turn for turn, and attacks after that.';
const BARS = '▁▂▃▄▅▆▇█';
const CHART_WIDTH = 30;

export function reviewView(game: BattleGame, side: Side, { leads, turningPoint, advice }: Review): View {
  const from = retryTurn(game, turnToRetry(advice, turningPoint));
  return {
    card: {
      title: `🔍 Review · ${battleTitle(game)}`,
      description: adviceText(advice),
      colour: COLOURS.grass,
      fields: [
        ...(turningPoint === undefined
          ? []
          : [field(`Turning point: turn ${turningPoint}`, narrate(positionAt(game, turningPoint).events, false))]),
        field('Who was ahead', textChart(game, side, leads)),
      ],
      footer: `Retry from here takes you back to turn ${from}, for no rewards.`,
      scene: { kind: 'chart', leads, turningPoint },
    },
    rows: buttonRows(
      button('Retry from here', controlId('retry', game.id, from), ButtonStyle.Primary),
      button('Replay', controlId('replay', game.id, from - 1, 'open')),
    ),
  };
}

function turnToRetry(advice: Advice, turningPoint = 1): number {
  if (advice.kind === 'was-winning') return Infinity;
  return 'turn' in advice ? advice.turn : turningPoint;
}

function adviceText(advice: Advice): string {
  switch (advice.kind) {
    case 'would-have-won': {
      const later = advice.later.map(({ turn, choice }) => `${choiceName(choice)} on turn ${turn}`);
      const changes = later.length > 0 ? `With ${listed(later)} too, and no other change` : 'With that one change';
      return lines(change(advice), `${changes}, you **would have won**.`, ASSUMPTION);
    }
    case 'better': {
      const gain = advice.draws ? 'would have earned a draw' : `would have knocked out ${advice.extraKnockouts} more`;
      return lines(change(advice), `That ${gain}, though no winning line was found.`, ASSUMPTION);
    }
    case 'no-help': {
      const opening = advice.exhaustive
        ? 'No choice would have won this one.'
        : 'The search found no choice that would have won this one.';
      return lines(
        `${opening} It came down to their ${star(advice.matchup.theirs, `your ${bold(advice.matchup.mine)}`, advice.matchup)}.`,
        ASSUMPTION,
      );
    }
    case 'won':
      return `You won, so there is nothing to fix. The key was your ${star(advice.matchup.mine, `their ${bold(advice.matchup.theirs)}`, advice.matchup)}.`;
    case 'was-winning':
      return lines(
        `You stopped too soon: ${plural(advice.turns, 'more turn')} of Attack and you **would have won**.`,
        ASSUMPTION,
      );
    case 'too-short':
      return 'This battle ended too early to judge.';
  }
}

function change({ turn, choice, sent, stays }: Change): string {
  if (choice !== SPECIAL) return `**Turn ${turn}:** Attack would have kept ${bold(sent)} in to strike.`;
  return `**Turn ${turn}:** Special would have ${stays ? `reordered the line behind ${bold(sent)}` : `brought in ${bold(sent)}`}.`;
}

function star(name: string, foe: string, { knockouts, effectiveness }: Matchup): string {
  const edge = effectiveness > 1 ? `, with a ×${effectiveness} type advantage` : '';
  return `${bold(name)} against ${foe}${edge}. ${bold(name)} scored ${plural(knockouts, 'knockout')} in all`;
}

function textChart(game: BattleGame, side: Side, leads: number[]): string {
  const own = leads.map((lead) => (side === 0 ? lead : -lead));
  const width = Math.min(CHART_WIDTH, own.length);
  const bars = Array.from({ length: width }, (_, column) => {
    const lead = own[Math.round((column * (own.length - 1)) / Math.max(1, width - 1))]!;
    return BARS[Math.min(BARS.length - 1, Math.floor(((lead + 1) / 2) * BARS.length))];
  });
  const ahead = own.slice(1).filter((lead) => lead > 0).length;
  return lines(
    `\`${bars.join('')}\``,
    `-# Taller is better for you. You were ${MARKS[side]}, and ahead of ${bold(seatName(game.seats[opposite(side)]))} for ${ahead} of ${plural(own.length - 1, 'turn')}.`,
  );
}

import { ButtonStyle } from 'discord.js';
import type { Format } from '../engine/line.js';
import { DEFAULT_BUDGET } from '../engine/risk.js';
import type { Challenge, Game, Terms } from '../model/game.js';
import { DIFFICULTIES } from '../model/seat.js';
import { controlId } from './controls.js';
import { messageLink } from './reasons.js';
import { seatName } from './seats.js';
import { bold, capitalised, formatName, formatRule, lines, plural, relativeTime } from './text.js';
import { button, buttonRows, COLOURS, type View } from './view.js';

export function challengeView(challenge: Challenge): View {
  const { id, seats, terms, favourite, closed, deadline } = challenge;
  const [challenger, opponent] = seats.map((seat) => bold(seatName(seat)));
  const title =
    terms.game === 'risk'
      ? '🎲 Risk challenge'
      : `⚔️ ${terms.ranked ? 'Ranked challenge' : 'Challenge'} · ${formatName(terms)}`;
  if (closed) {
    const description = {
      declined: `${opponent} declined ${challenger}'s challenge.`,
      cancelled: `${challenger} cancelled the challenge to ${opponent}.`,
      expired: `${challenger}'s challenge to ${opponent} expired.`,
    }[closed];
    return { card: { title, description, colour: COLOURS.grey } };
  }
  return {
    content: `<@${seats[1].userId}>, ${challenger} challenges you!`,
    ping: seats[1].userId,
    card: {
      title,
      description: lines(
        ...describe(terms),
        favourite !== undefined &&
          `⚠️ This is an uneven match: ${bold(seatName(seats[favourite]))} is far stronger. For a level field, use \`/challenge ranked:true\`.`,
        deadline !== undefined && `-# Expires ${relativeTime(deadline)}`,
      ),
      colour: terms.game === 'risk' ? COLOURS.risk : COLOURS.grass,
    },
    rows: buttonRows(
      button('Accept', controlId('answer', id, 'accept'), ButtonStyle.Success),
      button('Decline', controlId('answer', id, 'decline'), ButtonStyle.Danger),
      button('Cancel', controlId('answer', id, 'cancel')),
    ),
  };
}

/** An edit notifies nobody, so the challenger hears of the acceptance in a message of its own. */
export function acceptedView({ seats, messages: [message] }: Game): View {
  const link = message ? ` [Go to the game](${messageLink(message)})` : '';
  return {
    content: `<@${seats[0].userId}>, ${bold(seatName(seats[1]))} accepted your challenge!${link}`,
    ping: seats[0].userId,
  };
}

export function practiceOfferView({ mode, criterion }: Format): View {
  return {
    content:
      "You're on! Battles against me are practice: your Pokémon grow, and your record stays as it is. How hard shall I play?",
    rows: buttonRows(
      ...DIFFICULTIES.map((level) =>
        button(capitalised(level), controlId('practice', level, mode, criterion), ButtonStyle.Primary),
      ),
    ),
  };
}

function describe(terms: Terms): string[] {
  if (terms.game === 'risk') {
    return [
      `Each of you drafts an army worth ${plural(terms.budget, 'coin')}. Who attacks first is drawn at random; the other picks second, from more offers.`,
      terms.budget === DEFAULT_BUDGET
        ? 'This match is rated.'
        : `This match is not rated: only ${DEFAULT_BUDGET} coins is.`,
    ];
  }
  return [
    formatRule(terms),
    terms.instant
      ? 'Played instantly, with both sides attacking.'
      : 'Played turn by turn, with both sides choosing in secret.',
    terms.ranked
      ? 'Rated, with ranked teams at level 1. Build yours first with `/pick-team ranked:true`, or get a random one.'
      : 'Each side brings the team it has when this is accepted.',
  ];
}

import { ButtonStyle } from 'discord.js';
import { DEFAULT_BUDGET } from '../../../engine/risk.js';
import { bothSides } from '../../../engine/sides.js';
import type { Translator } from '../../../i18n/translator.js';
import type { Challenge, Game, Terms } from '../../../model/game.js';
import { controlId } from '../../controls.js';
import { seatName } from '../../seats.js';
import { formatName, formatRule } from '../../terms.js';
import { bold, lines, messageLink, paragraph, relativeTime, small } from '../../text.js';
import { button, buttonRows, COLOURS, type View } from '../../view.js';

export function challengeView(t: Translator, challenge: Challenge): View {
  const { id, seats, terms, favourite, closed, deadline } = challenge;
  const names = bothSides((side) => bold(seatName(t, seats[side])));
  const [challenger, opponent] = names;
  const title =
    terms.game === 'risk'
      ? t('challenge-risk-title')
      : t('challenge-title', { ranked: terms.ranked, format: formatName(t, terms) });
  if (closed) {
    return { card: { title, description: t(`challenge-${closed}`, { challenger, opponent }), colour: COLOURS.grey } };
  }
  return {
    content: t('challenge-call', { mention: `<@${seats[1].userId}>`, challenger }),
    ping: seats[1].userId,
    card: {
      title,
      description: lines(
        ...describe(t, terms),
        favourite !== undefined && t('challenge-uneven', { favourite: names[favourite] }),
        deadline !== undefined && small(t('challenge-expires', { when: relativeTime(deadline) })),
      ),
      colour: terms.game === 'risk' ? COLOURS.risk : COLOURS.grass,
    },
    rows: buttonRows(
      button(t('challenge-button-accept'), controlId('answer', id, 'accept'), ButtonStyle.Success),
      button(t('challenge-button-decline'), controlId('answer', id, 'decline'), ButtonStyle.Danger),
      button(t('challenge-button-cancel'), controlId('answer', id, 'cancel')),
    ),
  };
}

/** An edit notifies nobody, so the challenger hears of the acceptance in a message of its own. */
export function acceptedView(t: Translator, { seats, messages: [message] }: Game): View {
  return {
    content: paragraph(
      t('challenge-accepted', { mention: `<@${seats[0].userId}>`, opponent: bold(seatName(t, seats[1])) }),
      message && t('challenge-link', { link: messageLink(message) }),
    ),
    ping: seats[0].userId,
  };
}

function describe(t: Translator, terms: Terms): string[] {
  if (terms.game === 'risk') {
    return [
      t('challenge-risk-terms', { budget: terms.budget }),
      terms.budget === DEFAULT_BUDGET
        ? t('challenge-risk-rated')
        : t('challenge-risk-unrated', { budget: DEFAULT_BUDGET }),
    ];
  }
  return [
    formatRule(t, terms),
    t(terms.instant ? 'challenge-instant' : 'challenge-by-turns'),
    t(terms.ranked ? 'challenge-ranked-teams' : 'challenge-own-teams'),
  ];
}

import { ButtonStyle } from 'discord.js';
import { DEFAULT_BUDGET } from '../engine/risk.js';
import { bothSides } from '../engine/sides.js';
import type { Translator } from '../i18n/translator.js';
import { type BattleTerms, type Challenge, type Game, isDuel, isOpen, type Terms } from '../model/game.js';
import { controlId } from './controls.js';
import { describeDuel, pickButton, sendAsDuelButton } from './sealed/invitation.js';
import { seatName } from './seats.js';
import { formatName, formatRule } from './terms.js';
import { bold, clockTime, lines, messageLink, paragraph, relativeTime, small } from './text.js';
import { button, type Button, buttonRows, COLOURS, type View } from './view.js';

export function challengeView(t: Translator, challenge: Challenge): View {
  const { seats, terms, favourite, evenMatch, closed, deadline } = challenge;
  const names = bothSides((side) => bold(seatName(t, seats[side])));
  const [challenger, opponent] = names;
  const open = isOpen(challenge);
  const title = titleOf(t, terms);
  if (closed === 'gone') return { card: { title, description: t('refusal-challenge-gone'), colour: COLOURS.grey } };
  if (closed === 'played')
    return { card: { title, description: t('duel-played', { challenger, opponent }), colour: COLOURS.grey } };
  if (closed) {
    const description = open
      ? t(closed === 'expired' ? 'challenge-open-expired' : 'challenge-open-cancelled', { challenger })
      : t(`challenge-${closed}`, { challenger, opponent });
    if (closed !== 'expired' || terms.game !== 'pokemon') return { card: { title, description, colour: COLOURS.grey } };
    return {
      card: { title, description: lines(description, small(t('duel-send-hint'))), colour: COLOURS.grey },
      rows: buttonRows(sendAsDuelButton(t, seats, terms.ranked)),
    };
  }
  const when = isDuel(challenge) ? relativeTime : clockTime;
  return {
    content: open
      ? t(terms.game === 'duel' ? 'duel-open-call' : 'challenge-open-call', { challenger })
      : t('challenge-call', { mention: `<@${seats[1].userId}>`, challenger }),
    ping: seats[1].userId,
    card: {
      title,
      description: lines(
        ...describe(t, challenge),
        favourite !== undefined &&
          t(evenMatch ? 'challenge-favourite' : 'challenge-uneven', { favourite: names[favourite] }),
        evenMatch && t('challenge-even-match', { format: formatName(t, evenMatch) }),
        deadline !== undefined && small(t('challenge-expires', { when: when(deadline) })),
      ),
      colour: terms.game === 'risk' ? COLOURS.risk : COLOURS.grass,
    },
    rows: buttonRows(
      ...acceptButtons(t, challenge),
      !open && button(t('challenge-button-decline'), controlId('answer', challenge.id, 'decline'), ButtonStyle.Danger),
      button(t('challenge-button-cancel'), controlId('answer', challenge.id, 'cancel')),
    ),
  };
}

/** An edit notifies nobody, so the challenger hears of the acceptance in a message of its own. */
export function acceptedView(t: Translator, { seats, messages: [message] }: Game, asEvenMatch: boolean): View {
  const players = { mention: `<@${seats[0].userId}>`, opponent: bold(seatName(t, seats[1])) };
  return {
    content: paragraph(
      t(asEvenMatch ? 'challenge-accepted-even' : 'challenge-accepted', players),
      message && t('challenge-link', { link: messageLink(message) }),
    ),
    ping: seats[0].userId,
  };
}

function titleOf(t: Translator, terms: Terms): string {
  if (terms.game === 'risk') return t('challenge-risk-title');
  const { ranked } = terms;
  if (terms.game === 'duel') return `🔒 ${t('duel-title', { ranked })}`;
  return t('challenge-title', { ranked, format: formatName(t, terms) });
}

/** The first is the main one. */
function acceptButtons(t: Translator, challenge: Challenge): Button[] {
  const { id, terms, evenMatch, favourite } = challenge;
  if (terms.game === 'duel') return [pickButton(t, challenge, 'card')];
  const ways: ('accept' | 'even')[] = evenMatch ? ['accept', 'even'] : ['accept'];
  if (favourite !== undefined) ways.reverse();
  return ways.map((way, place) =>
    button(
      t(`challenge-button-${way}`),
      isOpen(challenge) ? controlId('take', id, way) : controlId('answer', id, way),
      place === 0 ? ButtonStyle.Success : ButtonStyle.Secondary,
    ),
  );
}

function describe(t: Translator, { seats, terms, outside }: Challenge): string[] {
  if (terms.game === 'duel') return [describeDuel(t, seats, terms)];
  if (terms.game === 'risk') {
    return [
      t('challenge-risk-terms', { budget: terms.budget }),
      outside
        ? t('place-risk-unrated')
        : terms.budget === DEFAULT_BUDGET
          ? t('challenge-risk-rated')
          : t('challenge-risk-unrated', { budget: DEFAULT_BUDGET }),
    ];
  }
  const play = t(terms.instant ? 'challenge-instant' : 'challenge-by-turns');
  return [small(paragraph(formatRule(t, terms), play)), whoseTeams(t, terms)];
}

function whoseTeams(t: Translator, { ranked, dealt, swapOf }: BattleTerms): string {
  if (swapOf !== undefined) return t('challenge-swapped-teams');
  if (dealt) return t(ranked ? 'challenge-ranked-dealt-teams' : 'challenge-dealt-teams');
  return t(ranked ? 'challenge-ranked-teams' : 'challenge-own-teams');
}

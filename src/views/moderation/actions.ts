import type { Translator } from '../../i18n/translator.js';
import type { RatedLadder } from '../../model/ladder.js';
import { ACTIONS_LOGGED, type ModAction } from '../../model/moderation.js';
import { controlId } from '../controls.js';
import { dotted, lines, literal, relativeTime, small } from '../text.js';
import { buttonRows, COLOURS, confirmation, pager, type View } from '../view.js';

const ACTIONS_A_PAGE = 5;

/** Discord draws it as the user's present name, even if they have left. */
export function mention(userId: string): string {
  return `<@${userId}>`;
}

/** What a moderator is told of what they have just done. */
export function actionView(t: Translator, action: ModAction): View {
  return { content: lines(describe(t, action), reasonLine(t, action), small(t(`mod-effect-${action.type}`))) };
}

export function resetView(t: Translator, ladder: RatedLadder, askedAt: number, byPermission: boolean): View {
  return confirmation(
    t('mod-reset-question', { ladder: t(`ladder-option-game-${ladder}`) }),
    t('mod-reset-yes'),
    controlId('reset-ladder', byPermission, ladder, askedAt.toString(36)),
    t('mod-reset-no'),
  );
}

export function modLogView(t: Translator, log: ModAction[], wanted: number, byPermission: boolean): View {
  const last = Math.max(0, Math.ceil(log.length / ACTIONS_A_PAGE) - 1);
  const page = Math.min(wanted, last);
  const entries = log.slice(page * ACTIONS_A_PAGE, (page + 1) * ACTIONS_A_PAGE).map((action) => {
    const signature = dotted(t('mod-log-by', { moderator: mention(action.moderatorId) }), relativeTime(action.at));
    return lines(describe(t, action), reasonLine(t, action), small(signature));
  });
  return {
    card: {
      title: t('mod-log-title'),
      description: entries.join('\n\n') || t('mod-log-empty'),
      colour: COLOURS.grey,
      footer: t('mod-log-footer', { kept: ACTIONS_LOGGED }),
    },
    rows: buttonRows(...pager(t, page, last, (to, via) => controlId('mod-log', byPermission, to, via))),
  };
}

function describe(t: Translator, action: ModAction): string {
  if (action.type === 'reset-ladder') return t('mod-did-reset', { ladder: t(`ladder-option-game-${action.ladder}`) });
  const member = action.memberId === undefined ? t('mod-erased-member') : mention(action.memberId);
  if (action.type !== 'ban' || action.until === 'forever') return t(`mod-did-${action.type}`, { member });
  return t('mod-did-ban-until', { member, until: `<t:${Math.ceil(action.until / 1000)}:f>` });
}

function reasonLine(t: Translator, action: ModAction): string | undefined {
  return 'reason' in action && action.reason ? t('mod-reason', { reason: literal(action.reason) }) : undefined;
}

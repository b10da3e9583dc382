import type { Translator } from '../../i18n/translator.js';
import { ACTIONS_LOGGED, type ModAction } from '../../model/moderation.js';
import type { RatedLadder } from '../../model/standing.js';
import { controlId } from '../controls.js';
import { dotted, lines, literal, relativeTime, small } from '../text.js';
import { buttonRows, COLOURS, confirmation, pager, type View } from '../view.js';
import { identify, type Names, type Page } from './lists.js';

/** What a moderator is told of what they have just done. */
export function actionView(t: Translator, action: ModAction, names: Names): View {
  return { content: lines(describe(t, action, names), reasonLine(t, action), small(t(`mod-effect-${action.type}`))) };
}

export function resetView(t: Translator, ladder: RatedLadder, askedAt: number, byPermission: boolean): View {
  return confirmation(
    t('mod-reset-question', { ladder: t(`ladder-option-game-${ladder}`) }),
    t('mod-reset-yes'),
    controlId('reset-ladder', byPermission, ladder, askedAt.toString(36)),
    t('mod-reset-no'),
  );
}

export function modLogView(
  t: Translator,
  { items, page, last }: Page<ModAction>,
  names: Names,
  byPermission: boolean,
): View {
  const entries = items.map((action) => {
    const signature = dotted(
      t('mod-log-by', { moderator: identify(action.moderatorId, names) }),
      relativeTime(action.at),
    );
    return lines(describe(t, action, names), reasonLine(t, action), small(signature));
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

function describe(t: Translator, action: ModAction, names: Names): string {
  if (action.type === 'reset-ladder') return t('mod-did-reset', { ladder: t(`ladder-option-game-${action.ladder}`) });
  const member = action.memberId === undefined ? t('mod-erased-member') : identify(action.memberId, names);
  if (action.type !== 'ban' || action.until === 'forever') return t(`mod-did-${action.type}`, { member });
  return t('mod-did-ban-until', { member, until: `<t:${Math.ceil(action.until / 1000)}:f>` });
}

function reasonLine(t: Translator, action: ModAction): string | undefined {
  return 'reason' in action && action.reason ? t('mod-reason', { reason: literal(action.reason) }) : undefined;
}

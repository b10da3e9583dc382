import type { Translator } from '../../../i18n/translator.js';
import { controlId } from '../../../views/controls.js';
import { seatName } from '../../../views/seats.js';
import { bold, dotted, lines, literal, paragraph, relativeTime, small } from '../../../views/text.js';
import { COLOURS, confirmation, type View } from '../../../views/view.js';
import type { PastTournament, ServerTournaments } from '../model/server-tournaments.js';
import { isActive, seedOf, type Tournament } from '../model/tournament.js';
import { pageOf, tournamentView } from './card.js';
import { ownLine } from './pairings.js';

// What a tournament says to one member.

type Permission = 'ViewChannel' | 'SendMessages' | 'SendMessagesInThreads' | 'EmbedLinks' | 'AttachFiles';

/** It opens at the reader's own page. */
export function statusView(
  t: Translator,
  shown: { record: ServerTournaments; tournament: Tournament },
  userId: string,
  page?: number,
): View {
  const { tournament } = shown;
  const seed = seedOf(tournament, userId);
  const channel = `<#${tournament.plan.channelId}>`;
  return {
    ...tournamentView(t, shown, page ?? pageOf(tournament, seed)),
    content: lines(
      seed !== undefined && tournament.stage === 'running' && ownLine(t, tournament, seed),
      isActive(tournament) && tournament.silenced && t('tournament-silenced', { channel }),
    ),
  };
}

export function lackingNote(t: Translator, lacking: Permission[]): string | undefined {
  if (lacking.length === 0) return undefined;
  const permissions = t.list(lacking.map((permission) => t('tournament-permission', { permission })));
  return t('tournament-lacking', { permissions });
}

export function cancelQuestion(t: Translator, { id, plan }: Tournament): View {
  const question = t('tournament-cancel-question', { name: bold(plan.name) });
  return confirmation(question, t('tournament-button-cancel'), controlId('call-off', id), t('tournament-button-stay'));
}

export function leaveQuestion(t: Translator, { id, plan }: Tournament): View {
  const question = paragraph(
    t('tournament-leave-question', { name: bold(plan.name) }),
    plan.format === 'swiss' && t('tournament-points-stand'),
  );
  const yes = controlId('withdraw', id, true);
  return confirmation(question, t('tournament-button-leave'), yes, t('tournament-button-stay'));
}

export function tournamentHistoryView(t: Translator, history: PastTournament[]): View {
  const entries = history.map(({ name, format, size, endedAt, champion }) =>
    lines(
      champion
        ? t('tournament-past', { name: literal(name), player: bold(seatName(t, champion)) })
        : t('tournament-past-unwon', { name: literal(name) }),
      small(dotted(t(`tournament-format-${format}`), t('tournament-size', { size }), relativeTime(endedAt))),
    ),
  );
  const description = entries.length > 0 ? lines(...entries) : t('tournament-history-empty');
  return { card: { title: t('tournament-history-title'), description, colour: COLOURS.gold } };
}

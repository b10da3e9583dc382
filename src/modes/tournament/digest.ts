import type { DigestPart } from '../../discord/posting/digest.js';
import type { Translator } from '../../i18n/translator.js';
import { bold, channelLink, messageLink, relativeTime } from '../../views/text.js';
import type { ServerTournaments } from './model/server-tournaments.js';
import { isActive, roundsInAll } from './model/tournament.js';
import { tournamentRecords } from './store/tables.js';

function nextTournament(t: Translator, { serverId, latest, weekly }: ServerTournaments): string | undefined {
  if (!latest || !isActive(latest))
    return weekly && t('tournament-digest-next', { name: bold(weekly.plan.name), when: relativeTime(weekly.opensAt) });
  const { plan, stage, clock, rounds, announcementId: messageId } = latest;
  const { channelId } = plan;
  const link = messageId ? messageLink({ serverId, channelId, messageId }) : channelLink({ serverId, channelId });
  const values = { name: bold(plan.name), link };
  if (stage === 'running')
    return t('tournament-digest-running', { ...values, round: rounds.length, rounds: roundsInAll(latest) });
  return clock.kind === 'stopped'
    ? t('tournament-digest-open', values)
    : t('tournament-digest-starts', { ...values, when: relativeTime(clock.deadline) });
}

export const tournamentDigest: DigestPart = {
  order: 50,

  async read({ unlocked }, serverId) {
    const record = await unlocked.get(tournamentRecords, serverId);
    return (t) => ({ text: record && nextTournament(t, record) });
  },
};

import type { APIEmbedField } from 'discord.js';
import type { Translator } from '../../../i18n/translator.js';
import { lines, literal, relativeTime, small } from '../../../views/text.js';
import { field, type View } from '../../../views/view.js';
import type { HomeStatus } from '../model/home.js';

function statusLines(t: Translator, { channelId, hour, zone, state }: HomeStatus): string {
  const values = { channel: `<#${channelId}>`, time: `${String(hour).padStart(2, '0')}:00`, zone: literal(zone) };
  if ('nextAt' in state) return t(`home-state-${state.kind}`, { ...values, when: relativeTime(state.nextAt) });
  return state.kind === 'channel-deleted'
    ? t('home-state-channel-deleted')
    : t(`home-state-${state.kind}`, { channel: values.channel });
}

export function homeField(t: Translator, status: HomeStatus | undefined): APIEmbedField {
  return field(t('home-setting'), status ? statusLines(t, status) : lines(t('home-state-off'), small(t('home-hint'))));
}

export function homeSetView(t: Translator, status: HomeStatus): View {
  return { content: lines(t('home-set'), statusLines(t, status), small(t('home-set-hint'))) };
}

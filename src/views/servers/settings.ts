import {
  type APIApplicationCommandOptionChoice,
  type APIEmbedField,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
} from 'discord.js';
import { knownLanguage, LANGUAGES } from '../../i18n/languages.js';
import type { Translator } from '../../i18n/translator.js';
import { localTime } from '../../model/local-time.js';
import { accountDaysNeeded, type ServerSettings, timeZoneOf } from '../../model/server.js';
import { controlId } from '../controls.js';
import { dotted, lines, literal, small } from '../text.js';
import { button, buttonRows, COLOURS, field, MENU_SIZE, type View } from '../view.js';

/** A zone with its time of day, by which a manager can tell that it is the right one. */
function zoneLabel(name: string, zone: string, now: number): string {
  return dotted(name, localTime(now, zone).toISOTime({ precision: 'minute', includeOffset: false })!);
}

export function zoneChoices(zones: string[], now: number): APIApplicationCommandOptionChoice<string>[] {
  return zones.slice(0, MENU_SIZE).map((zone) => ({ name: zoneLabel(zone, zone, now), value: zone }));
}

export interface ShownSettings {
  settings: ServerSettings;
  defaultSeconds: number;
  now: number;
}

export function settingsView(
  t: Translator,
  { settings, defaultSeconds, now }: ShownSettings,
  modeFields: APIEmbedField[],
): View {
  const zone = timeZoneOf(settings);
  const { channels, droppedChannels, turnSeconds } = settings;
  const language = knownLanguage(settings.language);
  return {
    card: {
      title: t('settings-title'),
      colour: COLOURS.grey,
      fields: [
        ...modeFields,
        field(t('settings-time-zone'), lines(zoneLabel(literal(zone), zone, now), small(t('settings-time-zone-hint')))),
        field(
          t('settings-channels'),
          lines(
            channels.map((id) => `<#${id}>`).join(' ') || t('settings-every-channel'),
            droppedChannels !== undefined && t('settings-channels-dropped', { count: droppedChannels }),
            small(t('settings-channels-hint')),
          ),
        ),
        field(
          t('settings-language'),
          lines(language ? LANGUAGES[language].name : t('settings-language-auto'), small(t('settings-language-hint'))),
        ),
        field(
          t('settings-turn-time'),
          lines(
            turnSeconds === undefined
              ? t('settings-default-seconds', { seconds: defaultSeconds })
              : t('settings-seconds', { seconds: turnSeconds }),
            small(t('settings-turn-time-hint')),
          ),
        ),
        field(
          t('settings-account-age'),
          lines(
            t('settings-account-days', { days: accountDaysNeeded(settings) }),
            small(t('settings-account-age-hint')),
          ),
        ),
      ],
    },
    rows: [
      {
        type: ComponentType.ActionRow,
        components: [
          {
            type: ComponentType.ChannelSelect,
            custom_id: controlId('channels', 'these'),
            placeholder: t('settings-channels-menu'),
            channel_types: [
              ChannelType.GuildText,
              ChannelType.GuildVoice,
              ChannelType.GuildAnnouncement,
              ChannelType.GuildForum,
            ],
            min_values: 0,
            max_values: MENU_SIZE,
            default_values: channels.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
          },
        ],
      },
      ...buttonRows(
        (channels.length > 0 || droppedChannels !== undefined) &&
          button(t('settings-button-every-channel'), controlId('channels', 'all')),
      ),
    ],
  };
}

import { ChannelType, ComponentType, SelectMenuDefaultValueType } from 'discord.js';
import type { ServerSettings } from '../model/server.js';
import { controlId } from './controls.js';
import { lines, plural } from './text.js';
import { button, buttonRows, COLOURS, field, MENU_SIZE, type View } from './view.js';

export function settingsView({ channels, turnSeconds }: ServerSettings, defaultSeconds: number): View {
  return {
    card: {
      title: '⚙️ Tallgrass settings',
      colour: COLOURS.grey,
      fields: [
        field(
          'Channels',
          lines(
            channels.map((id) => `<#${id}>`).join(' ') || 'Every channel',
            '-# Choose them below. Their threads count too.',
          ),
        ),
        field(
          'Turn time',
          lines(
            `${plural(turnSeconds ?? defaultSeconds, 'second')}${turnSeconds === undefined ? ' (the default)' : ''}`,
            '-# Change it for new games with `/settings turn-time`.',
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
            placeholder: 'Allow only these channels',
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
      ...buttonRows(channels.length > 0 && button('Allow every channel', controlId('channels', 'all'))),
    ],
  };
}

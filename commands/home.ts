import type { Composer } from '../src/discord/posting/composer.js';
import type { DigestPart } from '../src/discord/posting/digest.js';
import type { Answer } from '../src/discord/routing/answer.js';
import type { Command } from '../src/discord/routing/command.js';
import { control, type Declared } from '../src/discord/routing/control.js';
import { type Attempt, inAllowedChannel, notBanned } from '../src/discord/routing/guards.js';
import { languageKeptBy } from '../src/discord/routing/language.js';
import type { CommandRequest } from '../src/discord/routing/request.js';
import { unlessDamaged } from '../src/game/core/damaged.js';
import { Refusal } from '../src/game/core/refusal.js';
import { switchPing } from '../src/modes/home/game/pings.js';
import { duePost, notePost } from '../src/modes/home/game/posts.js';
import { HOME_POSTS } from '../src/modes/home/game/record.js';
import { claimMention, dropDamagedHome, homeStatus, setHome, turnHomeOff } from '../src/modes/home/game/setup.js';
import { DEFAULT_HOUR, type HomePost, PING_LAPSES_AFTER_DAYS } from '../src/modes/home/model/home.js';
import { postView } from '../src/modes/home/views/post.js';
import { homeField, homeSetView } from '../src/modes/home/views/status.js';
import { say } from '../src/views/view.js';
import type { SettingsSection } from './settings-section.js';

const controls = {
  'home-ping': control({
    args: [],
    guards: [notBanned],
    run: async ({ act }) => ({
      to: 'private',
      view: (await act(switchPing)) ? say('home-ping-on', { days: PING_LAPSES_AFTER_DAYS }) : say('home-ping-off'),
    }),
  }),
};

declare module '../src/views/controls.js' {
  interface Controls extends Declared<typeof controls> {}
}

/** The post is made of the `digest` of each of the commands. */
export function homeSettings(commands: readonly Command[]): SettingsSection {
  return {
    name: 'home',

    define: (t, subcommand) =>
      subcommand
        .setDescription(t('home-command'))
        .addIntegerOption((option) =>
          option
            .setName('hour')
            .setDescription(t('home-option-hour', { hour: DEFAULT_HOUR }))
            .setMinValue(0)
            .setMaxValue(23),
        )
        .addBooleanOption((option) => option.setName('off').setDescription(t('home-option-off'))),

    guards: [inAllowedChannelUnlessOff],

    run,

    async field({ act, discord, serverId }) {
      const status = await act(homeStatus);
      // The manager may look before the next post has found the channel gone.
      if (status && (await discord.deletedChannels.among(serverId!, [status.channelId])).length > 0)
        status.state = { kind: 'channel-deleted' };
      return (t) => homeField(t, status);
    },

    async footnote({ serverId, holds, act }) {
      const isNews = serverId !== undefined && holds('ManageGuild') && (await act(claimMention));
      return isNews ? (t) => t('home-mention') : undefined;
    },

    controls,
    composer: composerOf(commands.flatMap(({ digest }) => digest ?? []).sort((one, other) => one.order - other.order)),
  };
}

async function inAllowedChannelUnlessOff(attempt: Attempt): Promise<void> {
  const { interaction } = attempt;
  if (!interaction.isChatInputCommand() || !interaction.options.getBoolean('off')) await inAllowedChannel(attempt);
}

async function run({ options, place, discord, act }: CommandRequest): Promise<Answer> {
  await act(dropDamagedHome);
  if (options.getBoolean('off')) {
    await act(turnHomeOff);
    return { to: 'private', view: say('home-turned-off') };
  }
  if (!place.mayPost) throw new Refusal('home-cannot-post');
  if (place.isPrivateThread && (await discord.channels.isHidden(place.channelId)))
    throw new Refusal('home-private-thread');
  const status = await act(setHome, place, options.getInteger('hour') ?? undefined);
  return { to: 'private', view: (t) => homeSetView(t, status) };
}

function composerOf(parts: DigestPart[]): Composer<HomePost> {
  return {
    topic: HOME_POSTS,

    async prepare(service, serverId) {
      for (const { catchUp } of parts)
        if (catchUp) await service.run((action) => unlessDamaged(action, catchUp(action, serverId)));
      await service.boardUpdater.catchUp(serverId);
    },

    async compose(action, serverId, subject) {
      const post = await duePost(action, serverId, subject);
      if (!post) return undefined;
      const read: Awaited<ReturnType<DigestPart['read']>>[] = [];
      for (const part of parts) {
        const entry = await unlessDamaged(action, part.read(action, serverId, post.since));
        if (entry) read.push(entry);
      }
      return {
        kind: 'post',
        channelId: post.channelId,
        language: languageKeptBy(post),
        view: (t) =>
          postView(
            t,
            post,
            read.map((entry) => entry(t)),
          ),
      };
    },

    onOutcome: notePost,
  };
}

import type { Guild } from './guild.js';

const OVERWRITES_PER_CHANNEL = 3;

/** Fills a server with roles and channels, the channels with overwrites, as a large community has them. */
export function furnish(guild: Guild, size: { channels: number; roles: number }): void {
  const roles = Array.from({ length: size.roles }, (_, index) => guild.addRole({ name: `Gym badge ${index + 1}` }));
  for (let index = 1; index < size.channels; index++) {
    const topic = `Trades, teams and tall tales from route ${index}. Read the pinned rules before you post.`;
    const channel = guild.addChannel({ name: `route-${index}`, topic });
    const first = index % Math.max(1, roles.length - OVERWRITES_PER_CHANNEL);
    for (const role of roles.slice(first, first + OVERWRITES_PER_CHANNEL)) {
      guild.overwrite(channel, role, { allow: ['ManageMessages'], deny: ['AddReactions'] });
    }
  }
}

import type { World } from './world.js';

export const WITHOUT_BOT = ['group', 'dm', 'bare', 'commandsOnly'] as const;

/** Red has the app on their account, and Blue and Green have not. Red manages both servers that lack the bot. */
export function addPlaces({ standIn, red, blue, green }: Pick<World, 'standIn' | 'red' | 'blue' | 'green'>) {
  red.installApp();
  const [bare, commandsOnly] = (['none', 'commands'] as const).map((install) => {
    const guild = standIn.addGuild({ install });
    for (const { id, user } of [red, blue, green])
      guild.addMember({ id, name: user.global_name, manageServer: id === red.id });
    return guild;
  });
  const channels = {
    group: standIn.addGroupDm([red, blue, green]),
    dm: red.inDmWith(blue).channel,
    bare: bare.general,
    commandsOnly: commandsOnly.general,
  };
  const seatedIn = (where: keyof typeof channels) => ({
    red: red.in(channels[where]),
    blue: blue.in(channels[where]),
    get green() {
      return green.in(channels[where]);
    },
  });
  return { bare, commandsOnly, seatedIn };
}

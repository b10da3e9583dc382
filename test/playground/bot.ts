import { once } from 'node:events';
import { Client, Events, GatewayIntentBits, Routes } from 'discord.js';
import { onTestFinished } from 'vitest';
import { type StandIn, type StandInOptions, startStandIn } from '../../src/playground/stand-in/stand-in.js';

export const option = (type, name, extra = {}) => ({ type, name, description: `The ${name}`, ...extra });
export const command = (name, extra = {}) => ({ name, description: `Runs ${name}`, ...extra });
export const button = (label, extra = {}) => ({ type: 2, style: 1, label, custom_id: label.toLowerCase(), ...extra });
export const row = (...components) => ({ type: 1, components });
export const form = {
  custom_id: 'form',
  title: 'Name your team',
  components: [{ type: 18, label: 'Team name', component: { type: 4, custom_id: 'name', style: 1, max_length: 12 } }],
};

/** A real discord.js client, pointed at the stand-in and not yet logged in. */
export function newClient(standIn: StandIn, options = {}) {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: standIn.apiUrl },
    // discord.js otherwise waits five seconds before a shard's second identify.
    ws: { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) },
    ...options,
  });
}

export async function logIn(client: Client, standIn: StandIn, commands) {
  await Promise.all([once(client, Events.ClientReady), client.login(standIn.token)]);
  await client.rest.put(Routes.applicationCommands(standIn.bot.id), { body: commands });
}

/** A stand-in with two members, and a bot that answers only as the test tells it to. */
export async function setUp(options: StandInOptions = {}, commands = [command('go')]) {
  const standIn = await startStandIn(options);
  const guild = standIn.addGuild();
  const red = guild.addMember({ name: 'Red', nick: 'Champion', manageServer: true });
  const blue = guild.addMember({ name: 'Blue' });
  const client = newClient(standIn, { shards: 'auto' });
  onTestFinished(async () => {
    await client.destroy();
    await standIn.close();
  });
  await logIn(client, standIn, commands);

  /** Does something as a member, and returns the bot's view of it and the member's coming answer. */
  const receive = async (act = () => red.command('go')) => {
    const arrival = once(client, Events.InteractionCreate);
    const answer = act();
    const [interaction] = await arrival;
    return { interaction, answer };
  };
  /** Has the bot reply to Red's /go, and returns the message. */
  const post = async (reply) => {
    const { interaction, answer } = await receive();
    await interaction.reply(reply);
    return { interaction, message: (await answer).message };
  };
  return { standIn, guild, red, blue, client, receive, post };
}

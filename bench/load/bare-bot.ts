import { Client, Events, GatewayIntentBits } from 'discord.js';

// The yardstick: all that discord.js needs to answer a command, and nothing else.

const { DISCORD_TOKEN, DISCORD_API_URL } = process.env;
if (!DISCORD_API_URL) throw new Error('The bare bot runs only against the stand-in. Set DISCORD_API_URL.');

const embeds = [{ title: 'Pong', description: 'A constant embed.' }];
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => {
  if (interaction.isChatInputCommand()) interaction.reply({ embeds }).catch(console.error);
});
client.once(Events.ClientReady, ({ application }) => {
  application.commands
    .set([{ name: 'ping', description: 'Answers with a constant embed' }])
    .then(() => console.error('The bare bot is live.'), console.error);
});
await client.login(DISCORD_TOKEN);

import { createCanvas } from '@napi-rs/canvas';
import { Events, MessageFlags } from 'discord.js';
import { onTestFinished } from 'vitest';
import { startPlaygroundServer } from '../../src/playground/server.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';
import { button, command, form, logIn, newClient, option, row } from './bot.js';

const NAMES = ['Mr. Mime', 'Pidgey', 'Pikachu'];
const modes = ['Set', 'Rotate'].map((name) => ({ name, value: name.toLowerCase() }));
const COMMANDS = [
  command('crown', { description_localizations: { 'es-ES': 'Corona a alguien' }, options: [option(8, 'role')] }),
  { type: 2, name: 'Duel', name_localizations: { fr: 'Défier' } },
  command('duel', { contexts: [0, 2], options: [option(6, 'opponent', { required: true })] }),
  command('team', { options: ['first', 'second'].map((name) => option(3, name, { autocomplete: true })) }),
  command('tower', {
    options: [
      option(1, 'start', {
        options: [
          option(4, 'enemies', { max_value: 10 }),
          option(3, 'mode', { choices: modes }),
          option(5, 'fast'),
          option(7, 'where'),
        ],
      }),
    ],
  }),
  command('say', { options: [option(3, 'text', { required: true })] }),
  command('editor'),
  command('silence'),
  command('settings', { default_member_permissions: '32' }),
];
const SUGGESTIONS = [
  { command: '/duel opponent:@Misty', description: 'Battle the other member' },
  { command: '/editor', description: 'Build a team in private' },
  { command: '/say text:', description: 'Have the bot repeat something' },
];

function picture(name, description, width, height) {
  const canvas = createCanvas(width, height);
  Object.assign(canvas.getContext('2d'), { fillStyle: '#7c5' }).fillRect(0, 0, width, height);
  return { name, description, attachment: canvas.toBuffer('image/png') };
}

const duel = (turn) => ({
  embeds: [
    {
      color: 0x57f287,
      author: { name: 'Set battle' },
      title: `Turn ${turn}`,
      description: `${'**Pikachu** hits for 4.\n'.repeat(turn)}-# Choose <t:${Math.round(Date.now() / 1000) + 50}:R>`,
      fields: ['Ash', 'Misty'].map((name) => ({ name, value: '`██████░░░░` 6/10', inline: true })),
      image: { url: 'attachment://scene.png', description: 'Two fighters' },
      thumbnail: { url: 'attachment://badge.png' },
      footer: { text: 'Friendly' },
    },
  ],
  files: [picture('scene.png', 'Two fighters', 800, 300), picture('badge.png', 'A badge', 64, 64)],
  components: [
    row(
      button('Attack', { custom_id: `attack:${turn + 1}`, emoji: { name: '⚔️' } }),
      button('Special', { style: 2, disabled: true }),
      button('Forfeit', { style: 4 }),
    ),
  ],
});

const types = ['Fire', 'Water'].map((label) => ({ label, value: label.toLowerCase(), description: `${label} types` }));
const editor = {
  flags: MessageFlags.Ephemeral,
  content: 'Your team',
  files: [{ name: 'team.json', attachment: Buffer.from('{"team":[]}') }],
  components: [
    row({ type: 3, custom_id: 'type', placeholder: 'Add by type', options: types }),
    row({ type: 8, custom_id: 'where', placeholder: 'Channels', max_values: 2 }),
    row(button('Rename', { style: 3 })),
  ],
};

function answer(interaction) {
  const { commandName, customId, options } = interaction;
  if (interaction.isAutocomplete()) {
    const matches = NAMES.filter((name) => name.toLowerCase().startsWith(options.getFocused()));
    return interaction.respond(matches.map((name) => ({ name, value: name })));
  }
  if (interaction.isAnySelectMenu()) {
    return interaction.update(`Picked ${interaction.channels?.map(({ name }) => name) ?? interaction.values}`);
  }
  if (interaction.isModalSubmit()) return interaction.update(`Named ${interaction.fields.getTextInputValue('name')}`);
  if (customId === 'rename') return interaction.showModal(form);
  if (customId === 'forfeit') return interaction.update({ content: 'Over', components: [] });
  if (customId) return interaction.update(duel(Number(customId.split(':')[1])));
  if (commandName === 'duel')
    return interaction.reply({ content: `${options.getUser('opponent')}, fight!`, ...duel(1) });
  if (commandName === 'Duel') return interaction.reply({ content: `${interaction.targetUser}, fight!`, ...duel(1) });
  if (commandName === 'editor') return interaction.reply(editor);
  if (commandName === 'crown') return interaction.reply(`${options.getRole('role')} in ${interaction.locale}`);
  if (commandName === 'silence') return undefined;
  if (commandName === 'say') {
    const content = options.getString('text').replaceAll('¶', '\n');
    return interaction.reply({ content, allowedMentions: { parse: [] } });
  }
  const given = options.data[0]?.options ?? options.data;
  return interaction.reply(given.map(({ name, value, channel }) => `${name}=${channel?.name ?? value}`).join(';'));
}

/** A playground with a small bot that uses everything the page can show. It stops when the test ends. */
export async function startDemo(options = {}) {
  const standIn = await startStandIn(options);
  const passTime = async (ms) => standIn.skip(ms);
  const server = await startPlaygroundServer({ standIn, port: 0, suggestions: SUGGESTIONS, passTime });
  const client = newClient(standIn).on(Events.InteractionCreate, (interaction) => void answer(interaction));
  onTestFinished(async () => {
    await client.destroy();
    await server.close();
    await standIn.close();
  });
  await logIn(client, standIn, COMMANDS);
  return { standIn, server, client };
}

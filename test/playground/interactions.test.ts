import { setTimeout as sleep } from 'node:timers/promises';
import { MessageFlags, PermissionFlagsBits, Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { button, command, form, option, row, setUp } from './bot.js';

const flags = MessageFlags.Ephemeral;
const attack = { content: 'Turn 1', components: [row(button('Attack'))] };

describe('answers', () => {
  test('a command arrives as Discord sends it, and its reply comes back', async () => {
    const start = option(1, 'start', { options: [option(4, 'enemies'), option(6, 'rival'), option(7, 'arena')] });
    const { standIn, guild, red, blue, receive } = await setUp({}, [command('tower', { options: [start] })]);
    const arena = guild.addChannel({ name: 'arena' });
    const { interaction, answer } = await receive(() => red.command('tower start', { enemies: 3, rival: blue, arena }));
    expect(interaction.options.getSubcommand()).toBe('start');
    expect(interaction.options.getInteger('enemies')).toBe(3);
    expect(interaction.options.getMember('rival').displayName).toBe('Blue');
    expect(interaction.options.getChannel('arena').name).toBe('arena');
    expect(interaction.member.displayName).toBe('Champion');
    expect(interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)).toBe(true);
    expect(interaction.appPermissions.has(PermissionFlagsBits.EmbedLinks)).toBe(true);
    expect(interaction.inCachedGuild()).toBe(true);

    const response = await interaction.reply({ content: 'Hello', embeds: [{ title: 'Tower' }], withResponse: true });
    expect(await answer).toMatchObject({ type: 'reply', text: 'Hello\nTower', private: false, pinged: [] });
    expect(blue.messages().map(({ id }) => id)).toEqual([response.resource.message.id]);
    expect(standIn.refusals).toEqual([]);
  });

  test('a deferred reply is answered once filled in, and stays as private as the deferral', async () => {
    const { red, blue, receive } = await setUp();
    const { interaction, answer } = await receive();
    await interaction.deferReply({ flags });
    await interaction.followUp('Filled');
    await interaction.followUp('Public');
    expect(await answer).toMatchObject({ type: 'deferReply', text: 'Filled', private: true });
    expect((await answer).followUps).toMatchObject([{ content: 'Public' }]);
    expect(red.messages()).toHaveLength(2);
    expect(blue.messages()).toMatchObject([{ content: 'Public' }]);
  });

  test('an old snapshot makes a stale click on the message as it now stands', async () => {
    const { blue, receive, post } = await setUp();
    const { message } = await post(attack);
    const first = await receive(() => blue.click(message, 'Attack'));
    await first.interaction.update({ content: 'Turn 2', components: [] });
    expect(await first.answer).toMatchObject({ type: 'update', message: { id: message.id, components: [] } });

    const { interaction, answer } = await receive(() => blue.click(message, 'Attack'));
    expect(interaction).toMatchObject({ customId: 'attack', message: { content: 'Turn 2' } });
    await interaction.deferUpdate();
    await interaction.editReply('Turn 3');
    expect(await answer).toMatchObject({ type: 'deferUpdate', text: 'Turn 3', message: { id: message.id } });
  });

  test('menus, modals and autocomplete go both ways', async () => {
    const dex = command('dex', { options: [option(3, 'name', { autocomplete: true, required: true })] });
    const { guild, red, receive, post } = await setUp({}, [command('go'), dex]);
    const types = { type: 3, custom_id: 'types', options: [{ label: 'Fire', value: 'f' }] };
    const { message } = await post({ components: [row(types), row({ type: 8, custom_id: 'where' })] });

    const where = await receive(() => red.select(message, guild.general));
    expect(where.interaction.channels.first().name).toBe('general');
    const pick = await receive(() => red.select(message, 'Fire'));
    expect(pick.interaction.values).toEqual(['f']);
    await pick.interaction.showModal(form);
    const opened = await pick.answer;
    await expect(red.submit(opened, { name: 'x'.repeat(13) })).rejects.toThrow('1 to 12 characters');
    const submit = await receive(() => red.submit(opened, { 'Team name': 'Embers' }));
    await submit.interaction.update(submit.interaction.fields.getTextInputValue('name'));
    expect((await submit.answer).message).toMatchObject({ id: message.id, content: 'Embers' });

    const typing = await receive(() => red.autocomplete('dex', 'name', 'pi'));
    expect(typing.interaction.options.getFocused()).toBe('pi');
    const choice = { name: 'Pikachu', value: 'pikachu' };
    await expect(typing.interaction.respond(Array(26).fill(choice))).rejects.toMatchObject({ code: 50035 });
    await typing.interaction.respond([choice]);
    expect((await typing.answer).choices).toEqual([choice]);
  });
});

describe('refusals', () => {
  test('a late acknowledgement, and a token that was never acknowledged', async () => {
    const { standIn, client, receive } = await setUp({ deadlineMs: 30 });
    const { interaction, answer } = await receive();
    expect(await answer).toMatchObject({ type: 'none', latencyMs: Infinity });
    await expect(interaction.reply('Late')).rejects.toMatchObject({ status: 404, code: 10062 });
    await expect(interaction.webhook.send('Late')).rejects.toMatchObject({ status: 404, code: 10015 });
    expect(standIn.refusals.map(({ code }) => code)).toEqual([10062, 10015]);
    expect(client.isReady()).toBe(true);
  });

  test('a second acknowledgement', async () => {
    const { post } = await setUp();
    const { interaction } = await post('Once');
    interaction.replied = false;
    await expect(interaction.reply('Twice')).rejects.toMatchObject({ status: 400, code: 40060 });
  });

  test('a token past its life', async () => {
    const { post } = await setUp({ tokenLifeMs: 1 });
    const { interaction } = await post('Old');
    await sleep(5);
    await expect(interaction.editReply('New')).rejects.toMatchObject({ status: 401, code: 50027 });
  });

  test("another interaction's message, and a deleted one", async () => {
    const { post } = await setUp();
    const [first, second] = [await post('One'), await post('Two')];
    await expect(first.interaction.fetchReply(second.message.id)).rejects.toMatchObject({ code: 10008 });
    expect((await first.interaction.fetchReply()).content).toBe('One');
    await first.interaction.deleteReply();
    await expect(first.interaction.editReply('Back')).rejects.toMatchObject({ status: 404, code: 10008 });
  });

  test('every callback type that does not suit its interaction, and no other', async () => {
    const dex = command('dex', { options: [option(3, 'name', { autocomplete: true })] });
    const { red, client, receive, post } = await setUp({}, [command('go'), dex]);
    const { message } = await post(attack);
    const data = { 4: { content: 'a' }, 5: {}, 6: {}, 7: { content: 'b' }, 8: { choices: [] }, 9: form };
    const callBack = ({ id, token }, type, body = data[type]) =>
      client.rest.post(Routes.interactionCallback(id, token), { auth: false, body: { type, data: body } });
    const legal = async (act) => {
      const types = [];
      for (const type of [4, 5, 6, 7, 8, 9]) {
        await callBack((await receive(act)).interaction, type).then(
          () => types.push(type),
          (error) => expect(error.code).toBe(50035),
        );
      }
      return types;
    };
    const submit = (source) => () => red.submit({ modal: { ...form, source } }, { name: 'x' });
    expect(await legal(() => red.command('go'))).toEqual([4, 5, 9]);
    expect(await legal(() => red.click(message, 'Attack'))).toEqual([4, 5, 6, 7, 9]);
    expect(await legal(submit(undefined))).toEqual([4, 5]);
    expect(await legal(submit(message))).toEqual([4, 5, 6, 7]);
    expect(await legal(() => red.autocomplete('dex', 'name', ''))).toEqual([8]);
    const { interaction } = await receive();
    await expect(callBack(interaction, 5, { flags: 4 })).rejects.toMatchObject({ code: 50035 });
  });

  test('clicks that no client could make', async () => {
    const { red, blue, post } = await setUp();
    const { message } = await post({ flags, components: [row(button('Save'), button('Undo', { disabled: true }))] });
    await expect(blue.click(message, 'Save')).rejects.toThrow('cannot see');
    await expect(red.click(message, 'Undo')).rejects.toThrow('disabled');
    await expect(red.click(message, 'Quit')).rejects.toThrow('The message has: Save, Undo.');
  });
});

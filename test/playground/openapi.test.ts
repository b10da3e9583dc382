import { describe, expect, test } from 'vitest';
import { openApiChecker, openApiDir } from '../support/openapi.js';
import { button, command, form, row, setUp } from './bot.js';

describe.skipIf(!openApiDir)("Discord's request schemas (skipped unless DISCORD_OPENAPI_DIR is set)", () => {
  test('pass what discord.js really sends', async () => {
    const { standIn, guild, client, receive, post } = await setUp();
    const { check, problems } = openApiChecker(openApiDir);
    const routes = new Set();
    standIn.onRequest((request) => routes.add(request.method + request.route));
    standIn.onRequest(check);
    const files = [{ name: 'a.png', description: 'Alt', attachment: Buffer.from('a') }];
    const { interaction } = await post({ embeds: [{ title: 'a' }], components: [row(button('Go'))], files });
    await interaction.editReply({ content: 'b', files });
    await interaction.followUp({ content: 'c', flags: 64 });
    await (await receive()).interaction.showModal(form);
    await (await client.channels.cache.get(guild.general.id).send('d')).edit('e');
    await client.application.commands.set([command('go', { defaultMemberPermissions: 'ManageGuild' })]);
    expect([routes.size, problems]).toEqual([6, []]);
  });

  test('catch a body that breaks its schema, and a route that does not exist', async () => {
    const { standIn, client, post } = await setUp();
    const { check, problems } = openApiChecker(openApiDir);
    standIn.onRequest(check);
    await expect(post({ embeds: [{ title: 'x'.repeat(257) }] })).rejects.toThrow();
    await expect(client.rest.get('/nowhere')).rejects.toMatchObject({ status: 404 });
    expect(problems).toEqual([expect.stringContaining('more than 256'), expect.stringContaining('no such route')]);
  });
});

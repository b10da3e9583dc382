import { afterAll, expect, test } from 'vitest';
import { inviteLink, lookUpApplication } from '../../src/discord/connection/application.js';
import { startStandIn } from '../../src/playground/stand-in/stand-in.js';

const standIn = await startStandIn();
const { token, apiUrl } = standIn;
afterAll(() => standIn.close());

test('a token finds its application, through a passing fault', async () => {
  standIn.faults.failRequests({ status: 502 });
  expect(await lookUpApplication({ token, apiUrl })).toEqual({
    id: standIn.bot.id,
    botId: standIn.bot.id,
    name: 'Tallgrass',
    installs: [0, 1],
    addsWithoutBot: true,
  });
});

test('a refused token is named, but not shown', async () => {
  const refusal = lookUpApplication({ token: 'wrong-secret', apiUrl });
  await expect(refusal).rejects.toThrow(/^Discord refused DISCORD_TOKEN\. Use Reset Token.*$/);
  await expect(refusal).rejects.not.toThrow('wrong-secret');
});

test.each([
  [{ status: 503, times: 3 }, 'is failing (HTTP 503)'],
  [{ status: 429, retryAfterMs: 3_600_000 }, /is limiting this bot's requests\. Try again in 360\d seconds/],
])('%j is reported without a long wait', async (fault, message) => {
  standIn.faults.failRequests(fault);
  await expect(lookUpApplication({ token, apiUrl })).rejects.toThrow(message);
});

test('a wrong or dead address points to the setting', async () => {
  await expect(lookUpApplication({ token, apiUrl: `${apiUrl}/wrong` })).rejects.toThrow(
    '(HTTP 404). Check DISCORD_API_URL.',
  );
  const closed = await startStandIn();
  await closed.close();
  await expect(lookUpApplication(closed)).rejects.toThrow('cannot be reached (ECONNREFUSED). Check DISCORD_API_URL.');
});

test('the invite asks for what posting and prize roles need', () => {
  expect(inviteLink('42')).toBe(
    'https://discord.com/oauth2/authorize?client_id=42&scope=bot+applications.commands&permissions=275146394624',
  );
});

import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import type { Browser, Locator, Page, Request } from 'playwright-core';
import type { Surroundings } from '../src/cli/app.js';
import type { Newcomer, Span } from '../src/playground/protocol.js';

export const DESKTOP = { width: 1200, height: 850 };
export const PHONE = { width: 375, height: 740 };

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const NO_BROWSER = 'no Chromium was found. Install it, or set CHROMIUM_PATH.';
const FLAGS = ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'];

function findChromium(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  const onPath = PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return (CHROMIUM_PATH ? [CHROMIUM_PATH] : onPath).find((file) => existsSync(file));
}

/** For `describe.skipIf`. Says why it skips, and throws instead when REQUIRE_BROWSER=1. */
export function lacksBrowser(): boolean {
  if (findChromium()) return false;
  if (process.env.REQUIRE_BROWSER === '1') throw new Error(`REQUIRE_BROWSER is set, but ${NO_BROWSER}`);
  process.stderr.write(`Skipping browser tests: ${NO_BROWSER}\n`);
  return true;
}

export async function launchBrowser(): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`Cannot open the page: ${NO_BROWSER}`);
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: FLAGS });
}

export async function openPlayground(browser: Browser, url: string, viewport = DESKTOP): Promise<PlaygroundPage> {
  const playground = new PlaygroundPage(await browser.newPage({ viewport }));
  await playground.page.goto(url);
  await playground.input.waitFor();
  return playground;
}

function isDeed(request: Request): boolean {
  return request.url().endsWith('/act') && !request.postData()?.includes('"kind":"autocomplete"');
}

function rowOf(panel: Locator, member: string): Locator {
  return panel.getByRole('listitem', { name: member, exact: true });
}

export interface PlayOptions extends Omit<Surroundings, 'clock'> {
  viewport?: typeof PHONE;
  /** Settings, as in `.env`. */
  env?: Record<string, string>;
  /** Keeps the games, members and clock for a later run. Otherwise they are thrown away. */
  folder?: string;
}

/** Runs a script on a playground of its own, at a phone's width, and closes everything after it. */
export async function play(script: (page: PlaygroundPage) => Promise<void>, options: PlayOptions = {}): Promise<void> {
  const { viewport = PHONE, env, folder: kept, ...surroundings } = options;
  const { startPlayground } = await import('../src/cli/playground.js');
  const { loadSettings } = await import('../src/cli/settings.js');
  const folder = kept ?? (await mkdtemp(join(tmpdir(), 'tallgrass-play-')));
  const settings = loadSettings({ PLAYGROUND_PORT: '0', ...env }, folder);
  const playground = await startPlayground(settings, folder, { pictureTimeLimitMs: 10_000, ...surroundings });
  let browser: Browser | undefined;
  try {
    browser = await launchBrowser();
    const page = await openPlayground(browser, playground.url, viewport);
    await script(page);
    if (page.errors.length > 0) throw new Error(`The page reported errors:\n${page.errors.join('\n')}`);
  } finally {
    await browser?.close();
    await playground.stop();
    if (!kept) await rm(folder, { recursive: true });
  }
}

/** Uses the playground as a person would. Each action returns once the bot has answered it. */
export class PlaygroundPage {
  /** Script errors, failed loads and breaches of the content security policy. */
  readonly errors: string[] = [];
  readonly input: Locator;
  readonly messages: Locator;
  readonly lastMessage: Locator;
  private sent = 0;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()));
    page.on('request', (request) => isDeed(request) && this.sent++);
    this.input = page.getByRole('combobox', { name: 'Command', exact: true });
    this.messages = page.getByRole('article');
    this.lastMessage = this.messages.last();
  }

  async run(line: string): Promise<void> {
    await this.input.fill(line);
    const sentBefore = this.sent;
    await this.answered(async () => {
      await this.input.press('Enter');
      // A line that the page will not send stays in the box, with the reason or a completion.
      if (!(await this.input.inputValue())) return;
      const reasons = await this.page.getByRole('alert').allInnerTexts();
      if (this.sent === sentBefore)
        throw new Error(`"${line}" was not sent. ${reasons.join(' ') || 'It is incomplete.'}`);
    });
  }

  /** The words and button labels of the newest message, or of another. */
  text(message = this.lastMessage): Promise<string> {
    return message.innerText();
  }

  /** Presses the newest button with this label, in one message if given. */
  click(label: string | RegExp, within = this.messages): Promise<void> {
    return this.answered(() => within.getByRole('button', { name: label, exact: true }).last().click());
  }

  /** Picks from the newest menu with this placeholder. */
  async select(placeholder: string | RegExp, ...labels: string[]): Promise<void> {
    await this.messages.getByRole('combobox', { name: placeholder }).last().click();
    await this.answered(async () => {
      const list = this.messages.getByRole('listbox');
      const multiple = (await list.getAttribute('aria-multiselectable')) === 'true';
      for (const label of labels) await list.getByText(label, { exact: true }).click();
      if (multiple) await this.messages.locator('.popup .button').click();
    });
  }

  async switchTo(member: string): Promise<void> {
    await this.page.getByRole('group', { name: 'Playing as' }).getByText(member, { exact: true }).click();
  }

  async openChannel(name: string): Promise<void> {
    await this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  /** For the member who is playing. It takes one of Discord's codes, such as `fr` or `es-ES`. */
  setLanguage(locale: string): Promise<void> {
    return this.answered(() => this.page.getByLabel('Client language').selectOption(locale));
  }

  addMember(name: string, { isNewAccount, isStaff, hasApp }: Partial<Omit<Newcomer, 'name'>> = {}): Promise<void> {
    return this.inPanel('Members', async (panel) => {
      await panel.getByRole('textbox').fill(name);
      for (const [box, ticked] of Object.entries({ new: isNewAccount, staff: isStaff, app: hasApp })) {
        if (ticked) await panel.locator(`[name=${box}]`).check();
      }
      await this.answered(() => panel.getByRole('button', { name: 'Add member' }).click());
    });
  }

  rolesOf(member: string): Promise<string[]> {
    return this.inPanel('Members', (panel) => rowOf(panel, member).locator('.roles span').allInnerTexts());
  }

  /** Uses a command from a member's Apps menu. */
  runOn(member: string, command: string): Promise<void> {
    return this.inPanel('Members', (panel) =>
      this.answered(() => rowOf(panel, member).getByRole('button', { name: command, exact: true }).click()),
    );
  }

  /** Moves the clock on, and returns once the bot has done what fell due. */
  passTime(span: Span, times = 1): Promise<void> {
    return this.inPanel('Clock', async (panel) => {
      const button = panel.getByRole('button', { name: `+1 ${span}` });
      for (let step = 0; step < times; step++) await this.answered(() => button.click());
    });
  }

  private async inPanel<T>(name: string, use: (panel: Locator) => Promise<T>): Promise<T> {
    await this.page.locator('aside').getByRole('button', { name, exact: true }).click();
    const panel = this.page.getByRole('dialog', { name });
    await panel.waitFor();
    const result = await use(panel);
    const [problem] = await panel.getByRole('alert').allInnerTexts();
    await this.page.keyboard.press('Escape');
    await this.page.locator('dialog').waitFor({ state: 'detached' });
    if (problem) throw new Error(problem);
    return result;
  }

  /** Does something that reaches the bot, and waits until the page shows the answer. */
  async answered(action: () => Promise<unknown>): Promise<void> {
    const response = this.page.waitForResponse((each) => isDeed(each.request()), { timeout: 60_000 });
    await Promise.all([response, action()]);
    await this.page.locator('main[aria-busy="false"]').waitFor();
  }

  async screenshot(path: string, part?: Locator): Promise<void> {
    // Polling with `waitForFunction` would break the page's content security policy.
    await this.page.evaluate('Promise.allSettled([...document.images].map((image) => image.decode()))');
    await (part ?? this.page).screenshot({ path });
  }
}

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser, Locator, Page } from 'playwright-core';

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

/** Uses the playground as a person would. Each action returns once the bot has answered it. */
export class PlaygroundPage {
  /** Script errors, failed loads and breaches of the content security policy. */
  readonly errors: string[] = [];
  readonly input: Locator;
  readonly messages: Locator;
  readonly lastMessage: Locator;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (entry) => entry.type() === 'error' && this.errors.push(entry.text()));
    this.input = page.getByRole('combobox', { name: 'Command', exact: true });
    this.messages = page.getByRole('article');
    this.lastMessage = this.messages.last();
  }

  async run(line: string): Promise<void> {
    await this.input.fill(line);
    await this.answered(() => this.input.press('Enter'));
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
      if (multiple) await this.messages.getByRole('button', { name: 'Done', exact: true }).click();
    });
  }

  async switchTo(member: string): Promise<void> {
    await this.page.getByRole('group', { name: 'Playing as' }).getByRole('button', { name: member }).click();
  }

  async openChannel(name: string): Promise<void> {
    await this.page.getByRole('navigation').getByRole('button', { name }).click();
  }

  /** Does something that reaches the bot, and waits until the page shows the answer. */
  async answered(action: () => Promise<unknown>): Promise<void> {
    const response = this.page.waitForResponse(
      (each) => each.url().endsWith('/act') && !each.request().postData()?.includes('"kind":"autocomplete"'),
    );
    await Promise.all([response, action()]);
    await this.page.locator('main[aria-busy="false"]').waitFor();
  }

  async screenshot(path: string, part?: Locator): Promise<void> {
    // Polling with `waitForFunction` would break the page's content security policy.
    await this.page.evaluate('Promise.allSettled([...document.images].map((image) => image.decode()))');
    await (part ?? this.page).screenshot({ path });
  }
}

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type Page } from 'playwright-core';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The path of one of the real maps, which are not part of the project. */
export const realMap = (name: string) => join(root, '..', 'shared', 'data', 'maps', name);

const findChromium = () =>
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
    .find(existsSync);

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'picket-web-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

let binary = process.env.PICKET;

/** The program, built once with the bundle as it was last built, unless PICKET names one. */
export function program(): string {
  if (!binary) {
    binary = join(temporaryFolder(), 'picket');
    execFileSync('go', ['build', '-o', binary, './cmd/picket'], { cwd: root, stdio: 'inherit' });
  }
  return binary;
}

export function launch(): Promise<Browser> {
  const executablePath = findChromium();
  assert(executablePath, 'chromium is not on PATH, and CHROMIUM is not set');
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

export interface Setup {
  /** What follows `picket serve`. */
  args?: string[];
  /** Files to put in the folder served, by name. */
  files?: Record<string, string | Buffer>;
  /** Commands to run there first, such as one that makes a recording. */
  before?: string[][];
  /** What follows the server's address in the first one opened. */
  visit?: string;
  viewport?: { width: number; height: number };
}

export interface App {
  /** It is already at `url`. */
  page: Page;
  url: string;
  folder: string;
  /** Runs the program in the folder served, and returns what it printed. */
  picket: (...args: string[]) => string;
  /** Clicks on the map, so many metres east and north of its centre. */
  clickMap: (x: number, y: number, options?: { button: 'left' | 'right' }) => Promise<void>;
  /** Where on the page that is. */
  onPage: (x: number, y: number) => Promise<{ x: number; y: number }>;
  stopServer: () => Promise<void>;
  /** Starts it again, at the same address. */
  restartServer: () => Promise<void>;
  /** Console errors and outside requests so far. A test fails if any is left at its end. */
  problems: string[];
  close: () => Promise<void>;
}

async function serve(folder: string, args: string[], address: string) {
  const child = spawn(program(), ['serve', ...args, '--listen', address], { cwd: folder });
  const exited = once(child, 'exit');
  process.on('exit', () => child.kill());
  const url = await new Promise<string>((resolve, reject) => {
    let said = '';
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        said += line + '\n';
        const found = /http:\/\/127\.0\.0\.1:\d+\S*/.exec(line);
        if (found) resolve(found[0]);
      });
    }
    child.on('close', () => reject(new Error(`picket serve ended:\n${said}`)));
  });
  return { url, stop: async () => void (child.kill(), await exited) };
}

/** Starts `picket serve` in a new folder and opens a page on it. */
export async function start(browser: Browser, { args = [], files = {}, before = [], visit = '', viewport = { width: 1366, height: 768 } }: Setup): Promise<App> {
  const folder = temporaryFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const picket = (...words: string[]) => execFileSync(program(), words, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  for (const words of before) picket(...words);
  let server = await serve(folder, args, '127.0.0.1:0');
  const { host } = new URL(server.url);

  const context = await browser.newContext({ viewport, reducedMotion: 'reduce' });
  context.setDefaultTimeout(20_000);
  const problems: string[] = [];
  const watch = (url: string) => /^(http|ws)/.test(url) && new URL(url).host !== host && problems.push(`outside request: ${url}`);
  context.on('request', (request) => watch(request.url()));
  context.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  context.on('weberror', (error) => problems.push(`uncaught: ${error.error().stack}`));
  context.on('page', (opened) => opened.on('websocket', (socket) => watch(socket.url())));
  const page = await context.newPage();
  await page.goto(server.url + visit);

  async function onPage(x: number, y: number) {
    const map = page.locator('.map-surface[data-camera]');
    const [east = 0, north = 0, scale = 1] = (await map.getAttribute('data-camera'))!.split(',').map(Number);
    const box = (await map.boundingBox())!;
    return { x: box.x + box.width / 2 + (x - east) * scale, y: box.y + box.height / 2 - (y - north) * scale };
  }

  return {
    page,
    url: server.url,
    folder,
    picket,
    problems,
    onPage,
    clickMap: async (x, y, options) => {
      const at = await onPage(x, y);
      await page.mouse.click(at.x, at.y, options);
    },
    stopServer: () => server.stop(),
    restartServer: async () => void (server = await serve(folder, args, host)),
    close: () => context.close().finally(server.stop),
  };
}

let shared: Promise<Browser> | undefined;
let tests = 0;

/** A test with a server and a page of its own. Outside CI it is skipped if Chromium or a file that it `needs` is absent. */
export function browserTest(name: string, setup: Setup & { needs?: string[] }, body: (app: App) => Promise<void>) {
  if (tests++ === 0) after(async () => (await shared)?.close());
  const absent = findChromium() ? setup.needs?.find((path) => !existsSync(path)) : 'chromium';
  test(name, { skip: absent && process.env.CI !== 'true' ? `${absent} is absent` : false, timeout: 240_000 }, async (t) => {
    const app = await start(await (shared ??= launch()), setup);
    try {
      await body(app);
      assert.deepEqual(app.problems, []);
    } catch (error) {
      const path = join(tmpdir(), `picket-failed-${name.replace(/\W+/g, '-').slice(0, 40)}.png`);
      await app.page.screenshot({ path });
      t.diagnostic([`the page is pictured in ${path}`, ...app.problems].join('\n'));
      throw error;
    } finally {
      await app.close();
    }
  });
}

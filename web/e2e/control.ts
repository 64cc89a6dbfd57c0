import type { Page } from 'playwright-core';
import type { Methods } from '../src/api/types';

/** Calls the control API on a connection of its own, as another client would. The page may show anything from the server. */
export async function ask<M extends keyof Methods>(page: Page, method: M, params: Methods[M]['params']): Promise<Methods[M]['result']> {
  const text = await page.evaluate(
    (request) =>
      new Promise<string>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/link`);
        socket.addEventListener('open', () => socket.send(request));
        socket.addEventListener('message', (event: MessageEvent<string>) => (resolve(event.data), socket.close()));
      }),
    JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
  );
  const { result, error } = JSON.parse(text) as { result: Methods[M]['result']; error?: { message: string } };
  if (error) throw new Error(`${method}: ${error.message}`);
  return result;
}

/** Waits until the base map and a view are on the screen. */
export async function pictured(page: Page) {
  await page.locator('.map-base[data-drawn=true]').waitFor();
  await page.locator('[role=timer][data-step]').waitFor();
}

export const showsStep = (page: Page, step: number) => page.locator(`[role=timer][data-step="${step}"]`).waitFor();

/** Changes values in the address, as following a link would. */
export const link = (page: Page, values: Record<string, string | number>) =>
  page.evaluate((changes) => {
    const hash = new URLSearchParams(location.hash.slice(1));
    for (const [name, value] of Object.entries(changes)) hash.set(name, String(value));
    location.hash = hash.toString();
  }, values);

export const inAddress = (page: Page, name: string) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(name);

/** Waits until something holds. */
export async function until(what: string, holds: () => boolean | Promise<boolean>) {
  for (const deadline = Date.now() + 30_000; !(await holds()); await new Promise((resolve) => setTimeout(resolve, 25))) {
    if (Date.now() > deadline) throw new Error(`it never happened that ${what}`);
  }
}

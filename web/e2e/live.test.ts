import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { ask, inAddress, link, pictured, showsStep, until } from './control';
import { browserTest, type App } from './harness';

const yard = `
name: <img src=x onerror=alert(1)>
duration: 10m
map:
  draw:
    size: [400, 300]
    buildings: [{name: <i>Barn, x: 40, y: 0, width: 14, depth: 60, levels: 2}]
    streets: [{line: [[-200, -60], [200, -60]], name: <script>Lane}]
places: {secret-plan: [0, 40]}
units:
  alpha: {type: squad, at: [-20, 0], facing: east}
  <b>lurkers: {side: red, type: person, at: [70, 0], inert: true}
`;

const setup = { args: ['yard.yaml'], files: { 'yard.yaml': yard } };

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether a hostile symbol's red is drawn near a point. */
async function redAt({ page, onPage }: App, x: number, y: number) {
  return page.locator('.map-overlays').last().evaluate(async (canvas: HTMLCanvasElement, at) => {
    await new Promise(requestAnimationFrame);
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(40, 40).getContext('2d')!;
    copy.drawImage(canvas, left + 20 - at.x, top + 20 - at.y);
    return copy.getImageData(0, 0, 40, 40).data.some((red, i, all) => i % 4 === 0 && red === 255 && all[i + 1] === 128 && all[i + 2] === 128);
  }, await onPage(x, y));
}

/** The greatest red of the floor plans near a point. */
async function groundAt({ page, onPage }: App, x: number, y: number) {
  return page.locator('.map-overlays').first().evaluate((canvas: HTMLCanvasElement, at) => {
    const { left, top } = canvas.getBoundingClientRect();
    const copy = new OffscreenCanvas(6, 6).getContext('2d')!;
    copy.drawImage(canvas, left + 3 - at.x, top + 3 - at.y);
    return Math.max(...copy.getImageData(0, 0, 6, 6).data.filter((_, i) => i % 4 === 0));
  }, await onPage(x, y));
}

browserTest('the keyboard runs an exercise, which outlives a reload and the server', setup, async ({ page, stopServer, restartServer, problems }) => {
  await pictured(page);
  assert.equal(await page.getByRole('heading', { level: 1 }).innerText(), '<img src=x onerror=alert(1)>');
  await page.getByText('<b>lurkers', { exact: true }).waitFor();

  await press(page, '?');
  await page.getByRole('dialog', { name: 'Keys' }).getByText('Give an order').waitFor();
  await press(page, 'Escape', '.', '.');
  await showsStep(page, 2);

  await link(page, { at: '-60,20,4' });
  await press(page, 'n', 'o');
  await page.getByText('Click where to go').waitFor();
  await press(page, 'ArrowLeft', '3', 'Enter');
  await page.getByText('alpha is ordered to attack').waitFor();
  await press(page, '>');
  await showsStep(page, 102);
  const [mission] = (await ask(page, 'view', { run: 'r1' })).missions!;
  assert.deepEqual([mission!.kind, mission!.to], ['attack', { x: -80, y: 20 }]);

  await press(page, ']', 'Space');
  await page.getByText('Live', { exact: true }).waitFor();
  assert.equal((await ask(page, 'query', { run: 'r1' })).info.speed, 2);
  await press(page, 'Space');
  await page.getByText('Paused', { exact: true }).waitFor();

  await link(page, { at: '40,0,18' });
  const floors = page.getByRole('group', { name: 'Floor' });
  await floors.getByRole('button', { name: '0', pressed: true }).waitFor();
  await press(page, 'PageUp');
  await floors.getByRole('button', { name: '1', pressed: true }).waitFor();

  // The past takes no orders.
  await link(page, { step: 50 });
  await showsStep(page, 50);
  await press(page, 'o');
  await page.getByText('This is the past').waitFor();

  const camera = () => page.locator('.map-surface').getAttribute('data-camera');
  const before = await camera();
  await page.reload();
  await showsStep(page, 50);
  await page.getByRole('heading', { name: 'alpha/1' }).waitFor();
  assert.equal(await camera(), before);

  // The new server has another run under the same id, so the page must find its own by the recording.
  await stopServer();
  await page.getByText('The server is not answering.').waitFor();
  await restartServer();
  await until('the recording is opened', () => inAddress(page, 'run') === 'r2');
  await showsStep(page, 50);
  await page.getByRole('button', { name: /alpha.*Attack/ }).waitFor();
  assert.equal(await page.getByText('The server is not answering.').count(), 0);
  const others = problems.filter((problem) => !/WebSocket connection to .* failed/.test(problem));
  problems.splice(0, Infinity, ...others);
});

browserTest('a trainee sees only what his man perceives, and directs him', setup, async (app) => {
  const { page, clickMap } = app;
  const pose = async () => (await ask(page, 'query', { run: 'r1', what: ['poses'] })).poses![2]!;
  const after = async (seconds: number) => {
    // Once this tab's own step is answered, all that it sent before has been taken.
    const { step } = (await ask(page, 'query', { run: 'r1' })).info;
    for (let passed = 0; passed < seconds; passed += 10) await press(page, '>');
    await showsStep(page, step + 10 * seconds);
  };
  await pictured(page);
  await link(page, { at: '20,0,5', who: 2 });
  await until('the instructor sees the enemy behind the barn', () => redAt(app, 70, 0));

  await page.getByRole('button', { name: 'Take over', exact: true }).click();
  await page.getByRole('heading', { name: 'You are alpha/3' }).waitFor();
  await until('the address says whom he plays', () => inAddress(page, 'as') !== null);
  const asked: { method: string; params: { as?: string[] } }[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => asked.push(JSON.parse(String(payload)) as (typeof asked)[0])));
  await page.reload();
  await pictured(page);
  await page.getByText('rounds').waitFor();
  await link(page, { at: '20,0,5', follow: 'false' });
  await press(page, 'l');
  assert.doesNotMatch(await page.locator('body').innerText(), /lurkers|secret-plan|Branch|Moments/);
  await press(page, 'l');
  assert.equal(await redAt(app, 70, 0), false);
  const ownViews = asked.filter(({ method }) => method === 'view');
  assert(ownViews.length > 0 && ownViews.every(({ params }) => String(params.as) === 'alpha/3'));
  assert.deepEqual(asked.filter(({ method }) => !/^(view|list|query|map|take|act|interior)$/.test(method)), []);

  await press(page, '3');
  await after(10);
  assert.equal((await pose()).posture, 'prone');
  await clickMap(0, 30, { button: 'right' });
  await after(10);
  assert.equal((await ask(page, 'query', { run: 'r1', what: ['summary'] })).summary!.units!.alpha!.shots, 1);

  // Round the barn, where he finds the enemy for himself.
  await press(page, '1');
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await clickMap(70, 40);
  await until('the way is asked for', () => JSON.stringify(asked).includes('"go"'));
  await after(60);
  const { at } = await pose();
  assert(Math.hypot(at.x - 70, at.y - 40) < 1.5, JSON.stringify(at));
  await page.getByRole('button', { name: 'Watch' }).click();
  await clickMap(70, 0);
  await after(10);
  await page.getByRole('region', { name: 'Known enemies' }).getByText(/(39|40|41) m south/).waitFor();
  await until('he sees the enemy', () => redAt(app, 70, 0));

  // In the barn he knows the room that he is in, and nothing of the floor above.
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  await clickMap(40, 20);
  await until('the way in is asked for', () => /"go":.*"floor":1/.test(JSON.stringify(asked)));
  await after(60);
  const inside = (await pose()).at;
  await until('his room is shown', async () => (await groundAt(app, inside.x, inside.y)) > 200);
  await press(page, 'PageUp');
  await until('the floor above is dark', async () => (await groundAt(app, inside.x, inside.y)) === 0x8f);

  await page.getByRole('button', { name: 'Hand back' }).click();
  await page.getByText('<b>lurkers', { exact: true }).waitFor();
  await until('he has his own mind', async () => !(await ask(page, 'query', { run: 'r1' })).info.taken);
});

browserTest('a live run skips to the action and waits there', { args: ['late.yaml'], files: { 'late.yaml': yard + 'events: [{at: 21s, order: alpha, mission: {move: secret-plan}}]\n' } }, async ({ page }) => {
  await pictured(page);
  await press(page, 'Shift+Space');
  await page.getByText('alpha/1 has new orders. The run is paused.').waitFor();
  await showsStep(page, 220);
  await page.getByText('Paused', { exact: true }).waitFor();
});

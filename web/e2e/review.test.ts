import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { link, pictured, showsStep, until } from './control';
import { browserTest } from './harness';

const name = '<img src=x onerror=alert(1)> & co';
const fight = `name: "${name}"
map: {draw: {size: [500, 500]}}
duration: 70s
units:
  alpha: {side: blue, type: squad, at: {x: 0, y: -150}, mission: {attack: {x: 0, y: 0}}}
  guard: {side: red, size: 4, at: {x: 0, y: 0}, facing: south}
`;

const setup = { files: { 'fight.yaml': fight }, before: [['run', 'fight.yaml', '--record', 'fight.picket']], args: ['fight.picket'] };

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true }).click();

browserTest('review a fight, look inside a head, branch and compare', setup, async ({ page, picket, clickMap, stopServer, restartServer, folder }) => {
  const rows = (label: string) => page.getByRole('list', { name: label }).getByRole('button');
  await pictured(page);

  // The timeline goes both ways, by mouse and by key.
  const time = page.getByRole('slider', { name: 'Time' });
  const box = (await time.boundingBox())!;
  await page.mouse.click(box.x + box.width / 2, box.y + 0.7 * box.height);
  await until('the middle is shown', async () => Math.abs(Number(await page.getByRole('timer').getAttribute('data-step')) - 350) <= 2);
  await page.keyboard.press('End');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('ArrowRight');
  await showsStep(page, 610);

  // Key moments and events are those of the recording.
  picket('export', 'fight.picket', '--to', 'events.csv', '--only', 'events');
  const events = readFileSync(join(folder, 'events.csv'), 'utf8').split('\n').map((row) => row.split(','));
  await tab(page, 'Moments');
  await rows('Key moments').filter({ hasText: 'opens fire' }).first().click();
  await showsStep(page, Math.round(10 * Number(events.find(([kind]) => kind === 'shot')![1])));
  await tab(page, 'Events');
  await page.getByRole('searchbox').fill('FIRED guard/1');
  const shots = events.filter((row) => row[0] === 'shot' && row.includes('guard/1')).length;
  await page.getByText(new RegExp(`–\\d+ of ${shots}$`)).waitFor();

  // Whoever first knew of the guard has a belief about it at that moment.
  await tab(page, 'Knew');
  await page.getByLabel('Who knew of').selectOption('guard');
  await rows('Who knew').filter({ hasText: 'alpha/' }).first().click();
  await page.getByRole('region', { name: 'Enemies' }).getByRole('cell', { name: /guard\/\d/ }).first().waitFor();

  // Why not is answered as on the command line.
  await link(page, { who: 0, step: 400 });
  await showsStep(page, 400);
  await tab(page, 'Why');
  await page.getByRole('combobox', { name: 'Why not' }).selectOption('flee');
  const told = JSON.parse(picket('explain', 'fight.picket', '--who', 'alpha/1', '--at', '40s', '--why-not', 'flee', '--json')) as { why_not: { reasons: string[] } };
  await page.getByText(told.why_not.reasons.at(-1)!).waitFor();
  for (const [name, part] of Object.entries({ Demons: 'Motivators', Goals: 'Goal stack', Leader: 'Decision plane', Body: 'Gauges' })) {
    await tab(page, name);
    await page.getByRole('region', { name: part }).waitFor();
  }

  // A branch with another order parts from its parent in the next step.
  await link(page, { step: 50, at: '0,-100,1.5' });
  await showsStep(page, 50);
  await button(page, 'Branch from here').click();
  await page.getByText('A branch from 0:05').waitFor();
  await button(page, 'Order').click();
  await clickMap(100, -200);
  await page.getByText('alpha is ordered to move').waitFor();
  await button(page, 'Run to the end and compare').click();
  await page.getByText('The runs part at 0:05').waitFor();
  const branch = page.getByRole('region', { name: 'This branch' });
  await branch.getByText('ended at 1:10').waitFor();
  await branch.getByText('order to alpha: move').waitFor();
  await page.getByRole('region', { name: 'The parent' }).getByText('alpha: attack').waitFor();

  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('dialog').getByRole('button', { name: 'Debrief' }).click()]);
  const debrief = readFileSync(await download.path(), 'utf8');
  assert.match(debrief, /Compared with fight\.picket/);
  assert(!debrief.includes(name) && debrief.includes('&lt;img src=x'));
  await page.keyboard.press('Escape');

  // A link outlasts the server, and the branch still knows its parent.
  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+K');
  await showsStep(page, 100);
  await button(page, 'Link').click();
  const address = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await page.goto('about:blank');
  await stopServer();
  await restartServer();
  await page.goto(address);
  await showsStep(page, 100);
  await page.getByRole('heading', { name: 'alpha/1' }).waitFor();
  await page.keyboard.press('Shift+B');
  await page.getByText('The runs part at 0:05').waitFor();
  await page.keyboard.press('Escape');

  await button(page, 'Save as scenario').click();
  await until('the editor opens', () => page.url().includes('edit='));
});

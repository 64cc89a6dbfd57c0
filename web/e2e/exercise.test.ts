import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask, inAddress, link, pictured, showsStep, until } from './control';
import { browserTest, realMap } from './harness';

const map = realMap('village-neudrossenfeld.osm');

browserTest('an exercise on a real map is built, run, changed and branched, and the command line repeats it', { needs: [map] }, async ({ page, folder, picket, clickMap, onPage }) => {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const edited = () => page.locator('.edit-busy[data-waiting=false]').waitFor({ state: 'attached' });
  const digestOf = (file: string) => (JSON.parse(picket('run', file, '--json')) as { digest: string }).digest;
  const fill = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByLabel(label, { exact: true }).blur().then(edited);
  };
  const order = async (mission: string, x: number, y: number) => {
    await button('Order').click();
    await page.getByRole('region', { name: 'Give an order' }).getByLabel('Unit').selectOption('alpha');
    await button(mission).click();
    await clickMap(x, y);
    await page.getByText(`alpha is ordered to ${mission.toLowerCase()}`).waitFor();
  };
  const finish = async () => {
    await page.getByText('Paused', { exact: true }).waitFor();
    await page.getByLabel('Speed').selectOption('Fastest');
    await button('Play').click();
    const digest = (await page.getByText(/^Digest /).innerText()).slice('Digest '.length);
    return { digest, recording: inAddress(page, 'tape')! };
  };

  // Load the map, and place two units.
  await page.getByLabel(/sample patrol/).uncheck();
  await page.locator('input[type=file]').setInputFiles(map);
  await page.getByText('OpenStreetMap contributors').waitFor();
  await fill('Lasts', '90s');
  await page.getByRole('tab', { name: 'Civilians' }).click();
  await fill('Number of civilians', '200');
  await link(page, { at: '0,0,1.5' });
  for (const [side, x, y] of [['Blue', -120, -40], ['Red', 120, 40]] as const) {
    await button('Unit').click();
    await button(side).click();
    await clickMap(x, y).then(edited);
    await page.keyboard.press('Escape');
  }
  await button('Save').click();
  await page.getByLabel('File name').fill('exercise');
  await page.keyboard.press('Enter');
  await page.getByText('Saved', { exact: true }).waitFor();
  assert.match(readFileSync(join(folder, 'exercise.yaml'), 'utf8'), /village-neudrossenfeld\.osm/);

  // Run, re-task and inject.
  await button('Run').click();
  await pictured(page);
  const run = inAddress(page, 'run')!;
  await button('Play').click();
  await until('the clock runs', async () => Number(await page.getByRole('timer').getAttribute('data-step')) > 2);
  await order('Attack', 120, 40);
  await button('Inject').click();
  await clickMap(0, 60);
  await page.getByText('The hazard is injected').waitFor();
  await button(/alpha.*Attack/).waitFor();
  await button('Pause').click();
  const first = await finish();
  const end = await ask(page, 'view', { run });
  assert(Math.hypot(end.hazards![0]!.at.x, end.hazards![0]!.at.y - 60) < 1.5, 'the hazard is where it was pointed at');

  await button('Layers and key').click();
  await page.getByLabel('Shade districts by').selectOption('Risk');
  await page.getByText('Greatest risk in each district').waitFor();
  await button('Layers and key').click();

  // The grid reference under the pointer is the one that the engine's own library gives.
  const spot = await onPage(100, -100);
  await page.mouse.move(spot.x, spot.y);
  const shown = await page.getByRole('group', { name: 'Coordinates' }).innerText();
  const [ours, theirs] = [shown, (await ask(page, 'locate', { run, x: 100, y: -100 })).mgrs].map((text) => /^(\w+ \w\w) (\d{5}) (\d{5})/.exec(text)!);
  assert.equal(ours![1], theirs![1]);
  assert(Math.hypot(Number(ours![2]) - Number(theirs![2]), Number(ours![3]) - Number(theirs![3])) < 3, shown);

  // Scrub back, and inspect.
  await page.getByRole('slider', { name: 'Time' }).fill('450');
  await showsStep(page, 450);
  await button(/alpha.*Attack/).click();
  await page.getByRole('region', { name: /Inside the head of alpha\// }).getByRole('tab', { name: 'Why' }).click();
  await button('Close').click();

  // Branch with a different order.
  await button('Branch from here').click();
  await page.getByText('A branch from 0:45').waitFor();
  await pictured(page);
  await order('Move', -150, -60);
  const second = await finish();

  assert.equal(digestOf(first.recording), first.digest);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('link', { name: 'Recording' }).click()]);
  await download.saveAs(join(folder, 'branch.picket'));
  assert.equal(digestOf('branch.picket'), second.digest);
  assert.equal(new Set([first.digest, second.digest, digestOf('exercise.yaml')]).size, 3, 'the commands made a difference');

  // Save a moment as a scenario, which runs.
  await button('Save as scenario').click();
  await button('Save').click();
  await page.getByLabel('File name').fill('moment');
  await page.keyboard.press('Enter');
  await page.getByText('Saved', { exact: true }).waitFor();
  assert.match(picket('run', 'moment.yaml', '--set', 'duration=5s'), /alpha/);
});

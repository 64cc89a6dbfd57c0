import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { browserTest } from './harness';

const original = `# Kept as it is.
name: <b>Yard</b>
map: {generate: town, buildings: 30}   # small
duration: 40s

units:
  scout: {type: person, at: {x: 0, y: 0}}   # first
`.replaceAll('\n', '\r\n');

browserTest('a scenario is built by pointing, saved with its comments, and run', {}, async ({ page, folder, picket, clickMap, onPage }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const settled = () => page.locator('.edit-busy[data-waiting=false]').waitFor({ state: 'attached' });
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key).then(settled);
  };
  const click = async (...points: [number, number][]) => {
    for (const [x, y] of points) await clickMap(x, y).then(settled);
  };
  const drag = async (from: [number, number], to: [number, number]) => {
    const [a, b] = [await onPage(...from), await onPage(...to)];
    await page.mouse.move(a.x, a.y);
    await page.mouse.down();
    await page.mouse.move(b.x, b.y, { steps: 2 });
    await page.mouse.up();
    await settled();
  };
  const type = async (label: string, text: string) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await press('Enter');
    await page.getByLabel(label, { exact: true }).blur();
  };
  const file = join(folder, 'yard.yaml');

  await page.locator('input[type=file]').setInputFiles({ name: 'yard.yaml', mimeType: 'text/plain', buffer: Buffer.from(original) });
  await page.getByRole('heading', { name: '<b>Yard</b>' }).waitFor();
  await page.locator('.map-base[data-drawn=true]').waitFor();

  await press('u');
  await button('Red').click();
  await click([60, 40]);
  await button('Patrol').click();
  await click([60, -40], [-40, -40], [-40, -40]);
  await page.getByLabel('Skill', { exact: true }).selectOption('veteran');
  await drag([60, 40], [80, 40]);
  await page.getByLabel('Add an event').selectOption('Order');
  await page.getByLabel('Happens').selectOption('on a condition');
  await page.getByLabel('Which unit').selectOption('alpha');
  await page.getByRole('button', { name: /alpha red/ }).click();
  await type('Unit name', 'raiders');

  await press('w');
  await click([-80, 60], [20, 60], [20, 60]);
  await press('Escape');
  await drag([-30, 60], [-30, 80]);
  await press('r');
  await drag([-90, -70], [-60, -50]);
  await press('Escape', 'z');
  await click([30, 70]);

  // A fault shows beside its field and in the list, stops a run, and goes with undo.
  await type('Risk, 0 to 1', '7');
  await page.locator('[data-path$=".risk"]').getByText('from 0 to 1').waitFor();
  await button('Run').click();
  await page.getByText('Mend the faults first').waitFor();
  await button('Undo').click();
  await page.getByText(/^No faults/).waitFor();

  await page.reload();
  await page.getByText('Not saved').waitFor();
  writeFileSync(file, original + '# Changed meanwhile.\r\n');
  await press('Control+s');
  await page.getByText('changed by something else').waitFor();
  assert.match(readFileSync(file, 'utf8'), /Changed meanwhile/);
  await button('Replace it').click();
  await page.getByText('Saved', { exact: true }).waitFor();

  const saved = readFileSync(file, 'utf8');
  for (const line of original.split('\r\n').filter((each) => !each.startsWith('map:'))) assert(saved.includes(line + '\r\n'), `${line} is gone from\n${saved}`);
  for (const want of [/# small\r\n/, /raiders:.*side: red/s, /skill: veteran/, /at: \{x: (79|80|81)[.\d]*, y: (39|40|41)/, /patrol: \[\{.*\}, \{.*\}\]/, /order: raiders/, /units\.raiders\.contact/, /walls:[^a-z]*(line)?[^a-z]*\[\[[^\]]*\], \[-(29|30|31)[.\d]*, (79|80|81)[.\d]*\], \[[^\]]*\]\]/, /name: room1/, /hazard: /]) {
    assert.match(saved, want);
  }
  assert.doesNotMatch(saved, /risk|[^\r]\n/);
  assert.equal((JSON.parse(picket('run', 'yard.yaml', '--json')) as { units: { raiders: { members: number } } }).units.raiders.members, 9);

  await button('Run').click();
  await button('Save as scenario').click();
  await page.getByRole('heading', { name: /Yard<\/b>, from / }).waitFor();
  await page.getByText(/^No faults/).waitFor();
});

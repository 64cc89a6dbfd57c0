// Measures the viewer with 100,000 civilians and 1,000 soldiers: npm run measure [-- RECORDING].
// Without the recording of the whole day, it first makes one, which takes some minutes.
import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { ints } from '../src/api/packed';
import { ask, link, pictured, showsStep } from './control';
import { scriptPerFrame } from './frames';
import { launch, realMap, start } from './harness';

const [watchMs, seeks] = [8000, 30];
const given = process.argv[2];
const day = execFileSync('go', ['run', '../bench/day', realMap('city-vancouver.osm.pbf')], { encoding: 'utf8' });
const browser = await launch();
const app = await start(browser, { args: ['day.yaml'], files: { 'day.yaml': day }, viewport: { width: 1920, height: 1080 }, visit: '#' });
const control = app.page;
control.context().setDefaultTimeout(120_000);

const report = (what: string, figure: string, target: string) => console.log(what.padEnd(50), figure.padEnd(46), `target ${target}`);

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))]!.toFixed(1);
  return `median ${at(0.5)}, 95 % ${at(0.95)}, worst ${at(1)} ms`;
}

let bytes = 0;

async function open(what: string, run: string): Promise<Page> {
  const page = await control.context().newPage();
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => (bytes += payload.length)));
  const began = performance.now();
  await page.goto(`${app.url}#run=${run}`, { waitUntil: 'commit' });
  await pictured(page);
  report(`First picture, ${what}`, `${((performance.now() - began) / 1000).toFixed(2)} s`, '2 s');
  return page;
}

async function watch(what: string, page: Page, meanwhile: () => Promise<unknown> = () => sleep(watchMs)) {
  await sleep(1000);
  let rate = 0;
  const frames = await scriptPerFrame(browser, page, async () => {
    const [began, before] = [performance.now(), bytes];
    await meanwhile();
    rate = (bytes - before) / 1000 / (performance.now() - began);
  });
  report(`Script in ${frames.length} frames, ${what}`, spread(frames), '8 ms');
  report(`Socket, ${what}`, `${rate.toFixed(2)} MB/s`, '2 MB/s');
}

async function pan(page: Page) {
  await page.mouse.move(1100, 500);
  await page.mouse.down();
  for (const began = performance.now(); performance.now() - began < watchMs; await sleep(16)) {
    const turn = (performance.now() - began) / 600;
    await page.mouse.move(1100 + 300 * Math.sin(turn), 700 - 200 * Math.cos(turn));
  }
  await page.mouse.up();
}

/** The milliseconds from asking for each of some scattered steps to the end of the frame that shows it. */
async function seekTimes(page: Page, last: number, first: number) {
  const times = [];
  for (let i = first; i < first + seeks; i++) {
    const step = Math.floor(((i * 0.618034) % 1) * last);
    await sleep(300);
    times.push(await page.evaluate(async (to) => {
      const [began, clock] = [performance.now(), document.querySelector<HTMLElement>('[role=timer]')!];
      location.hash = location.hash.replace(/step=\d+/, `step=${to}`);
      while (clock.dataset.step !== String(to)) await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now() - began;
    }, step));
  }
  return times;
}

/** The pace of the run from its start, as fast as it can go. */
async function stepsPerSecond(watched: boolean): Promise<number> {
  await ask(control, 'reset', { run: 'r1' });
  const page = watched ? await control.context().newPage() : undefined;
  if (page) await page.goto(`${app.url}#run=r1`).then(() => pictured(page));
  await ask(control, 'play', { run: 'r1', speed: 0 });
  const began = performance.now();
  await sleep(watchMs);
  const { step } = await ask(control, 'pause', { run: 'r1' });
  const rate = (1000 * step) / (performance.now() - began);
  await page?.close();
  return rate;
}

const live = await open('live', 'r1');
await ask(control, 'play', { run: 'r1', speed: 1 });
await watch('live, whole city', live);
await live.close();
await ask(control, 'pause', { run: 'r1' });

const rates = [];
for (const watched of [false, true, true, false]) rates.push(await stepsPerSecond(watched));
report('A tab slows the fastest run by', `${(100 * (1 - (rates[1]! + rates[2]!) / (rates[0]! + rates[3]!))).toFixed(0)} %`, '10 %');

if (given) copyFileSync(resolve(process.env.INIT_CWD ?? '', given), join(app.folder, 'day.picket'));
else app.picket('run', 'day.yaml', '--record', 'day.picket');
const recording = await ask(control, 'load', { recording: 'day.picket' });
const page = await open('recording', recording.run);
await sleep(1000);
report('Seek, whole city', spread(await seekTimes(page, recording.step, 1)), '200 ms');

// At eight in the morning the streets are at their fullest.
const rush = Math.min(8 * 36000, recording.step - 6000);
await link(page, { step: rush });
await showsStep(page, rush);
await page.keyboard.press('Space');
await watch('rush hour, whole city', page);
const { south_west, cell, cols, counts } = (await ask(control, 'view', { run: recording.run, step: rush, layers: ['density'] })).density!;
const people = ints(counts);
const busiest = people.indexOf(Math.max(...people));
await link(page, { at: `${south_west.x + cell * ((busiest % cols) + 0.5)},${south_west.y + cell * (Math.floor(busiest / cols) + 0.5)},0.8` });
await watch('rush hour, busiest streets', page);
await watch('rush hour, panning', page, () => pan(page));
await page.keyboard.press('Space');
await sleep(1000);
report('Seek, streets', spread(await seekTimes(page, recording.step, seeks + 1)), '200 ms');

await app.close();
await browser.close();
if (app.problems.length > 0) throw new Error(app.problems.join('\n'));

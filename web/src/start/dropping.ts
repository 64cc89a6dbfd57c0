import { signal } from '@preact/signals';
import { call } from '../api/client';
import type { LoadParams } from '../api/types';
import { openDraft } from '../edit/draft';
import { attempt, notify } from '../shell/notices';
import { go } from '../shell/state';

/** What the page is waiting for. */
export const busy = signal<string | null>(null);

/** Whether a new scenario starts with a patrol in it. */
export const withPatrol = signal(true);

/** Does one thing at a time, and says what. */
export async function during(doing: string, work: () => Promise<unknown>) {
  if (busy.peek()) return;
  busy.value = doing;
  await attempt(work());
  busy.value = null;
}

export async function openRun(params: LoadParams) {
  go({ run: (await call('load', params)).run });
}

async function upload(file: File): Promise<{ path: string; kind: string }> {
  busy.value = `Copying ${file.name}…`;
  // Only its content says whether a .json file is a map or a scenario.
  const json = /\.json$/i.test(file.name);
  const isMap = json && /"type"\s*:\s*"Feature/.test(await file.slice(0, 65536).text());
  const response = await fetch(`upload?${new URLSearchParams({ name: isMap ? file.name.replace(/json$/i, 'geojson') : file.name })}`, { method: 'POST', body: file });
  if (!response.ok) throw new Error((await response.text()).trim());
  const kept = (await response.json()) as { path: string; kind: string };
  return json && !isMap ? { ...kept, kind: 'scenario' } : kept;
}

/** Copies files into the served folder, and opens the scenario, the recording or the map among them. */
export const take = (files: File[]) =>
  during('Copying…', async () => {
    const kept: Awaited<ReturnType<typeof upload>>[] = [];
    for (const file of files) kept.push(await upload(file));
    const of = (kind: string) => kept.filter((file) => file.kind === kind).map((file) => file.path);
    const [[scenario], [recording], [map]] = [of('scenario'), of('recording'), of('map')];
    busy.value = `Opening ${scenario ?? recording ?? map}…`;
    if (scenario) await openDraft({ file: scenario });
    else if (recording) await openRun({ recording });
    else if (map) await openDraft({ map, elevation: of('elevation'), patrol: withPatrol.peek() });
    else if (kept.length) notify(`Copied ${kept.map((file) => file.path).join(', ')} into the folder.`);
  });

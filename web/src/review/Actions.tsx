import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { call } from '../api/client';
import type { RunInfo } from '../api/types';
import { address } from '../shell/hash';
import { useKeys } from '../shell/keys';
import { attempt, notify } from '../shell/notices';
import { refresh, seek } from '../shell/run';
import { go, selected } from '../shell/state';
import { Button, Dialog, Field, Icon } from '../ui';
import { elapsed } from '../ui/format';
import { Outcome } from './Outcome';
import { playhead } from './Track';

const comparing = signal(false);

async function saveDebrief(run: RunInfo, other?: string) {
  const page = await attempt(call('debrief', { run: run.run, with: other }));
  if (!page) return;
  const href = URL.createObjectURL(new Blob([page.html], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: `${run.name || 'run'} debrief.html` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** What can be done with the moment that is shown, and with the whole run. */
export function Actions({ run }: { run: RunInfo }) {
  const [busy, setBusy] = useState(false);
  const [link, setLink] = useState<string>();
  const now = Math.min(playhead(), run.step);
  useEffect(() => () => void (comparing.value = false), []);

  const alone = (work: () => Promise<unknown>) => () => {
    if (busy) return;
    setBusy(true);
    void work().finally(() => setBusy(false));
  };
  const branch = alone(async () => {
    const who = selected.peek();
    const slow = setTimeout(() => notify(`Running up to ${elapsed(now)} to branch there…`), 1000);
    const made = await attempt(call('branch', { run: run.run, step: now }));
    clearTimeout(slow);
    if (!made) return;
    go({ run: made.run, samePlace: true });
    selected.value = who;
  });
  const saveMoment = alone(async () => {
    const opened = await attempt(call('draft.open', { run: run.run, step: now }));
    if (opened) go({ edit: opened.draft, samePlace: true });
  });
  const canBranch = now < run.steps || !run.done;
  useKeys('Branches', [
    { keys: ['b'], does: 'Branch from here', run: () => canBranch && branch() },
    { keys: ['Shift+b'], does: 'Show the outcome, beside the parent’s', run: () => (comparing.value = true) },
  ]);

  return (
    <div class="timeline-actions row" aria-busy={busy}>
      <Button label="Branch from here" icon="branch" shortcut="B" disabled={busy || !canBranch} onClick={branch} />
      <Button label={run.parent ? 'Compare' : 'Outcome'} icon="list" shortcut="Shift+B" onClick={() => (comparing.value = true)} />
      <Button label="Save as scenario" icon="edit" disabled={busy} onClick={saveMoment} />
      <Button label="Link" icon="link" onClick={() => setLink(address({ step: now }))} />
      <Button label="Debrief" icon="save" disabled={busy} onClick={alone(() => saveDebrief(run))} />
      <a class="button" href={`download?${new URLSearchParams({ path: run.recording! })}`} download>
        <Icon name="save" />
        <span>Recording</span>
      </a>
      {link && <LinkDialog link={link} onClose={() => setLink(undefined)} />}
      {comparing.value && <Outcome run={run} onClose={() => (comparing.value = false)} onDebrief={(other) => saveDebrief(run, other)} />}
    </div>
  );
}

function LinkDialog({ link, onClose }: { link: string; onClose: () => void }) {
  async function copy() {
    if (await attempt(navigator.clipboard.writeText(link).then(() => true))) notify('The link is copied.');
    onClose();
  }
  return (
    <Dialog title="Link to this moment" onClose={onClose}>
      <div class="stack moment-link">
        <Field label="It opens this time, place and person, for as long as the recording is in the served folder">
          <input readOnly autoFocus value={link} onFocus={(event) => event.currentTarget.select()} />
        </Field>
        {isSecureContext && <Button label="Copy" kind="primary" onClick={copy} />}
      </div>
    </Dialog>
  );
}

/** Says what to do next in a new branch. */
export function BranchBanner({ run }: { run: RunInfo }) {
  if (!run.parent || run.done) return null;
  async function finish() {
    seek(null);
    if (await attempt(call('play', { run: run.run, speed: 0 }))) comparing.value = true;
    refresh();
  }
  return (
    <p class="branch-banner row">
      <Icon name="branch" />
      <span class="grow">
        <b>A branch from {elapsed(run.parent.step)}.</b> Give a different order or inject an event, and then play.
      </span>
      <Button label="Run to the end and compare" kind="primary" onClick={finish} />
    </p>
  );
}

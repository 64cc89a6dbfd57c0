import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { call, CallError } from '../api/client';
import type { DraftInfo, File, Listing, RunInfo } from '../api/types';
import { openDraft } from '../edit/draft';
import { notify } from '../shell/notices';
import { go } from '../shell/state';
import { Badge, Button, Dialog, Icon, type IconName } from '../ui';
import { elapsed } from '../ui/format';
import { during, openRun, withPatrol } from './dropping';

interface Entry {
  key: string;
  title: string;
  about: string;
  badge?: ComponentChildren;
  open: () => unknown;
  action?: ComponentChildren;
}

function Shelf({ title, icon, entries, empty }: { title: string; icon: IconName; entries: Entry[]; empty?: string }) {
  const [all, few] = [useSignal(false), 5];
  if (!entries.length && !empty) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul class="card shelf">
        {entries.slice(0, all.value ? undefined : few).map((entry) => (
          <li key={entry.key} class="row">
            <button type="button" class="row grow" title={entry.title} onClick={entry.open}>
              <Icon name={icon} />
              <span class="grow">
                <b class="clip">{entry.title}</b>
                <span class="clip faint small">{entry.about}</span>
              </span>
              {entry.badge}
            </button>
            {entry.action}
          </li>
        ))}
        {!entries.length && <li class="padded faint">{empty}</li>}
        {entries.length > few && (
          <li>
            <Button label={all.value ? 'Show fewer' : `Show all ${entries.length}`} kind="quiet" onClick={() => (all.value = !all.value)} />
          </li>
        )}
      </ul>
    </section>
  );
}

const sizeOf = (bytes: number) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const filed = (file: File, open: () => Promise<unknown>): Entry => ({
  key: file.path,
  title: file.path.replace(/^recordings\//, ''),
  about: `${dates.format(new Date(file.modified))} · ${sizeOf(file.bytes)}`,
  open: () => during(`Opening ${file.path}…`, open),
});

/** A scenario with faults opens in the editor, which shows them. */
async function runOrMend(file: string) {
  try {
    await openRun({ file });
  } catch (error) {
    if (!(error instanceof CallError && error.data)) throw error;
    await openDraft({ file });
    notify('This scenario has faults, which have to be mended before it can run.', true);
  }
}

const stateOf = (run: RunInfo) => (run.kind === 'recording' ? 'Recording' : run.done ? 'Ended' : run.playing ? 'Playing' : 'Paused');

export function Shelves({ listing, drafts, changed }: { listing: Listing; drafts: DraftInfo[]; changed: () => Promise<unknown> }) {
  const doomed = useSignal<DraftInfo | null>(null);
  const closing = (work: () => Promise<unknown>) => during('Closing…', () => work().then(changed));
  const runs = listing.runs.filter((run) => run.kind !== 'draft').reverse();
  const discard = ({ draft }: DraftInfo) => ((doomed.value = null), closing(() => call('draft.close', { draft })));
  return (
    <>
      <Shelf
        title="Being edited"
        icon="edit"
        entries={drafts
          .filter((draft) => !draft.saved && draft.undo > 0)
          .map((draft) => ({
            key: draft.draft,
            title: draft.title,
            about: draft.filed ? draft.file : 'In no file yet',
            badge: <Badge tone="warn">Not saved</Badge>,
            open: () => go({ edit: draft.draft }),
            action: <Button label={`Discard ${draft.title}`} icon="trash" bare kind="quiet" onClick={() => (doomed.value = draft)} />,
          }))}
      />
      <Shelf
        title="Open now"
        icon="play"
        entries={runs.map((run) => ({
          key: run.run,
          title: run.name,
          about: `${elapsed(run.step)} of ${elapsed(run.steps)}${run.parent ? ` · a branch from ${elapsed(run.parent.step)}` : ''}`,
          badge: <Badge tone={run.playing ? 'good' : 'plain'}>{stateOf(run)}</Badge>,
          open: () => go({ run: run.run }),
          action: <Button label={`Close ${run.name}`} icon="close" bare kind="quiet" onClick={() => closing(() => call('close', { run: run.run }))} />,
        }))}
      />
      <Shelf
        title="Your scenarios"
        icon="edit"
        empty="Those that you save will be here."
        entries={listing.scenarios.map((file) => ({
          ...filed(file, () => openDraft({ file: file.path })),
          action: <Button label={`Run ${file.path}`} icon="play" bare kind="quiet" onClick={() => during(`Opening ${file.path}…`, () => runOrMend(file.path))} />,
        }))}
      />
      <Shelf title="Recent recordings" icon="eye" empty="Every run is recorded, to be reviewed here." entries={listing.recordings.map((file) => filed(file, () => openRun({ recording: file.path })))} />
      <Shelf title="Maps to start on" icon="layers" entries={listing.maps.map((file) => filed(file, () => openDraft({ map: file.path, patrol: withPatrol.peek() })))} />
      {doomed.value && (
        <Dialog title="Discard the unsaved changes?" onClose={() => (doomed.value = null)}>
          <div class="row">
            <p class="grow clip">{doomed.value.title}</p>
            <Button label="Discard" kind="danger" onClick={() => discard(doomed.value!)} />
          </div>
        </Dialog>
      )}
    </>
  );
}

import { useSignal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { call, connection } from '../api/client';
import type { DraftInfo, Example, Listing } from '../api/types';
import { openDraft } from '../edit/draft';
import { attempt } from '../shell/notices';
import { TopBar } from '../shell/TopBar';
import { Button } from '../ui';
import { busy, during, openRun, take, withPatrol } from './dropping';
import { Shelves } from './Shelves';
import './start.css';

function Ground({ ground, title, about, children }: { ground: string; title: string; about: string; children: preact.ComponentChildren }) {
  return (
    <button type="button" class="card way" onClick={() => void during('Making the map…', () => openDraft({ ground, patrol: withPatrol.peek() }))}>
      <svg viewBox="0 0 120 48" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        {children}
      </svg>
      <b>{title}</b>
      <span class="faint small">{about}</span>
    </button>
  );
}

function NewScenario() {
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => (void take([...(input.files ?? [])]), (input.value = ''));
  return (
    <section aria-label="Build a scenario">
      <header class="row">
        <h2 class="grow">Build a scenario</h2>
        <label class="row small">
          <input type="checkbox" checked={withPatrol.value} onChange={(event) => (withPatrol.value = event.currentTarget.checked)} />
          Start a map or a town with a sample patrol
        </label>
      </header>
      <div class="ways">
        <label class="drop">
          <input type="file" multiple aria-label="Choose a map, a scenario or a recording" onChange={chosen} />
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 16V4M7 8.5l5-5 5 5M4 15v5h16v-5" />
          </svg>
          <b>Drop a map, a scenario or a recording</b>
          <span class="faint small">
            or <u>choose a file</u>. A map is OpenStreetMap (.osm, .osm.pbf) or GeoJSON. Drop its elevation tile with it for hills.
          </span>
        </label>
        <Ground ground="town" title="On a generated town" about="Streets, houses and a square">
          <path d="M0 0h120v48H0z" fill="#ece9e1" />
          <path d="M-2 30l124-12M44-2l8 52M90-2l-4 52" stroke="#fff" stroke-width="5" />
          <path d="M6 13l13-1 1 10-13 1zM25 8l14-1 2 13-15 2zM52 6l14-1 1 12-13 2zM71 6l13-1-1 11-11 1zM96 3l16-1v12l-17 2zM9 35l16-2 1 10-16 2zM31 32l13-1 1 10-13 1zM94 27l18-2 1 12-20 2z" fill="#b9aea0" />
          <path d="M56 29l26-3-1 16-23 2z" fill="#bfd8ad" />
        </Ground>
        <Ground ground="open" title="On open ground" about="Draw your own buildings">
          <path d="M0 0h120v48H0z" fill="#e4ecd9" />
          <path d="M66 10h34v24H66z" fill="#0b5cad22" stroke="#0b5cad" stroke-dasharray="3 2" />
          <path d="M14 38l16-16h20" fill="none" stroke="#5d564e" stroke-width="2" />
          <path d="M64 8h4v4h-4zM98 8h4v4h-4zM64 32h4v4h-4zM98 32h4v4h-4z" fill="#fff" stroke="#0b5cad" />
        </Ground>
      </div>
    </section>
  );
}

function ExampleCard({ example: { name, title, about } }: { example: Example }) {
  // What follows is advice for the command line.
  const story = about.split(/\s(?:Try:|`picket)/)[0];
  return (
    <li class="card example" aria-label={title}>
      <b>{title}</b>
      <p class="faint small grow" title={story}>
        <span>{story}</span>
      </p>
      <div class="row">
        <Button label="Run" icon="play" onClick={() => during(`Opening ${title}…`, () => openRun({ example: name }))} />
        <Button label="Edit a copy" kind="quiet" icon="edit" onClick={() => during(`Opening ${title}…`, () => openDraft({ example: name }))} />
      </div>
    </li>
  );
}

export function StartPage() {
  const found = useSignal<[Listing, DraftInfo[]] | undefined>(undefined);
  const over = useSignal(false);
  const look = async () => (found.value = (await attempt(Promise.all([call('list', {}), call('draft.list', {})]))) ?? found.value);
  useEffect(() => {
    if (connection.value === 'lost') return;
    const again = () => void look();
    again();
    addEventListener('focus', again);
    return () => removeEventListener('focus', again);
  }, [connection.value === 'lost']);
  const [listing, drafts = []] = found.value ?? [];
  return (
    <>
      <TopBar />
      <main
        class={`start ${over.value ? 'over' : ''}`}
        aria-busy={busy.value !== null}
        onDragOver={(event) => (event.preventDefault(), (over.value = true))}
        onDragLeave={() => (over.value = false)}
        onDrop={(event) => (event.preventDefault(), (over.value = false), void take([...(event.dataTransfer?.files ?? [])]).then(look))}
      >
        <div class="start-column">
          <NewScenario />
          <section aria-label="Examples">
            <h2>Examples</h2>
            <ul class="examples">
              {listing?.examples.map((example) => (
                <ExampleCard key={example.name} example={example} />
              ))}
            </ul>
          </section>
        </div>
        <div class="start-column">{listing && <Shelves listing={listing} drafts={drafts} changed={look} />}</div>
      </main>
      {busy.value && (
        <p class="start-busy clip" role="status">
          {busy.value}
        </p>
      )}
    </>
  );
}

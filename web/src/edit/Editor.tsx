import { useComputed } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { call, connection } from '../api/client';
import { lens } from '../map/camera';
import { boxAround } from '../map/geometry';
import { MapView } from '../map/MapView';
import { pointer, useTool } from '../map/tools';
import { useKeys } from '../shell/keys';
import { notify } from '../shell/notices';
import { editing, floor, go } from '../shell/state';
import { TopBar } from '../shell/TopBar';
import { Badge, Button } from '../ui';
import { capital } from '../ui/format';
import { Contents } from './Contents';
import { choices, draft, edit, fetchDraft, inTurn, layout, missing, redo, remarks, undo, waiting } from './draft';
import './edit.css';
import { ground, GroundKeeper, opened } from './ground';
import { bring, dragging, handleAt, selectTool } from './handles';
import { Inspector, visit } from './Inspector';
import { Plot } from './Plot';
import { save, saveAs, SaveDialog } from './saving';
import { choose, chosen, commitField, discard, page, pointsOf, reveal, things } from './selection';
import { begin, sketch, Sketcher } from './Sketcher';
import { nextUnit, palette } from './sketches';
import { sideNames } from './UnitFields';

async function run() {
  commitField();
  const info = await inTurn(async ({ draft, layout }) => {
    if (!layout.faults || layout.provisional) return call('draft.run', { draft });
    notify('Mend the faults first. The first one is selected.', true);
    visit(remarks.value[0]!);
  });
  if (info) go({ run: info.run, samePlace: true });
}

function focus() {
  const points = things.value.flatMap(pointsOf);
  return points.length > 1 ? boxAround(points) : undefined;
}

function Keys() {
  const step = (by: number) => {
    const all = things.value;
    const at = all.findIndex((thing) => thing === chosen.value);
    if (all.length) reveal(all.at(at < 0 && by < 0 ? -1 : (at + by) % all.length)!);
  };
  const withChosen = (act: (thing: NonNullable<typeof chosen.value>) => unknown) => () => chosen.value && !waiting.value && act(chosen.value);
  useKeys('Editing', [
    { keys: ['Ctrl+z'], does: 'Undo', run: undo },
    { keys: ['Ctrl+y', 'Ctrl+Shift+z'], does: 'Redo', run: redo },
    { keys: ['Ctrl+s'], does: 'Save', run: save },
    { keys: ['Ctrl+Enter'], does: 'Run', run },
    { keys: ['n', 'Shift+n'], does: 'Select the next or the last thing', run: (key) => step(key === 'n' ? 1 : -1) },
    { keys: ['m'], does: 'Move it to the middle of the map', run: withChosen((thing) => edit(...bring(thing, lens.peek().camera))) },
    { keys: ['Delete', 'Backspace'], does: 'Delete it', run: withChosen(discard) },
    { keys: ['PageUp', 'PageDown'], does: 'Show the floor above or below', run: (key) => climb(key === 'PageUp' ? 1 : -1) },
  ]);
  useKeys('Tools', palette.map((tool) => ({ keys: [tool.key!], does: tool.id, run: () => begin(tool) })));
  return null;
}

function Selecting() {
  const over = useComputed(() => Boolean(dragging.value ?? (pointer.value && handleAt(pointer.value))));
  useTool({ ...selectTool, cursor: over.value ? 'move' : undefined });
  return null;
}

/** One floor above the highest can be shown, to draw it. */
function climb(by: number) {
  const levels = opened.value.flatMap((building) => building.storeys.map((storey) => storey.level));
  floor.value = Math.max(Math.min(0, ...levels), Math.min(floor.value + by, Math.max(0, ...levels) + 1));
}

function Floors() {
  if (!opened.value.length) return null;
  return (
    <div class="card edit-floors" role="group" aria-label="Floor">
      <Button label="Floor above" icon="down" bare kind="quiet" shortcut="Page Up" onClick={() => climb(1)} />
      <span class="small faint">Floor</span>
      <b>{floor.value}</b>
      <Button label="Floor below" icon="down" bare kind="quiet" shortcut="Page Down" onClick={() => climb(-1)} />
    </div>
  );
}

function ToolBar() {
  const inHand = sketch.value;
  if (!inHand) return null;
  const { side, type } = nextUnit.value;
  return (
    <div class="card row tool-bar">
      {inHand.id === 'Unit' && (
        <>
          {sideNames().slice(0, 5).map((name) => (
            <Button key={name} label={capital(name)} pressed={name === side} onClick={() => (nextUnit.value = { side: name, type })} />
          ))}
          <select aria-label="Type of the new unit" value={type} onChange={({ currentTarget: menu }) => (nextUnit.value = { side, type: menu.value })}>
            {choices('types').map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </>
      )}
      <Sketcher key={inHand.id} of={inHand} />
    </div>
  );
}

function Actions() {
  const state = draft.value!;
  return (
    <>
      <span class="file-name clip small">{state.filed ? state.file : ''}</span>
      <Badge tone={state.saved ? 'good' : 'warn'}>{state.saved ? 'Saved' : 'Not saved'}</Badge>
      <Button label="Undo" icon="undo" bare shortcut="Ctrl+Z" disabled={!state.undo} onClick={undo} />
      <Button label="Redo" icon="redo" bare shortcut="Ctrl+Y" disabled={!state.redo} onClick={redo} />
      <Button label="Save" icon="save" shortcut="Ctrl+S" onClick={save} />
      {state.filed && <Button label="Save as" onClick={saveAs} />}
      <Button label="Run" icon="play" kind="primary" shortcut="Ctrl+Enter" onClick={run} />
    </>
  );
}

function Busy() {
  return <div class="edit-busy" data-waiting={waiting.value > 0 || layout.value.provisional} />;
}

/** A field keeps most keys to itself, but not these. */
function fromField(event: KeyboardEvent) {
  const act = event.ctrlKey || event.metaKey ? { s: save, Enter: run }[event.key] : undefined;
  if (act) event.preventDefault();
  void act?.();
}

export function Editor() {
  const id = editing.value;
  useEffect(() => void (id && connection.value === 'open' && fetchDraft(id)), [id, connection.value]);
  useEffect(() => () => void ((sketch.value = null), (missing.value = null), choose(null), (page.value = 'Scenario')), [id]);
  if (missing.value || draft.value?.draft !== id) {
    return (
      <>
        <TopBar />
        <div class="centred">
          <p>{missing.value ? `${capital(missing.value)}.` : 'Opening…'}</p>
          {missing.value && <Button label="Go to the start page" kind="primary" onClick={() => go()} />}
        </div>
      </>
    );
  }
  return (
    <>
      <TopBar title={layout.value.title}>
        <Actions />
      </TopBar>
      <div class="workspace editor" onKeyDown={fromField}>
        <Keys />
        <Contents />
        <MapView map={draft.value.map ? ground.value : null} focus={focus} controls={<Floors />}>
          <GroundKeeper />
          <Plot />
          <Selecting />
          <ToolBar />
          <Busy />
          {!draft.value.map && <p class="card padded no-map">There is no map until its fault is mended.</p>}
        </MapView>
        <Inspector />
      </div>
      <SaveDialog />
    </>
  );
}

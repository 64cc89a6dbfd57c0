import { computed, signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { MapView } from '../map/MapView';
import { reviewTabs, Timeline } from '../review';
import { asText, hashed } from '../shell/hash';
import { useKeys } from '../shell/keys';
import { watch } from '../shell/pull';
import { failure, info, mapData, outsiderOf, roster, view } from '../shell/run';
import { camera, following, go, playing, run, selected } from '../shell/state';
import { TopBar } from '../shell/TopBar';
import { Button, Icon, Tabs } from '../ui';
import { Commands } from './Commands';
import { Inspector } from './Inspector';
import { LayerMenu } from './LayerMenu';
import { Legends } from './Legends';
import './live.css';
import { cast } from './people';
import { action, choose, Floors, Scene } from './Scene';
import { TraineeControls } from './TraineeControls';
import { TraineePanel } from './TraineePanel';
import { Transport } from './Transport';
import { UnitList } from './UnitList';

/** The chosen tab of the left-hand panel. */
export const tab = hashed('tab', 'Units', asText);
const panelWanted = signal(true);

const narrowScreen = matchMedia('(max-width: 1200px)');
const narrow = signal(narrowScreen.matches);
narrowScreen.onchange = () => (narrow.value = narrowScreen.matches);

const title = computed(() => info.value?.name);
const stopped = computed(() => info.value?.error);
/** The first camera is fitted to the people, so it waits for a view of them. */
const framed = computed(() => camera.value !== null || view.value !== null);

const inspected = computed(() => {
  const [who, everyone] = [selected.value, roster.value];
  return who !== null && everyone && (who < everyone.people.length + everyone.civilians || outsiderOf(who)) && !playing.value ? who : null;
});

/** On a narrow screen there is room for only one panel beside the map. */
const panelShown = computed(() => panelWanted.value && !(narrow.value && inspected.value !== null));

function togglePanel() {
  panelWanted.value = !panelShown.value;
  if (panelWanted.value && !panelShown.value) selected.value = null;
}

function chooseNext(by: number) {
  const everyone = [...cast.value.soldiers.keys()];
  const at = everyone.indexOf(selected.value ?? -1);
  const next = everyone.at(at < 0 ? Math.min(by, 0) : (at + by) % everyone.length);
  if (next !== undefined) choose(next);
}

function Panel() {
  const tabs = { Units: UnitList, ...reviewTabs };
  const chosen = Object.hasOwn(tabs, tab.value) ? tab.value : 'Units';
  const Content = tabs[chosen as keyof typeof tabs];
  return (
    <aside class="side left">
      <Tabs label="Panels" names={Object.keys(tabs)} chosen={chosen} onChoose={(name) => (tab.value = name)} />
      <div class="panel" role="tabpanel" aria-label={chosen}>
        <Content />
      </div>
    </aside>
  );
}

function Workspace() {
  useKeys('People', [
    { keys: ['n'], does: 'Choose the next soldier', run: () => chooseNext(1) },
    { keys: ['Shift+n'], does: 'Choose the one before', run: () => chooseNext(-1) },
    { keys: ['f'], does: 'Follow him', run: () => (following.value = !following.value) },
    { keys: ['u'], does: 'Show or hide the side panel', run: togglePanel },
  ]);
  const trainee = playing.value !== null;
  const controls = (
    <>
      <LayerMenu />
      <Floors />
    </>
  );
  return (
    <>
      <main class={`workspace ${trainee ? 'trainee' : ''}`}>
        {panelShown.value && (trainee ? <TraineePanel /> : <Panel />)}
        <MapView map={framed.value ? mapData.value : null} focus={action} controls={controls}>
          <Scene />
          <div class="over-map">
            <div class="card">
              <Button label="Side panel" icon="list" bare kind="quiet" shortcut="U" onClick={togglePanel} />
            </div>
            {trainee ? <TraineeControls /> : <Commands />}
          </div>
          <Legends />
        </MapView>
        {inspected.value !== null && <Inspector who={inspected.value} />}
      </main>
      <footer class="bottom">{!trainee && <Timeline />}</footer>
    </>
  );
}

function Unavailable() {
  if (!failure.value) return <p class="centred faint">Opening…</p>;
  return (
    <div class="centred" role="alert">
      <h2>This run cannot be shown</h2>
      <p>{failure.value}</p>
      <Button label="Go to the start page" kind="primary" onClick={() => go()} />
    </div>
  );
}

export function RunPage() {
  useLayoutEffect(() => (run.value === null ? undefined : watch(run.value)), [run.value]);
  const ready = roster.value !== null && !failure.value;
  return (
    <>
      <TopBar title={title.value}>{ready && <Transport />}</TopBar>
      {stopped.value && (
        <p class="lost row" role="alert">
          <Icon name="warning" /> The run has stopped: {stopped.value}
        </p>
      )}
      {ready ? <Workspace key={run.value} /> : <Unavailable />}
    </>
  );
}

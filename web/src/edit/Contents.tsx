import type { ComponentChildren } from 'preact';
import { SymbolIcon } from '../map/symbols';
import { Icon } from '../ui';
import { choices, isWithin, layout } from './draft';
import { xy } from './plane';
import { lookOf } from './Plot';
import { chosen, nounOf, reveal, things, timingOf, titleOf, type Thing } from './selection';
import { begin, sketch } from './Sketcher';
import { create, incidentSketch, palette } from './sketches';

const Glyph = ({ path }: { path: string }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

function Palette() {
  return (
    <div class="palette" role="toolbar" aria-label="Add to the scenario">
      {palette.map((tool) => (
        <button key={tool.id} type="button" aria-pressed={sketch.value?.id === tool.id} title={`${tool.hint} (${tool.key?.toUpperCase()})`} onClick={(event) => (event.currentTarget.blur(), begin(tool))}>
          <Glyph path={tool.icon} />
          {tool.id}
        </button>
      ))}
    </div>
  );
}

function aboutOf(thing: Thing): string {
  if (thing.is === 'unit') return `${thing.side}, ${thing.size} · ${thing.mission?.kind || 'no mission'}`;
  if (thing.is === 'event') return timingOf(thing);
  return thing.is === 'shape' && thing.level !== undefined ? `floor ${thing.level}` : '';
}

function Row({ thing }: { thing: Thing }) {
  const noun = nounOf(thing);
  const icon = palette.find((tool) => tool.id.toLowerCase() === (noun === 'group' ? 'homes' : noun))?.icon;
  const indoors = thing.is === 'shape' && thing.level !== undefined;
  return (
    <li>
      <button type="button" class={`row ${indoors ? 'inner' : ''}`} aria-current={chosen.value?.path === thing.path} onClick={(event) => (event.detail && event.currentTarget.blur(), reveal(thing))}>
        {thing.is === 'unit' ? <SymbolIcon look={lookOf(thing)} /> : icon ? <Glyph path={icon} /> : <Icon name={noun === 'order' ? 'order' : 'event'} />}
        <span class="name clip">{titleOf(thing)}</span>
        <span class="grow clip faint small">{aboutOf(thing)}</span>
        {layout.value.faults.some((fault) => isWithin(fault.path, thing.path)) && (
          <span class="has-fault" role="img" aria-label="has a fault">
            <Icon name="warning" />
          </span>
        )}
      </button>
    </li>
  );
}

function Group({ title, is, action, children }: { title: string; is: Thing['is']; action?: ComponentChildren; children?: ComponentChildren }) {
  const list = things.value.filter((thing) => thing.is === is);
  if (!list.length && !children && !action) return null;
  return (
    <section aria-label={title}>
      <header class="row">
        <h3 class="grow">{title}</h3>
        {action}
      </header>
      <ul>
        {list.map((thing) => (
          <Row key={thing.path} thing={thing} />
        ))}
      </ul>
      {!list.length && children}
    </section>
  );
}

function addEvent(kind: string) {
  const selected = chosen.value;
  const unit = selected?.is === 'unit' ? selected : layout.value.units[0];
  if (kind === 'Order' && unit) return create('events', { at: '1m', order: unit.name, mission: { move: xy(unit.at) } });
  if (kind === 'Change') return create('events', { at: '1m', change: { [choices('variables').find((name) => name === 'wealth') ?? choices('variables')[0]!]: 0.1 } });
  const hints: Record<string, string> = { Hazard: 'Mark ground that becomes dangerous.', Rumour: 'Mark ground that is falsely said to be dangerous.', Repair: 'Mark ground whose hazards are removed.' };
  begin(incidentSketch(kind, hints[kind]!, kind === 'Repair' ? 100 : 60));
}

function AddEvent() {
  return (
    <select aria-label="Add an event" value="" onChange={({ currentTarget: menu }) => (void addEvent(menu.value), (menu.value = ''), menu.blur())}>
      <option value="">Add…</option>
      <option value="Order" disabled={!layout.value.units.length}>
        Order to a unit
      </option>
      <option>Hazard</option>
      <option>Rumour</option>
      <option>Repair</option>
      <option value="Change" disabled={!choices('variables').length}>
        Change for civilians
      </option>
    </select>
  );
}

/** The tools, and a list of everything in the scenario. */
export function Contents() {
  const { listed } = layout.value;
  return (
    <aside class="side left contents" aria-label="Contents">
      <Palette />
      <div class="contents-list">
        <Group title="Units" is="unit">
          <p class="faint small">None yet. Choose Unit above, and click the map.</p>
        </Group>
        <Group title="Events" is="event" action={<AddEvent />} />
        {listed > 0 && <p class="faint small">And {listed} from an events list.</p>}
        <Group title="Places" is="place" />
        <Group title="Areas and groups" is="area" />
        <Group title="Drawn" is="shape" />
      </div>
    </aside>
  );
}

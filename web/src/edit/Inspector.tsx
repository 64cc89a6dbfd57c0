import { useSignal } from '@preact/signals';
import { flyTo, lens } from '../map/camera';
import { Button, Icon, Tabs } from '../ui';
import { remarks, type Remark } from './draft';
import { chosen, page, pages, reveal, thingAt, titleOf } from './selection';
import { CivilianFields, FileText, ScenarioFields, WeatherFields } from './Settings';
import { ThingFields } from './ThingFields';

function Selected() {
  const thing = chosen.value;
  return thing ? <ThingFields key={thing.path} thing={thing} /> : <p class="padded faint">Click something on the map, or in the list on the left.</p>;
}

const bodies = { Selected, Scenario: ScenarioFields, Weather: WeatherFields, Civilians: CivilianFields, File: FileText };

/** Shows the file with a line selected. */
function showLine(line: number) {
  page.value = 'File';
  requestAnimationFrame(() => {
    const area = document.querySelector<HTMLTextAreaElement>('.file-text textarea');
    if (!area || !line) return;
    const lines = area.value.split('\n');
    const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    area.focus();
    area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.scrollTo(0, (line - 5) * parseFloat(getComputedStyle(area).lineHeight));
  });
}

/** Goes to a fault: on the map, and to its field, or else to its line. */
export function visit({ path, at, line, file }: Remark) {
  if (file) return;
  const thing = thingAt(path);
  if (thing) reveal(thing);
  else page.value = path.startsWith('weather') ? 'Weather' : path.startsWith('civilians') ? 'Civilians' : 'Scenario';
  if (at && !lens.peek().shows(at, -20)) flyTo(at);
  requestAnimationFrame(() => {
    const fields = [...document.querySelectorAll<HTMLElement>('.inspector [data-path]')];
    const own = fields.findLast((element) => (path + '.').startsWith(element.dataset.path + '.'));
    own?.closest('details')?.setAttribute('open', '');
    own?.querySelector<HTMLElement>('input, select, button')?.focus();
    if (!own && thing?.path !== path && !(thing?.is === 'shape' && /\.(outline|line)\b/.test(path))) showLine(line);
  });
}

const plural = (n: number, noun: string) => `${n || 'No'} ${noun}${n === 1 ? '' : 's'}`;

function RemarkList({ label, list }: { label: string; list: Remark[] }) {
  return (
    <ul aria-label={label}>
      {list.map((remark, i) => {
        const thing = thingAt(remark.path);
        return (
          <li key={i}>
            <button type="button" class={`remark ${remark.fault ? 'fault' : ''}`} onClick={() => visit(remark)}>
              <span>
                <b>{thing ? titleOf(thing) : `${remark.file ? `${remark.file}, line` : 'Line'} ${remark.line}`}:</b> {remark.message}
              </span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Checks() {
  const noting = useSignal(false);
  const [faults, notes] = [remarks.value.filter((remark) => remark.fault), remarks.value.filter((remark) => !remark.fault)];
  return (
    <section class={`checks ${faults.length ? 'faulty' : ''}`} aria-label="Checks">
      <header class="row">
        <Icon name={faults.length ? 'warning' : 'check'} />
        <b class="grow" role="status">
          {plural(faults.length, 'fault')}
        </b>
        {notes.length > 0 && <Button label={plural(notes.length, 'note')} icon="help" kind="quiet" pressed={noting.value} onClick={() => (noting.value = !noting.value)} />}
      </header>
      <RemarkList label="Faults and notes" list={noting.value ? remarks.value : faults} />
    </section>
  );
}

export function Inspector() {
  const Body = bodies[page.value];
  return (
    <aside class={`side right inspector ${page.value === 'File' ? 'wider' : ''}`} aria-label="Details">
      <Tabs label="Details" names={pages} chosen={page.value} onChoose={(name) => (page.value = name)} />
      <div class="inspector-body" key={page.value}>
        <Body />
      </div>
      <Checks />
    </aside>
  );
}

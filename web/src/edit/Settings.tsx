import { Button } from '../ui';
import { Condition } from './Condition';
import { add, choices, clear, draft, edit, field, layout, set } from './draft';
import { Check, Choice, Num, Pointed, Remarks, remarksAt, Section, Text, useValue, Words } from './fields';
import { outdoorsAt } from './ground';
import { addGroup } from './sketches';

/** The path of a side's entry, in the letter case that the file gives it. */
const sidePath = (under: string, side: string) => {
  const path = `${under}.${side}`;
  return Object.keys(layout.value.fields).find((other) => (other.toLowerCase() + '.').startsWith(path.toLowerCase() + '.'))?.slice(0, path.length) ?? path;
};

function MapFields() {
  const file = field('map.file') === undefined && field('map') !== undefined ? 'map' : 'map.file';
  const size = (name: 'width' | 'height') => (value: string) => {
    const sides = { width: field('map.draw.size.width') ?? value, height: field('map.draw.size.height') ?? value, [name]: value };
    return edit(set('map.draw.size', value ? [sides.width, sides.height] : null));
  };
  if (field(file) !== undefined) {
    return (
      <Section title="Map">
        <Text label="Map file" path={file} wide />
        <Text label="Elevation tile" path={field('elevation.0') ? 'elevation.0' : 'elevation'} wide usual="flat ground" />
        {file !== 'map' && <Remarks list={remarksAt('map', true)} />}
      </Section>
    );
  }
  return (
    <Section title="Map">
      {field('map.generate') ? (
        <>
          <Num label="Buildings in the town" path="map.buildings" usual={400} />
          <Num label="Town number" path="map.seed" usual={1} />
        </>
      ) : (
        <>
          <Num label="West to east, m" path="map.draw.size.width" usual="to fit" write={size('width')} />
          <Num label="South to north, m" path="map.draw.size.height" usual="to fit" write={size('height')} />
        </>
      )}
      <Num label="Latitude, for the sun" path="latitude" usual={50} />
      <Remarks list={remarksAt('map', true)} />
    </Section>
  );
}

function SideFields({ side }: { side: string }) {
  const [path, others] = [sidePath('sides', side), choices('sides').filter((other) => other !== side)];
  return (
    <Section title={`Side: ${side}`} folded={[path]}>
      <Words label="Friends" path={`${path}.friendly`} usual="none" words={others} />
      <Words label="Neutral toward" path={`${path}.neutral`} usual="none" words={others} />
      <Pointed label="Office, where civilians find it" path={`${path}.office`} usual="none" place={outdoorsAt} onClear={() => edit(...clear(`${path}.office`))} />
      <Num label="Resources" path={`${path}.resources`} usual={1} />
    </Section>
  );
}

export function ScenarioFields() {
  const { lost } = draft.value!;
  return (
    <>
      {lost && (
        <details class="edit-section not-carried" open>
          <summary>
            <h3>Not carried over from the run</h3>
          </summary>
          <ul class="small">
            {lost.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </details>
      )}
      <Section>
        <Text label="Title" path="name" wide usual={layout.value.title} />
        <Text label="Starts, local time" path="start" usual="2000-06-21 12:00" />
        <Text label="Lasts" path="duration" usual="10m" />
        <Condition label="Ends early when" path="until" usual="never" />
      </Section>
      <Section title="Chance">
        <Num label="Seed" path="seed" usual={1} />
        <Choice label="Mode" path="mode" usual="ordinary" words={['ordinary', 'expected']} />
        <Check label="People can be hurt" path="casualties" usual />
      </Section>
      <MapFields />
      {choices('sides').map((side) => (
        <SideFields key={side} side={side} />
      ))}
      <Section>
        <Text label="Add a side that has no units" path=":side" wide value="" usual="such as council" write={(name) => name && edit(add('sides', {}, name))} />
      </Section>
    </>
  );
}

const climates: Record<string, Record<string, number>> = {
  Mild: { air: 15, humidity: 60, wind: 2, cloud: 0.5 },
  'Hot, dry': { air: 40, humidity: 15, wind: 3, cloud: 0 },
  'Hot, humid': { air: 32, humidity: 85, wind: 1, cloud: 0.4 },
  Cold: { air: -5, humidity: 70, wind: 5, cloud: 0.8 },
  Fog: { air: 8, humidity: 100, wind: 0.5, cloud: 1, visibility: 60 },
};

export function WeatherFields() {
  return (
    <Section>
      <div class="wide row wrap">
        {Object.entries(climates).map(([name, weather]) => (
          <Button key={name} label={name} onClick={() => edit(set('weather', weather))} />
        ))}
      </div>
      <Num label="Air, °C" path="weather.air" usual={15} />
      <Num label="Humidity, %" path="weather.humidity" usual={60} />
      <Num label="Wind, m/s" path="weather.wind" usual={2} />
      <Num label="Cloud, 0 to 1" path="weather.cloud" usual={0.5} />
      <Num label="Visibility, m" path="weather.visibility" usual="no limit" />
      <p class="wide faint small">Daylight follows from the start time, under Scenario. For a hot room or yard, use Heat.</p>
    </Section>
  );
}

/** The mean attitude to each side, of all the civilians or of a group. */
export function AttitudeFields({ owner, usual }: { owner: string; usual: string }) {
  if (!choices('sides').length) return null;
  return (
    <Section title="Attitudes, from −1 to 1">
      {choices('sides').map((side) => {
        const path = sidePath(`${owner}.attitudes`, side);
        const spread = field(`${path}.mean`) !== undefined;
        const range = field(`${path}.min`) && `${field(`${path}.min`)} to ${field(`${path}.max`)}`;
        const write = (mean: string) => edit(...(mean ? [spread ? set(`${path}.mean`, mean) : set(path, { mean, sd: 0.15 })] : clear(path)));
        return <Num key={side} label={`Toward ${side}`} path={path} usual={range ?? usual} value={field(spread ? `${path}.mean` : path) ?? ''} write={write} />;
      })}
    </Section>
  );
}

export function CivilianFields() {
  const grouped = layout.value.areas.some((area) => area.kind === 'group');
  const count = field('civilians.count');
  const write = (value: string) => edit(...(value ? [set(field('civilians') === undefined ? 'civilians.count' : 'civilians', value)] : clear(grouped ? 'civilians.count' : 'civilians')));
  return (
    <>
      <Section>
        <Num label="Number of civilians" path="civilians.count" usual={grouped ? 'the groups’ sum' : 'none'} write={write} />
        {(count || grouped) && <Num label="Employed, 0 to 1" path="civilians.employed" usual={0.65} />}
        <Remarks list={remarksAt('civilians', true)} />
      </Section>
      {(count || grouped) && <AttitudeFields owner="civilians" usual="0" />}
      <Section title="Groups">
        <p class="wide faint small">A group has its own homes and attitudes. Mark where one lives with Homes, or add one that lives anywhere.</p>
        <Button label="Add a group" icon="plus" onClick={() => addGroup({ share: 1 })} />
      </Section>
    </>
  );
}

/** The file itself, for what the other pages do not cover. */
export function FileText() {
  const area = useValue<HTMLTextAreaElement>(draft.value!.text);
  return (
    <div class="edit-section file-text stack grow">
      <p class="faint small">This is what Save writes. A change here counts once you leave the box.</p>
      <textarea ref={area} class="grow" aria-label="The scenario’s text" wrap="off" spellcheck={false} onChange={(event) => void edit({ op: 'text', value: event.currentTarget.value })} />
    </div>
  );
}

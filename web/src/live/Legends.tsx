import { computed } from '@preact/signals';
import { view } from '../shell/run';
import { densityShades, densitySteps } from './civilians';
import { districtScale } from './districts';

function Legend({ title, shades }: { title: string; shades: [string, string][] }) {
  return (
    <figure class="card legend">
      <figcaption>{title}</figcaption>
      <div>
        {shades.map(([colour, from]) => (
          <span key={from}>
            <i style={{ background: colour }} />
            {from}
          </span>
        ))}
      </div>
    </figure>
  );
}

const cell = computed(() => view.value?.density?.cell);
const shaded = computed(() => Boolean(view.value?.districts));

export function Legends() {
  const scale = districtScale.value;
  return (
    <div class="legends stack">
      {scale && shaded.value && <Legend title={scale.title} shades={scale.shades.map(([, colour, from]) => [colour, from])} />}
      {cell.value && <Legend title="Civilians to a hectare" shades={densitySteps(cell.value).map((least, i) => [densityShades[i]!, i ? String(least) : '> 0'])} />}
    </div>
  );
}

import { useState } from 'preact/hooks';
import { useKeys } from '../shell/keys';
import { roster } from '../shell/run';
import { playing } from '../shell/state';
import { Button, Field } from '../ui';
import { capital } from '../ui/format';
import { Key } from './Key';
import { crowdStyle, crowdStyles, optional, shading, shows, toggle } from './layers';

function TownLayers() {
  return (
    <div class="pairs">
      <Field label="Civilians">
        <select value={crowdStyle.value} onChange={(event) => (crowdStyle.value = crowdStyles[event.currentTarget.selectedIndex]!)}>
          {crowdStyles.map((style) => (
            <option key={style} value={style}>
              {capital(style)}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Shade districts by">
        <select value={shading.value} onChange={(event) => (shading.value = event.currentTarget.value)}>
          <option value="">Nothing</option>
          <option value="risk">Risk</option>
          {roster.value!.sides.map((side) => (
            <option key={side} value={`attitude:${side}`}>{`Attitude to ${side}`}</option>
          ))}
        </select>
      </Field>
    </div>
  );
}

export function LayerMenu() {
  const [open, setOpen] = useState(false);
  useKeys('Map', [{ keys: ['l'], does: 'Show the layers and the key', run: () => setOpen(!open) }]);
  return (
    <div class="card">
      <Button label="Layers and key" icon="layers" bare kind="quiet" shortcut="L" pressed={open} onClick={() => setOpen(!open)} />
      {open && (
        <section class="card layer-menu stack padded" aria-label="Layers">
          <h3>Layers</h3>
          <div class="row spread">
            {optional.map((layer) => (
              <label key={layer} class="row">
                <input type="checkbox" checked={shows(layer)} onChange={() => toggle(layer)} />
                {capital(layer)}
              </label>
            ))}
          </div>
          {roster.value!.civilians > 0 && !playing.value && <TownLayers />}
          <h3>Key</h3>
          <Key />
        </section>
      )}
    </div>
  );
}

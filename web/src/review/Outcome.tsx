import { useEffect, useState } from 'preact/hooks';
import { call } from '../api/client';
import type { RunInfo } from '../api/types';
import { attempt } from '../shell/notices';
import { go } from '../shell/state';
import { Button, Dialog } from '../ui';
import { elapsed } from '../ui/format';
import { useAnswer } from './answer';
import { Glyph } from './Glyph';
import { visit } from './moments';
import { Strength } from './Strength';
import { Tally } from './Tally';
import { Waiting } from './Waiting';

/** Returns the id of the run that has a recording, which is opened if need be. */
async function runOf(recording: string): Promise<string> {
  const { runs } = await call('list', {});
  return (runs.find((open) => open.recording === recording) ?? (await call('load', { recording }))).run;
}

/** How the run stands, beside its parent or another recording. */
export function Outcome({ run, onClose, onDebrief }: { run: RunInfo; onClose: () => void; onDebrief: (other?: string) => unknown }) {
  const [chosen, setChosen] = useState<string>();
  const { value: compared, error } = useAnswer('compare', { with: chosen }, { subject: chosen, grows: true });
  const [recordings, setRecordings] = useState<string[]>([]);
  useEffect(() => void attempt(call('list', {}).then((all) => setRecordings(all.recordings.map((file) => file.path).filter((path) => path !== run.recording)))), []);
  const [runs, other] = [compared?.runs ?? [], chosen ?? compared?.with];
  const titles = runs.length > 1 ? [chosen ? 'The other run' : 'The parent', chosen ? 'This run' : 'This branch'] : ['This run'];

  async function openOther(step?: number) {
    const id = await attempt(runOf(other!));
    if (id) go({ run: id, step, samePlace: !chosen });
  }

  return (
    <Dialog title={other ? 'Two outcomes' : 'Outcome'} onClose={onClose}>
      <div class="outcome stack">
        <div class="row">
          <p class="grow" role="status">
            {runs.length > 1 && (compared?.parted === undefined ? 'The runs are the same for as long as both last. ' : `The runs part at ${elapsed(compared.parted)}. `)}
            {runs.length === 1 && <span class="faint">Branch from any moment to see what another order would have done.</span>}
            {runs.length > 1 && <span class="faint">Each is one draw of chance.</span>}
          </p>
          <select aria-label="Compare with" value={chosen ?? ''} onChange={(event) => setChosen(event.currentTarget.value || undefined)}>
            <option value="">{other && !chosen ? 'Compared with its parent' : 'Compare with…'}</option>
            {recordings.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
          <Button label="Debrief" icon="save" onClick={() => onDebrief(chosen)} />
        </div>
        {!compared && <Waiting error={error} />}
        {compared && <Strength runs={runs} titles={titles} parted={compared.parted} />}
        <div class={`outcome-runs of-${runs.length}`}>
          {runs.map((each, i) => {
            const own = i === runs.length - 1;
            return (
              <section key={titles[i]} aria-label={titles[i]}>
                <header class="row">
                  <h2>{titles[i]}</h2>
                  <span class="faint grow">
                    {each.outcome!.digest ? 'ended' : own && run.playing ? 'running,' : 'so far,'} at {elapsed(each.outcome!.step)}
                  </span>
                  {!own && <Button label="Open" kind="quiet" icon="right" onClick={() => openOther(compared?.parted)} />}
                </header>
                <Tally run={each} />
                <ol class="told-list">
                  {each.moments?.map((moment) => (
                    <li>
                      <button type="button" onClick={() => (own ? (visit(moment), onClose()) : void openOther(moment.step))}>
                        <Glyph theme={moment.theme} />
                        <time>{elapsed(moment.step)}</time>
                        <span>{moment.text}</span>
                      </button>
                    </li>
                  ))}
                </ol>
              </section>
            );
          })}
        </div>
      </div>
    </Dialog>
  );
}

import { call } from '../api/client';
import { useAnswer } from '../review/answer';
import { info, seek } from '../shell/run';
import { Button } from '../ui';
import { command } from './clock';

/** What is needed to repeat the run, and once it has ended, to check that a repeat is the same. */
export function Particulars() {
  const { run = '', kind, seed, done, recording } = info.value ?? {};
  return (
    <section class="particulars small faint" aria-label="This run">
      <p>Seed {seed}</p>
      {done && <Digest />}
      {recording && <p>Recorded in {recording}</p>}
      {kind === 'live' && <Button label="Start again" icon="undo" onClick={() => (seek(null), command(call('reset', { run })))} />}
    </section>
  );
}

function Digest() {
  const digest = useAnswer('query', { what: ['summary'] }).value?.summary?.digest;
  return digest ? <p>Digest {digest}</p> : null;
}

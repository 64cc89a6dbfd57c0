import { useAnswer } from '../review/answer';
import { info } from '../shell/run';

/** What is needed to repeat the run, and once it has ended, to check that a repeat is the same. */
export function Particulars() {
  const { seed, done, recording } = info.value ?? {};
  return (
    <section class="particulars small faint" aria-label="This run">
      <p>Seed {seed}</p>
      {done && <Digest />}
      {recording && <p>Recorded in {recording}</p>}
    </section>
  );
}

function Digest() {
  const digest = useAnswer('query', { what: ['summary'] }).value?.summary?.digest;
  return digest ? <p>Digest {digest}</p> : null;
}

import { info } from '../shell/run';

/** Stands in for an answer that has not come. */
export function Waiting({ error }: { error?: string }) {
  return (
    <p class="padded faint" role="status">
      {error ?? (info.value?.catching_up ? 'This branch’s recording is catching up…' : 'Reading the recording…')}
    </p>
  );
}

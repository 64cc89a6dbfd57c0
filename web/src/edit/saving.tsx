import { signal } from '@preact/signals';
import { call } from '../api/client';
import { notify } from '../shell/notices';
import { Button, Dialog, Field } from '../ui';
import { capital } from '../ui/format';
import { draft, inTurn, show } from './draft';
import { commitField } from './selection';

/** The name in the open dialog, and why it could not be used. */
const asking = signal<{ file: string; conflict?: string } | null>(null);

async function saveTo(file: string, replace = false) {
  const saving = await inTurn(async ({ draft }) => show(await call('draft.save', { draft, file, replace })));
  asking.value = saving?.conflict ? { file, conflict: saving.conflict } : null;
  if (saving && !saving.conflict) notify(`Saved ${saving.file}${saving.layout.faults ? ', with its faults' : ''}.`);
}

export const saveAs = () => (commitField(), (asking.value = { file: draft.value!.file }));

export const save = () => (commitField(), draft.value!.filed ? saveTo(draft.value!.file) : saveAs());

export function SaveDialog() {
  if (!asking.value) return null;
  const { file, conflict } = asking.value;
  const named = /\.(ya?ml|json)$/i.test(file.trim()) ? file.trim() : `${file.trim()}.yaml`;
  return (
    <Dialog title="Save the scenario" onClose={() => (asking.value = null)}>
      <form class="stack save-form" onSubmit={(event) => (event.preventDefault(), void saveTo(named))}>
        <Field label="File name">
          <input autofocus required value={file} spellcheck={false} onInput={(event) => (asking.value = { file: event.currentTarget.value })} />
        </Field>
        {conflict ? (
          <p class="remark fault" role="alert">
            {capital(conflict)}. Give another name, or replace it.
          </p>
        ) : (
          <p class="faint small">It goes in the folder that Picket is serving.</p>
        )}
        <div class="row">
          <span class="grow" />
          {conflict && <Button label="Replace it" kind="danger" onClick={() => saveTo(named, true)} />}
          <Button label="Save" kind="primary" submit disabled={Boolean(conflict)} />
        </div>
      </form>
    </Dialog>
  );
}

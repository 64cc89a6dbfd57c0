import { useState } from 'preact/hooks';
import { useKeys } from '../shell/keys';
import { notify } from '../shell/notices';
import { commandable, info } from '../shell/run';
import { selected } from '../shell/state';
import { Button } from '../ui';
import { unitOf, units } from './forces';
import { Inject } from './Inject';
import { Order } from './Order';
import { takeOver, takeOverTeam } from './takeover';

const sheets = { order: Order, inject: Inject };

function whyNot(): string {
  if (info.value?.kind === 'live' && !info.value.done) return 'This is the past. Go to the present to give commands, or branch from here.';
  return 'This run is over. Branch from a moment of it to give commands.';
}

/** The instructor's commands, which float over the map. */
export function Commands() {
  const [open, setOpen] = useState<keyof typeof sheets | null>(null);
  const ifLive = (act: () => unknown) => (commandable.value ? act() : notify(whyNot(), true));
  const show = (sheet: keyof typeof sheets) => ifLive(() => setOpen(open === sheet || (sheet === 'order' && units.value.length === 0) ? null : sheet));
  const take = (how: typeof takeOver) => ifLive(() => (unitOf(selected.value) ? how(selected.value!) : notify('Choose a soldier first.', true)));
  useKeys('Commands', [
    { keys: ['o'], does: 'Give an order', run: () => show('order') },
    { keys: ['i'], does: 'Inject an event', run: () => show('inject') },
    { keys: ['t'], does: 'Take over the chosen soldier', run: () => take(takeOver) },
    { keys: ['Shift+t'], does: 'Take over his team', run: () => take(takeOverTeam) },
  ]);
  // In the past of a live run the buttons stay, to say why they cannot be used.
  if (info.value?.kind !== 'live' || info.value.done) return null;
  const Sheet = commandable.value && open && sheets[open];
  return (
    <>
      <div class="card row toolbar">
        {units.value.length > 0 && <Button label="Order" icon="order" kind="quiet" shortcut="O" pressed={open === 'order'} onClick={() => show('order')} />}
        <Button label="Inject" icon="event" kind="quiet" shortcut="I" pressed={open === 'inject'} onClick={() => show('inject')} />
      </div>
      {Sheet && <Sheet onDone={() => setOpen(null)} />}
    </>
  );
}

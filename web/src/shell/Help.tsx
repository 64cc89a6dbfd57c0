import { useState } from 'preact/hooks';
import { Button, Dialog } from '../ui';
import { keyGroups, useKeys } from './keys';

const signs: Record<string, string> = { ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓', Escape: 'Esc', PageUp: 'Page Up', PageDown: 'Page Down' };

/** The caps to show for some keys, with a modifier that they all share shown once. */
function caps(keys: string[]): string[] {
  const shared = ['Ctrl+', 'Shift+'].find((modifier) => keys.every((key) => key.startsWith(modifier)));
  const own = keys.map((key) => key.slice(shared?.length).replace(/\w+$/, (name) => signs[name] ?? (name.length === 1 ? name.toUpperCase() : name)));
  return shared ? [shared.slice(0, -1), ...own] : own;
}

function Sheet() {
  const groups = keyGroups.value;
  return (
    <div class="help">
      {[...new Set(groups.map((group) => group.title))].map((title) => (
        <section key={title}>
          <h3>{title}</h3>
          {groups.flatMap((group) => (group.title === title ? group.bindings.current : [])).map(({ keys, does }) => (
            <p key={does} class="row">
              <span class="grow">{does}</span>
              {caps(keys).map((cap) => (
                <kbd key={cap}>{cap}</kbd>
              ))}
            </p>
          ))}
        </section>
      ))}
    </div>
  );
}

export function Help() {
  const [open, setOpen] = useState(false);
  useKeys('Anywhere', [{ keys: ['?'], does: 'Show these keys', run: () => setOpen(true) }]);
  return (
    <>
      <Button label="Keys" icon="help" bare kind="quiet" shortcut="?" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Keys" onClose={() => setOpen(false)}>
          <Sheet />
        </Dialog>
      )}
    </>
  );
}

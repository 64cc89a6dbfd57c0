import { signal } from '@preact/signals';
import { Button, Icon } from '../ui';

interface Notice {
  text: string;
  failed: boolean;
}

const notices = signal<Notice[]>([]);

const dismiss = (notice: Notice) => (notices.value = notices.value.filter((other) => other !== notice));

/** Shows a sentence for a few seconds. */
export function notify(text: string, failed = false) {
  const notice = { text, failed };
  notices.value = [...notices.peek().filter((other) => other.text !== text).slice(-2), notice];
  setTimeout(() => dismiss(notice), failed ? 12000 : 4000);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Waits for some work. If it fails, tells the user why and gives undefined. */
export async function attempt<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    notify(messageOf(error), true);
  }
}

export function Notices() {
  return (
    <div class="notices" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`notice row ${notice.failed ? 'failed' : ''}`} role={notice.failed ? 'alert' : 'status'}>
          <Icon name={notice.failed ? 'warning' : 'check'} />
          <span class="grow">{notice.text}</span>
          {notice.failed && <Button label="Dismiss" icon="close" bare kind="quiet" onClick={() => dismiss(notice)} />}
        </div>
      ))}
    </div>
  );
}

import { useEffect, useRef, useState } from 'preact/hooks';
import { call, connection } from '../api/client';
import type { Methods } from '../api/types';
import { messageOf } from '../shell/notices';
import { info } from '../shell/run';

export interface Answer<T> {
  value?: T;
  error?: string;
}

interface Asking {
  /** An answer about another subject is not shown while the next is awaited. */
  subject?: unknown;
  /** The answer depends on the whole run so far, and so is asked for again as that goes on. */
  grows?: boolean;
}

// A question about a live run makes it write to its file, and a scrub may change the question at every frame.
const [playingRestMs, pausedRestMs] = [700, 40];

/** Asks about the open run, and again when the question changes: one at a time, and then only the latest. */
export function useAnswer<M extends keyof Methods>(method: M, params: Omit<Methods[M]['params'], 'run'> | null, { subject, grows }: Asking = {}) {
  type Result = Answer<Methods[M]['result']>;
  const run = info.value;
  const about = JSON.stringify([run?.run, run?.epoch, subject]);
  const ready = run && params && !run.catching_up && connection.value === 'open';
  const question = ready ? JSON.stringify([about, params, grows && [run.step, run.done]]) : '';
  const [held, setHeld] = useState<Result & { about?: string }>({});
  const latest = useRef({ question, about, params: {}, busy: false }).current;
  Object.assign(latest, { question, about, params: { ...params, run: run?.run } });

  async function ask() {
    latest.busy = true;
    for (let asked = ''; latest.question && latest.question !== asked; ) {
      const { about } = latest;
      asked = latest.question;
      const result: Result = await call(method, latest.params as Methods[M]['params']).then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      setHeld({ ...result, about });
      await new Promise((done) => setTimeout(done, info.peek()?.playing ? playingRestMs : pausedRestMs));
    }
    latest.busy = false;
  }

  useEffect(() => void (latest.busy || ask()), [question]);
  useEffect(() => () => void (latest.question = ''), []);
  return (held.about === about && params ? held : {}) as Result;
}

import { signal } from '@preact/signals';
import type { LinkError, Methods } from './types';

/** The server refused a call, or, with no code, the connection was lost before it answered. */
export class CallError extends Error {
  readonly code?: number;
  readonly data: LinkError['data'];

  constructor({ message, code, data }: Partial<LinkError>) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

export const isLost = (error: unknown) => error instanceof CallError && error.code === undefined;

export const connection = signal<'opening' | 'open' | 'lost'>('opening');

interface Incoming {
  id?: number;
  result?: unknown;
  error?: LinkError;
}

const retryMs = 1000;
const lost = () => new CallError({ message: 'The server is not answering.' });
const waiting = new Map<number, { resolve: (result: never) => void; reject: (error: Error) => void }>();
let lastId = 0;
let socket: WebSocket;
let opened: Promise<unknown>;

function receive({ id, result, error }: Incoming) {
  const caller = waiting.get(id!);
  waiting.delete(id!);
  if (error) caller?.reject(new CallError(error));
  else caller?.resolve(result as never);
}

function connect() {
  socket = new WebSocket(new URL('link', location.href.replace(/^http/, 'ws')));
  opened = new Promise((settle) => {
    socket.addEventListener('open', settle);
    socket.addEventListener('close', settle);
  });
  socket.onopen = () => (connection.value = 'open');
  socket.onmessage = (event: MessageEvent<string>) => receive(JSON.parse(event.data) as Incoming);
  socket.onclose = () => {
    connection.value = 'lost';
    for (const caller of waiting.values()) caller.reject(lost());
    waiting.clear();
    setTimeout(connect, retryMs);
  };
}

connect();

/** Calls a method of the control API. It fails at once while the server is lost, so that no command arrives late. */
export async function call<M extends keyof Methods>(method: M, params: Methods[M]['params']): Promise<Methods[M]['result']> {
  if (connection.peek() === 'opening') await opened;
  if (socket.readyState !== WebSocket.OPEN) throw lost();
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    socket.send(JSON.stringify({ jsonrpc: '2.0', id: lastId, method, params }));
  });
}

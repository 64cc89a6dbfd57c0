import { signal } from '@preact/signals';
import { call, connection } from '../api/client';
import { Editor } from '../edit/Editor';
import { RunPage } from '../live/RunPage';
import { StartPage } from '../start/StartPage';
import { Icon } from '../ui';
import { attempt, Notices } from './notices';
import './shell.css';
import { page, run } from './state';

const pages = { start: StartPage, edit: Editor, run: RunPage };

// An address with no hash is a first visit, which opens what the command line named.
const greeted = signal(location.href.includes('#'));
if (!greeted.value) {
  void attempt(call('hello', {})).then((hello) => {
    run.value = hello?.start ?? null;
    greeted.value = true;
  });
}

function Lost() {
  if (connection.value !== 'lost') return null;
  return (
    <div class="lost row" role="alert">
      <Icon name="warning" />
      <span>
        <b>The server is not answering.</b> What you see is out of date. This page will carry on when <code>picket serve</code> is back.
      </span>
    </div>
  );
}

export function App() {
  const Page = pages[page.value];
  return (
    <div class="app">
      <Lost />
      {greeted.value && <Page />}
      <Notices />
    </div>
  );
}

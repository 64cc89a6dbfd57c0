import { connection } from '../api/client';
import { Editor } from '../edit/Editor';
import { RunPage } from '../live/RunPage';
import { StartPage } from '../start/StartPage';
import { Icon } from '../ui';
import { Notices } from './notices';
import './shell.css';
import { page } from './state';

const pages = { start: StartPage, edit: Editor, run: RunPage };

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
      <Page />
      <Notices />
    </div>
  );
}

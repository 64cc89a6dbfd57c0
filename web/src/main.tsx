import { render } from 'preact';
import './ui/tokens.css';
import './ui/ui.css';
import { App } from './shell/App';

render(<App />, document.body);

import { TopBar } from '../shell/TopBar';

export function Editor() {
  return <TopBar />;
}

import { TopBar } from '../shell/TopBar';

export function StartPage() {
  return <TopBar />;
}

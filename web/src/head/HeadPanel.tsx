import type { ComponentType } from 'preact';
import { useState } from 'preact/hooks';
import type { ReviewHead } from '../api/types';
import { useAnswer } from '../review/answer';
import { Waiting } from '../review/Waiting';
import { asText, hashed } from '../shell/hash';
import { info, nameOf, replaying, shownStep } from '../shell/run';
import { Tabs } from '../ui';
import { stepsPerSecond } from '../ui/format';
import { Beliefs } from './Beliefs';
import { Body } from './Body';
import { Choice, News } from './Civilian';
import { Demons } from './Demons';
import { useGhosts } from './ghosts';
import { Goals } from './Goals';
import './head.css';
import { Leader } from './Leader';
import { clock } from './parts';
import { Why } from './Why';

export interface TabProps {
  head: ReviewHead;
  /** Asks why an option was, or was not, chosen. */
  ask: (option: string) => void;
}

const chosenTab = hashed('head', '', asText);

function tabsOf({ decision, civilian, body }: ReviewHead): Record<string, ComponentType<TabProps>> {
  return {
    ...(civilian ? civilian.choice && { Choice, News } : decision && { Beliefs }),
    Why,
    ...(decision?.demons?.length ? { Demons } : {}),
    ...(decision?.goals?.length ? { Goals } : {}),
    ...(decision?.appraisal && { Leader }),
    ...((body || decision?.gauges) && { Body }),
  };
}

/** Fills the right-hand panel for the chosen person. It is never mounted while a trainee plays. */
export function HeadPanel({ who }: { who: number }) {
  const { value: head, error } = useAnswer('head', { who: nameOf(who), step: shownStep.value }, { subject: who });
  const [question, setQuestion] = useState({ who, option: '' });
  useGhosts(head);
  if (!head) return <Waiting error={error} />;

  const tabs = tabsOf(head);
  const names = Object.keys(tabs);
  const name = names.includes(chosenTab.value) ? chosenTab.value : names[0]!;
  const behind = !info.value?.playing && !replaying.value && Math.round(head.seconds * stepsPerSecond) !== shownStep.value;
  const Tab = tabs[name]!;
  const ask = (option: string) => (setQuestion({ who, option }), (chosenTab.value = 'Why'));
  return (
    <div class="head" aria-label={`Inside the head of ${head.who}`} role="region">
      <Tabs label="Inside his head" names={names} chosen={name} onChoose={(next) => (chosenTab.value = next)} />
      <div class="head-body" role="tabpanel" tabIndex={0} aria-busy={behind}>
        {head.death && (
          <p class="head-death">
            Killed at {clock(head.death.seconds)}
            {head.death.by && ` by ${head.death.by}`}
            {head.death.fratricide && ', of his own side'}. This is his last decision.
          </p>
        )}
        {name === 'Why' ? <Why head={head} ask={ask} option={question.who === who ? question.option : ''} /> : <Tab head={head} ask={ask} />}
      </div>
    </div>
  );
}

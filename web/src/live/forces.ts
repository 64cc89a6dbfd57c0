import { computed } from '@preact/signals';
import type { Roster } from '../api/types';
import type { Echelon, Identity } from '../map/symbols';
import { roster, view } from '../shell/run';
import { playing } from '../shell/state';
import { cast } from './people';

/** A unit, or a part of one. Its members are the people from `first`, who leads, up to but not including `end`. */
export interface Group {
  unit: string;
  side: string;
  /** Such as "alpha", or "alpha 2.1" for the first team of its second squad. */
  name: string;
  echelon: Echelon;
  identity: Identity;
  first: number;
  end: number;
  parts: Group[];
  /** The members who are in none of its parts. */
  own: number[];
}

/** How a side is shown to those who watch: as blue regards it, or as a trainee's own side does. */
export function identityOf({ sides, stances }: Roster, side: string, viewer?: string): Identity {
  viewer ??= sides.find((each) => /^blue$/i.test(each)) ?? sides.find((each) => !/^red$/i.test(each));
  const stance = stances[sides.indexOf(viewer!)]?.[sides.indexOf(side)];
  return side === viewer || stance === 'friendly' ? 'friend' : stance === 'neutral' ? 'neutral' : 'hostile';
}

export const membersOf = ({ first, end }: Group) => Array.from({ length: end - first }, (_, i) => first + i);

function groupsOf(everyone: Roster, viewer?: string): Group[] {
  return everyone.units.map(({ name: unit, side, elements }) => {
    const identity = identityOf(everyone, side, viewer);
    const build = (index: number, name: string): Group => {
      const { first, end, echelon } = elements[index]!;
      const within = elements.flatMap((element, i) => (element.parent === index ? [i] : []));
      const parts = within.map((i, n) => build(i, `${name}${index ? '.' : ' '}${n + 1}`));
      const group: Group = { unit, side, name, echelon: echelon as Echelon, identity, first, end, parts, own: [] };
      group.own = membersOf(group).filter((who) => !parts.some((part) => holds(part, who)));
      return group;
    };
    return build(0, unit);
  });
}

export const holds = (group: Group, who: number | null) => who !== null && who >= group.first && who < group.end;

/** The units that may be shown: all of them, or a trainee's own. */
export const units = computed(() => {
  const [everyone, names] = [roster.value, playing.value];
  if (!everyone || !names) return everyone ? groupsOf(everyone) : [];
  const own = everyone.people.filter((person) => names.includes(person.name) || names.includes(person.unit));
  return groupsOf(everyone, own[0]?.side).filter((group) => own.some((person) => person.unit === group.unit));
});

export const unitOf = (who: number | null) => units.value.find((unit) => holds(unit, who));

/** The smallest group that someone is in. */
export function teamOf(who: number, group = unitOf(who)): Group | undefined {
  const part = group?.parts.find((each) => holds(each, who));
  return part ? teamOf(who, part) : group;
}

export const figuresIn = (group: Group) => membersOf(group).flatMap((who) => cast.value.soldiers.get(who) ?? []);

export const missions = computed(() => new Map(view.value?.missions?.map((mission) => [mission.unit, mission])));

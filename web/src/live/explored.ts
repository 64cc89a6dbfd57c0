// The rooms that a trainee knows: those that his people knew when he took them, have stood in, or have looked into by an open way.
import { computed, signal, useSignalEffect } from '@preact/signals';
import { call } from '../api/client';
import type { Room, Storey } from '../api/types';
import { buildingOf, type Buildings } from '../map/buildings';
import { encloses, type Point } from '../map/geometry';
import { beside, stateOf } from '../map/storey';
import { nameOf, shownStep, view } from '../shell/run';
import { playing, run, tape } from '../shell/state';
import { cast, isActive, type Figure } from './people';

/** They are stored for the tab, so that a reload forgets none. */
const store = computed(() => `explored ${tape.value} ${String(playing.value)}`);
const lessons = signal(0);
const explored = computed(() => (void lessons.value, new Set(JSON.parse(sessionStorage.getItem(store.value) ?? '[]') as string[])));

const keyOf = (floor: number, room: string) => `${buildingOf(floor)} ${room}`;

export const knows = (storey: Storey, room: Room) => explored.value.has(keyOf(storey.floor, room.name));

export function learn(keys: string[]) {
  if (keys.every((key) => explored.peek().has(key))) return;
  sessionStorage.setItem(store.peek(), JSON.stringify([...new Set([...explored.peek(), ...keys])]));
  lessons.value = lessons.peek() + 1;
}

/** The rooms that some people know. It reads their heads, and so is asked before they are taken. */
export async function recall(people: Figure[]): Promise<string[]> {
  const roomsOf = async ({ who, floor }: Figure) => {
    // Someone who has made no decision yet has no head to read, and knows only what he sees.
    const head = await call('head', { run: run.value!, who: nameOf(who), step: shownStep.value }).catch(() => undefined);
    return (head?.decision?.beliefs.map?.known ?? []).map((room) => keyOf(floor, room));
  };
  return (await Promise.all(people.filter((figure) => figure.floor).map(roomsOf))).flat();
}

function roomsInSight(storey: Storey, from: Point): string[] {
  const roomAt = (at: Point) => storey.rooms.find((room) => encloses(room.outline, at));
  const here = roomAt(from);
  const open = storey.openings.filter((way) => way.kind !== 'stairs' && (way.kind !== 'door' || /open|breached/.test(stateOf(way, storey, view.value?.doors) ?? '')));
  const joined = open.map((way) => beside(way).map(roomAt)).filter((pair) => pair.includes(here));
  return here ? [here, ...joined.flat()].flatMap((room) => room?.name ?? []) : [];
}

export function useExploring(buildings: Buildings) {
  useSignalEffect(() => {
    for (const { floor, to } of [...cast.value.soldiers.values()].filter(isActive)) {
      const storey = buildings.storeyOf(floor);
      if (storey) learn(roomsInSight(storey, to).map((room) => keyOf(floor, room)));
    }
  });
}

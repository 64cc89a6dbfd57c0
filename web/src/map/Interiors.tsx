import { useEffect } from 'preact/hooks';
import type { DoorChange, Room, Storey } from '../api/types';
import { useKeys } from '../shell/keys';
import { floor } from '../shell/state';
import { Button } from '../ui';
import type { Buildings } from './buildings';
import { lens } from './camera';
import { between, middleOf, overlap } from './geometry';
import { depth, useOverlay } from './overlays';
import { drawKnownRooms, drawStorey } from './storey';

/** The scales from which buildings with people in them are shown open, and from which any are. */
const [occupiedFrom, allFrom] = [2.5, 16];
const mostOpen = 24;

interface Props {
  buildings: Buildings;
  /** The buildings that people are in. */
  occupied: number[];
  /** For a trainee: the rooms that he knows. Buildings that he is not in then stay shut at any scale. */
  knows?: (storey: Storey, room: Room) => boolean;
  doors?: () => DoorChange[] | undefined;
}

/** Draws the chosen floor of the buildings in view, and is the selector of that floor. It goes in the map's `controls`. */
export function Interiors({ buildings, occupied, knows, doors }: Props) {
  const { scale, box, camera } = lens.value;
  const near = scale >= occupiedFrom;
  const shapes = buildings.shapes.value;
  const candidates = !near ? [] : scale >= allFrom && !knows ? [...shapes.keys()] : occupied;
  const away = (i: number) => between(middleOf(shapes[i]!.box), camera);
  const open = candidates.filter((i) => shapes[i] && overlap(shapes[i].box, box)).sort((a, b) => away(a) - away(b)).slice(0, mostOpen);
  useEffect(() => void (near && buildings.unpack()), [buildings, near]);
  useEffect(() => open.forEach((i) => void buildings.fetch(i)), [buildings, open.join()]);

  const storeys = open.flatMap((i) => buildings.interiors.value.get(i)?.storeys ?? []);
  useOverlay((brush) => {
    for (const storey of storeys.filter(({ level }) => level === floor.value)) {
      if (knows) drawKnownRooms(brush, storey, storey.rooms.filter((room) => knows(storey, room)), doors?.());
      else drawStorey(brush, storey, doors?.());
    }
  }, depth.ground);

  const levels = [...new Set([floor.value, ...storeys.map((storey) => storey.level)])].sort((a, b) => b - a);
  const at = levels.indexOf(floor.value);
  useKeys('Map', [{ keys: ['PageUp', 'PageDown'], does: 'Go up or down a floor', run: (key) => (floor.value = levels[at + (key === 'PageUp' ? -1 : 1)] ?? floor.value) }]);
  if (storeys.length === 0 || levels.length < 2) return null;
  const first = Math.max(0, Math.min(at - 2, levels.length - 5));
  return (
    <div class="card floors" role="group" aria-label="Floor">
      <span class="small faint">Floor</span>
      {levels.slice(first, first + 5).map((level) => (
        <Button key={level} label={String(level)} kind="quiet" pressed={level === floor.value} onClick={() => (floor.value = level)} />
      ))}
    </div>
  );
}

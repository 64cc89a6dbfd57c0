import { computed, useSignalEffect } from '@preact/signals';
import { buildingOf, Buildings } from '../map/buildings';
import { flyTo, jumpTo, lens } from '../map/camera';
import { between, boxAround, type Point } from '../map/geometry';
import { Interiors } from '../map/Interiors';
import { depth, useOverlay, type Brush } from '../map/overlays';
import { useTool } from '../map/tools';
import { mapData, view } from '../shell/run';
import { floor, following, playing, run, selected } from '../shell/state';
import { civilianAt, drawCivilians, drawDensity } from './civilians';
import { drawContacts } from './contacts';
import { drawDistrictFigures, drawDistricts, drawHazards } from './districts';
import { drawBursts, drawShots, drawSmoke, drawSpeech } from './effects';
import { knows } from './explored';
import { shows } from './layers';
import { drawOutsiders, outsiderAt } from './outsiders';
import { cast, glide, whereIs, type Figure } from './people';
import { drawPlaces, drawRoutes } from './routes';
import { drawSoldiers, soldierAt } from './soldiers';

export const buildings = computed(() => mapData.value && new Buildings(run.peek()!, mapData.value));

/** The box round the soldiers and where they are going, or round a trainee's own. */
export function action() {
  const points: Point[] = [...cast.value.soldiers.values()].map((figure) => figure.to);
  if (points.length === 0) return undefined;
  return boxAround(playing.value ? points : points.concat(view.value?.missions?.map((mission) => mission.to) ?? []));
}

/** Chooses someone, and brings him into the picture if he is out of it. */
export function choose(who: number) {
  selected.value = who;
  const at = whereIs(who)?.to;
  if (at && !following.peek() && !lens.peek().shows(at, -60)) flyTo(at);
}

/** From further off, it matters more that someone is in a building than which floor he is on. */
const floorsApartFrom = 9;

/** Whether someone is on another floor than the one that is shown. */
function elsewhere(figure?: Figure): boolean {
  return figure !== undefined && figure.floor !== 0 && lens.value.scale >= floorsApartFrom && (buildings.value?.levelOf(figure.floor) ?? floor.value) !== floor.value;
}

function keepUp() {
  const figure = following.value ? whereIs(selected.value) : undefined;
  const { camera, scale } = lens.peek();
  // The camera cannot be moved while a frame is being drawn from it.
  if (figure && between(figure, camera) * scale > 0.5) queueMicrotask(() => jumpTo({ x: figure.x, y: figure.y }));
}

function drawMoving(brush: Brush) {
  if (glide(brush.lens.scale)) brush.again();
  keepUp();
  const layers = [
    () => drawCivilians(brush, elsewhere),
    shows('fire') && drawShots,
    drawSmoke,
    shows('fire') && drawBursts,
    drawContacts,
    drawOutsiders,
    () => drawSoldiers(brush, elsewhere),
    drawDistrictFigures,
    shows('speech') && (() => drawSpeech(brush, elsewhere)),
    // A place's name may give a plan away.
    shows('names') && !playing.value && drawPlaces,
  ];
  for (const draw of layers) {
    brush.g.save();
    if (draw) draw(brush);
    brush.g.restore();
  }
}

/** Everything of a run that is drawn on the map, and the tool that chooses people. */
export function Scene() {
  useOverlay(drawDistricts, depth.ground - 2);
  useOverlay(drawDensity, depth.ground - 1);
  useOverlay(drawHazards, depth.ground - 1);
  useOverlay((brush) => shows('routes') && drawRoutes(brush), depth.routes);
  useOverlay(drawMoving, depth.people);
  useTool({
    click: (at) => (selected.value = soldierAt(lens.value.toScreen(at)) ?? outsiderAt(at, 16 / lens.value.scale) ?? civilianAt(at, 12 / lens.value.scale) ?? null),
    cancel: () => (selected.value = null),
  });
  return null;
}

const occupied = computed(() => [...new Set([...cast.value.soldiers.values()].filter((figure) => figure.floor).map((figure) => buildingOf(figure.floor)))].join());

/** The level of the chosen person, while he is indoors. */
const chosenLevel = computed(() => {
  const on = whereIs(selected.value)?.floor;
  return on ? buildings.value?.levelOf(on) : undefined;
});

export function Floors() {
  useSignalEffect(() => void (floor.value = chosenLevel.value ?? floor.peek()));
  if (!buildings.value) return null;
  const inside = occupied.value ? occupied.value.split(',').map(Number) : [];
  return <Interiors buildings={buildings.value} occupied={inside} knows={playing.value ? knows : undefined} doors={() => view.value?.doors} />;
}

import { floats } from '../api/packed';
import { trace } from '../map/base/shapes';
import { cased, disc, filled, ink, label, line, setFont } from '../map/marks';
import type { Brush } from '../map/overlays';
import { inks } from '../map/symbols';
import { places } from '../shell/run';
import { selected } from '../shell/state';
import { holds, missions, units } from './forces';
import { whereIs } from './people';

/** Beyond this many, only the chosen unit's route is drawn boldly. */
const mostBold = 8;

/** The walk from where each unit was given its mission, to a ring where the mission ends. */
export function drawRoutes({ g, lens, rem }: Brush) {
  for (const unit of units.value) {
    const mission = missions.value.get(unit.name);
    // The walk is out of doors, and means nothing for those who hold a building.
    if (mission?.status !== 'active' || (/defend|sentry|roam/.test(mission.kind) && whereIs(unit.first)?.floor)) continue;
    const [colour, bold] = [inks[unit.identity], holds(unit, selected.value) || units.value.length <= mostBold];
    const route = floats(mission.route);
    if (route.length > 2) {
      trace(g, lens, [route], false);
      if (bold) cased(g, colour, rem / 7, unit.identity === 'friend' ? [rem * 0.6, rem * 0.45] : [1, rem * 0.35]);
      else Object.assign(g, { strokeStyle: colour + '70', lineWidth: 1 }).stroke();
    }
    if (!bold || !lens.shows(mission.to)) continue;
    disc(g, lens.toScreen(mission.to), rem * (unit.identity === 'friend' ? 0.75 : 0.5));
    cased(g, colour, rem / 7);
  }
}

/** The scenario's named places, as flags. */
export function drawPlaces(brush: Brush) {
  const { g, lens, rem } = brush;
  setFont(brush, 0.85, 500);
  for (const [name, place] of Object.entries(places.value)) {
    if (!lens.shows(place)) continue;
    const { x, y } = lens.toScreen(place);
    if (!brush.crowding.claim(x + 0.3 * rem, y - 0.6 * rem, rem, 1.2 * rem)) continue;
    line(g, { x, y }, { x, y: y - 1.2 * rem }, { x: x + 0.75 * rem, y: y - 0.92 * rem }, { x, y: y - 0.64 * rem });
    filled(g, '#f2b632', ink, 1.3);
    const width = g.measureText(name).width;
    if (brush.crowding.claim(x + 1.1 * rem + width / 2, y - 0.8 * rem, width - 4, rem)) label(g, name, { x: x + rem + width / 2, y: y - 0.8 * rem });
  }
}

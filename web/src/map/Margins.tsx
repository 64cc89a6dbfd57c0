import { forward } from 'mgrs';
import type { LatLon, Map as MapData } from '../api/types';
import { distance } from '../ui/format';
import { lens } from './camera';
import type { Point } from './geometry';
import { pointer } from './tools';

/** The inverse of the engine's flat projection: see geo.Frame. */
function latLonOf({ x, y }: Point, origin: LatLon): LatLon {
  const [equatorRadius, eccentricity2, radians] = [6378137, 6.69437999014e-3, Math.PI / 180];
  const w = 1 - eccentricity2 * Math.sin(origin.lat * radians) ** 2;
  const normal = (equatorRadius / Math.sqrt(w)) * radians;
  const lon = origin.lon + x / (normal * Math.cos(origin.lat * radians));
  return { lat: origin.lat + y / ((normal * (1 - eccentricity2)) / w), lon: lon - 360 * Math.round(lon / 360) };
}

function Coordinates({ origin }: { origin: LatLon }) {
  const at = pointer.value ?? lens.value.camera;
  const { lat, lon } = latLonOf(at, origin);
  // Drawn and generated maps lie at 0 N, 0 E, which is to say nowhere. The grid does not reach the poles.
  const real = (origin.lat !== 0 || origin.lon !== 0) && lat > -80 && lat < 84;
  return (
    <span class="map-coordinates row" role="group" aria-label="Coordinates">
      {real && <b>{forward([lon, lat]).replace(/^(\d+\D)(\D\D)(\d{5})/, '$1 $2 $3 ')}</b>}
      {real && <span class="degrees">{`${Math.abs(lat).toFixed(5)}° ${lat < 0 ? 'S' : 'N'}, ${Math.abs(lon).toFixed(5)}° ${lon < 0 ? 'W' : 'E'}`}</span>}
      <span>{`x ${Math.round(at.x)}, y ${Math.round(at.y)}`}</span>
    </span>
  );
}

function ScaleBar() {
  const { scale } = lens.value;
  const most = 150 / scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const metres = power * [5, 2, 1].find((n) => n * power <= most * 1.001)!;
  return (
    <span class="map-scale" style={{ width: `${metres * scale}px` }}>
      {distance(metres)}
    </span>
  );
}

export function Margins({ map }: { map: MapData }) {
  return (
    <div class="map-margins">
      <ScaleBar />
      <Coordinates origin={map.origin} />
      {map.credit && <span class="map-credit">{map.credit}</span>}
    </div>
  );
}

// Another simulator, written with open-dis, takes part in an exercise with Picket over loopback.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import dis from 'open-dis';
import { browserTest, program, temporaryFolder } from './harness';

const [lat, lon, metresPerDegree] = [50, 11, 111_229];
const scenario = `name: Contact with another simulator
map: {draw: {size: [200, 200]}}
latitude: ${lat}
longitude: ${lon}
start: 2027-06-14 12:00
duration: 2m
units: {alpha: {type: squad, at: [0, 0], facing: south}}
`;

const northOfCentre = (metres: number, alt = 0) => new dis.CoordinateConversion().getXYZfromLatLonAltDegrees({ lat: lat + metres / metresPerDegree, lon, alt });
const apart = (a: dis.Vector, b: dis.Vector) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const red = { site: 1, application: 2, entity: 3 };
const atRed = (pdu: dis.WarfarePdu) => pdu.targetEntityID.site === red.site && pdu.targetEntityID.entity === red.entity;
const termination = 2;

async function peer() {
  const socket = createSocket('udp4').bind(0, '127.0.0.1').unref();
  await once(socket, 'listening');
  const heard: dis.Pdu[] = [];
  socket.on('message', (data) => heard.push(new dis.PduFactory().createPdu(new Uint8Array(data).buffer)));
  return {
    socket,
    address: `127.0.0.1:${socket.address().port}`,
    all: <T extends dis.Pdu>(kind: new () => T) => heard.filter((pdu) => pdu instanceof kind) as T[],
    /** open-dis leaves the length at 0. */
    send(pdu: dis.Pdu, port: number) {
      const stream = new dis.OutputStream(new ArrayBuffer(1500));
      pdu.exerciseID = 1;
      pdu.encodeToBinary(stream);
      socket.send(new Uint8Array(stream.toByteArray()), port, '127.0.0.1');
    },
  };
}

function rifleman(north: number, speed: number) {
  const [state, here, next] = [new dis.EntityStatePdu(), northOfCentre(north), northOfCentre(north - speed)];
  Object.assign(state.entityID, red);
  Object.assign(state.entityType, { entityKind: 3, domain: 1, country: 222 });
  Object.assign(state.entityLocation, here);
  Object.assign(state.entityLinearVelocity, { x: next.x - here.x, y: next.y - here.y, z: next.z - here.z });
  [state.forceId, state.entityAppearance, state.deadReckoningParameters.deadReckoningAlgorithm] = [2, 2 << 16, 2];
  state.marking.setMarking('RED1');
  return state;
}

function burst(north: number, target: dis.EntityStatePdu, event: number) {
  const [fire, end] = [new dis.FirePdu(), new dis.DetonationPdu()];
  for (const pdu of [fire, end]) {
    Object.assign(pdu.firingEntityID, red);
    Object.assign(pdu.targetEntityID, target.entityID);
    Object.assign(pdu.burstDescriptor.munition, { entityKind: 2, domain: 8, country: 222, category: 2, subcategory: 2 });
    [pdu.eventID.eventNumber, pdu.burstDescriptor.quantity] = [event, 1];
  }
  Object.assign(fire.locationInWorldCoordinates, northOfCentre(north, 1.5));
  Object.assign(end.locationInWorldCoordinates, target.entityLocation);
  end.detonationResult = 3;
  return [fire, end];
}

test('an entity walks up behind a squad and fires, and the squad reacts to contact', { timeout: 240_000 }, async () => {
  const [cwd, other] = [temporaryFolder(), await peer()];
  writeFileSync(join(cwd, 'contact.yaml'), scenario);
  const flags = ['--dis-send', other.address, '--dis-listen', '127.0.0.1:0', '--dis-control', 'lead', '--record', 'contact.picket', '--json'];
  const child = spawn(program(), ['run', 'contact.yaml', ...flags], { cwd });
  const output = text(child.stdout);
  const [listening] = (await once(createInterface({ input: child.stderr }), 'line')) as [string];
  await once(other.socket, 'message');
  const port = Number(listening.split(':').pop());
  let [tick, shotsBefore] = [0, NaN];
  const walking = setInterval(() => {
    const [north, leader] = [Math.max(45 - 0.75 * tick++, 15), other.all(dis.EntityStatePdu).findLast((state) => state.entityID.entity === 1)!];
    if (tick === 3) shotsBefore = other.all(dis.FirePdu).length;
    for (const pdu of [rifleman(north, 1.5), ...(tick >= 3 && tick < 6 ? burst(north, leader, tick) : [])]) other.send(pdu, port);
    if (other.all(dis.DetonationPdu).some(atRed)) other.send(Object.assign(new dis.StopFreezePdu(), { reason: termination }), port);
  }, 500);
  const summary = JSON.parse(await output.finally(() => clearInterval(walking))) as { digest: string; dis: { entities: number; dropped: unknown[] } };
  other.socket.close();

  const states = other.all(dis.EntityStatePdu);
  const first = states[0]!;
  assert.deepEqual([first.protocolVersion, first.pduLength, first.forceId, first.entityAppearance & ~0xf0000], [7, 144, 1, 0x02000000]);
  assert.equal(first.marking.getMarking().replaceAll('\0', ''), 'alpha/1');
  assert.equal(Object.values(first.entityType).slice(0, 7).join('.'), '3.1.225.11.5.42.0');
  assert(apart(first.entityLocation, northOfCentre(0)) < 0.01, 'the leader starts at the centre of the map');
  assert.equal(new Set(states.map((state) => state.entityID.entity)).size, 9);
  assert.equal(other.all(dis.StartResumePdu)[0]!.simulationTime.hour, Date.UTC(2027, 5, 14, 12) / 3_600_000);

  assert.equal(shotsBefore, 0, 'they hold their fire until they know of him');
  assert(states.findIndex((state) => ((state.entityAppearance >> 16) & 15) === 5) >= 9, 'someone goes prone, but not at the start');
  assert(other.all(dis.FirePdu).some(atRed) && other.all(dis.DetonationPdu).some(atRed), 'they fire back at him');
  assert.deepEqual([summary.dis.entities, summary.dis.dropped], [1, []]);

  // DIS_PICTURE names a file in which to keep the picture.
  const picture = process.env.DIS_PICTURE ?? 'contact.png';
  const again = execFileSync(program(), ['run', 'contact.picket', '--picture', picture, '--json'], { cwd, encoding: 'utf8' });
  assert.equal((JSON.parse(again) as { digest: string }).digest, summary.digest);
});

const [visitor, spare] = [await peer(), await peer()];
const port = spare.socket.address().port;
spare.socket.close();
const args = ['contact.yaml', '--dis-send', visitor.address, '--dis-listen', spare.address, '--dis-control', 'lead'];

browserTest('another simulator starts a served run, and its entity is on the map', { args, files: { 'contact.yaml': scenario } }, async ({ page, clickMap, stopServer }) => {
  const repeating = setInterval(() => visitor.send(rifleman(12, 0), port), 200);
  try {
    visitor.send(new dis.StartResumePdu(), port);
    const heading = page.getByRole('heading', { name: 'dis/1.2.3' });
    for (let tries = 0; tries < 40 && !(await heading.isVisible()); tries++) {
      await clickMap(0, 12);
      await page.waitForTimeout(200);
    }
    await page.getByText('belongs to another simulator').waitFor();
  } finally {
    clearInterval(repeating);
  }
  await stopServer();
  while (!visitor.all(dis.StopFreezePdu).some((stop) => stop.reason === termination)) await once(visitor.socket, 'message');
});

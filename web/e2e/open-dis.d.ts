// The parts of open-dis that the tests use. The package has no types of its own.
declare module 'open-dis' {
  namespace dis {
    interface Vector { x: number; y: number; z: number }
    interface EntityID { site: number; application: number; entity: number }
    interface EntityType { entityKind: number; domain: number; country: number; category: number; subcategory: number; spec: number; extra: number }

    class Pdu {
      protocolVersion: number;
      exerciseID: number;
      pduLength: number;
      encodeToBinary(stream: OutputStream): void;
    }
    class EntityStatePdu extends Pdu {
      entityID: EntityID;
      forceId: number;
      entityType: EntityType;
      entityLocation: Vector;
      entityLinearVelocity: Vector;
      entityAppearance: number;
      deadReckoningParameters: { deadReckoningAlgorithm: number };
      marking: { getMarking(): string; setMarking(text: string): void };
    }
    class WarfarePdu extends Pdu {
      firingEntityID: EntityID;
      targetEntityID: EntityID;
      eventID: { eventNumber: number };
      locationInWorldCoordinates: Vector;
      burstDescriptor: { munition: EntityType; quantity: number };
    }
    class FirePdu extends WarfarePdu {
      rangeToTarget: number;
    }
    class DetonationPdu extends WarfarePdu {
      detonationResult: number;
    }
    class StartResumePdu extends Pdu {
      simulationTime: { hour: number };
    }
    class StopFreezePdu extends Pdu {
      reason: number;
    }
    class PduFactory {
      createPdu(data: ArrayBuffer): Pdu;
    }
    class OutputStream {
      constructor(buffer: ArrayBuffer);
      toByteArray(): ArrayBuffer;
    }
    class CoordinateConversion {
      getXYZfromLatLonAltDegrees(place: { lat: number; lon: number; alt: number }): Vector;
    }
  }
  export default dis;
}

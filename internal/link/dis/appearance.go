package dis

import (
	"picket/internal/link/dis/pdu"
	"picket/trace"
)

// The appearance of a life form, from SISO-REF-010. A land platform shares the places of health, frozen and deactivated.
const (
	healthShift, postureShift, weaponShift = 3, 16, 24
	frozenBit, deactivatedBit              = 1 << 21, 1 << 23
	concealedBit                           = 1 << 30
	mobilityKillBit, firepowerKillBit      = 1 << 1, 1 << 2

	slight, moderate, fatal = 1, 2, 3

	standing, walking, running, kneeling, prone, crawling, swimming = 1, 2, 3, 4, 5, 6, 7
	sitting, squatting, crouching, surrender, detained              = 10, 11, 12, 14, 15

	deployed, firing = 2, 3

	lifeForm = 3
)

// A person is walking above the first of these speeds, and running above the second, which is past the fastest walk.
const stirring, hurrying = 0.1, 2.2

func appearanceOf(f *trace.Figure, speed float64, weapon uint32) uint32 {
	var health, posture uint32
	switch wounds := f.Health & (trace.MobilityWound | trace.FirepowerWound); {
	case !f.Health.Alive():
		health = fatal
	case wounds == trace.MobilityWound|trace.FirepowerWound:
		health = moderate
	case wounds != 0:
		health = slight
	}
	switch {
	case !f.Health.Alive():
		posture = prone
	case !f.Health.Active():
		posture, weapon = surrender, 0
	case f.Posture == trace.Prone:
		posture = prone
	case f.Posture == trace.Kneeling && speed > stirring:
		posture = crouching
	case f.Posture == trace.Kneeling:
		posture = kneeling
	default:
		posture = uint32(standing + one(speed > stirring) + one(speed > hurrying))
	}
	return health<<healthShift | posture<<postureShift | weapon<<weaponShift | uint32(one(f.Concealed))*concealedBit
}

// stateOf takes an injured life form to be lame, since nothing says that he cannot fire.
func stateOf(t pdu.Type, appearance uint32) (posture trace.Posture, health trace.Health) {
	damage := appearance >> healthShift & 3
	if damage == fatal {
		return trace.Prone, trace.Dead
	}
	if t.Kind != lifeForm {
		return trace.Standing, trace.Health(one(appearance&mobilityKillBit != 0))*trace.MobilityWound | trace.Health(one(appearance&firepowerKillBit != 0))*trace.FirepowerWound
	}
	if damage != 0 {
		health = trace.MobilityWound
	}
	switch appearance >> postureShift & 15 {
	case kneeling, sitting, squatting, crouching:
		posture = trace.Kneeling
	case prone, crawling, swimming:
		posture = trace.Prone
	case surrender, detained:
		health |= trace.Surrendered
	}
	return posture, health
}

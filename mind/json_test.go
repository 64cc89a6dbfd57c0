package mind

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"picket/geo"
	"picket/trace"
)

// Clients are written against these texts, so a change to one is a change to the API's version.
func TestJSONFormIsStable(t *testing.T) {
	at := geo.Vec{X: 1.5, Y: -2}
	for text, value := range map[string]any{
		`{}`: &Intent{},
		`{"toward":{"x":1.5,"y":-2},"speed":1.4,"speech":"go on","deed":{"kind":"clear jam"},"fire_at":7,"aim":{"target":0,"at":{"x":1.5,"y":-2},"height":1},"posture":"prone",` +
			`"message":{"order":{"formation":"wedge","to":{"x":1.5,"y":-2,"floor":65},"mission":{"task":"attack","status":"done"}}}}`: &Intent{
			Action:  Action{Toward: at, Speed: 1.4, Speech: GoOn, Deed: Deed{Kind: ClearJam}, FireAt: 7, Aim: Aim{At: at, Height: 1}},
			Posture: trace.Prone,
			Message: Message{Report: noReport, Order: &Order{Formation: Wedge, To: geo.Spot{Vec: at, Floor: 65}, Mission: Mission{Task: Attack, Status: Done}}},
		},
		`{"now":9,"at":{"x":1.5,"y":-2},"facing":{"x":0,"y":1},"health":"mobility and firepower wounds","fired":3,"volley":4,"stoppage":"jam","room":-1,"beside":-1,` +
			`"seen":[{"who":0,"at":{"x":1.5,"y":-2},"relation":"teammate","health":"surrendered"}],"sounds":[{"who":2,"at":{"x":1.5,"y":-2},"noise":"near miss"}]}`: &Percept{
			Now: 9, At: geo.Spot{Vec: at}, Facing: geo.North, Health: trace.MobilityWound | trace.FirepowerWound, Fired: 3, Volley: 4, Stoppage: Jam, Room: Outside, Beside: Nobody,
			Seen: []Sighting{{At: at, Health: trace.Surrendered}}, Sounds: []Sound{{Who: 2, At: at, Noise: NearMiss}},
		},
	} {
		if got, err := json.Marshal(value); err != nil || string(got) != text {
			t.Errorf("wrote %s, %v\nwant  %s", got, err, text)
		}
		read := reflect.New(reflect.TypeOf(value).Elem()).Interface()
		if err := json.Unmarshal([]byte(text), read); err != nil || !reflect.DeepEqual(read, value) {
			t.Errorf("read %+v, %v\nfrom %s", read, err, text)
		}
	}
}

func TestEveryValueHasAWord(t *testing.T) {
	for word, value := range map[string]any{"capture": Capture, "thrown": Thrown, "jam": Jam, "go on": GoOn, "dead": trace.Dead | trace.MobilityWound} {
		if got, _ := json.Marshal(value); string(got) != `"`+word+`"` {
			t.Errorf("%s is written %s", word, got)
		}
	}
}

func TestReadingIntents(t *testing.T) {
	var intent Intent
	if err := json.Unmarshal([]byte(`{"aim":{"at":{"x":1}},"deed":{"kind":"Throw_Grenade"}}`), &intent); err != nil || intent.Aim.Target != Nobody || intent.Deed.Kind != ThrowGrenade {
		t.Errorf("read %+v, %v", intent, err)
	}
	for text, want := range map[string]string{`{"posture":"sitting"}`: "standing, kneeling, prone", `{"aim":{"traget":1}}`: "traget", `{"posture":1}`: "posture"} {
		if err := json.Unmarshal([]byte(text), &intent); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v", text, err)
		}
	}
}

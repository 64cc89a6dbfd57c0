package pdu

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"picket/geo"
)

func encoded(body Body) []byte {
	return PDU{Header: Header{Version: 7, Exercise: 1}, Body: body}.Append(nil)
}

func TestSizesAreTheStandards(t *testing.T) {
	for body, size := range map[Body]int{
		&EntityState{}: 144, &EntityUpdate{}: 72, &Fire{}: 96, &Detonation{}: 104, &Start{}: 44, &Stop{}: 40, &Acknowledge{}: 32,
	} {
		if got := len(encoded(body)); got != size {
			t.Errorf("%T takes %d bytes, not %d", body, got, size)
		}
	}
}

func TestBundlesAndWrongLengths(t *testing.T) {
	state, fire, start := encoded(&EntityState{}), encoded(&Fire{}), encoded(&Start{})
	declaring := func(data []byte, length uint16) []byte {
		data = slices.Clone(data)
		binary.BigEndian.PutUint16(data[8:], length)
		return data
	}
	parts := PDU{Header: Header{Version: 6}, Body: &EntityState{ParameterCount: 2}, Parameters: make([][16]byte, 2)}.Append(nil)
	comment := []byte{7, 1, 22, 5, 0, 0, 0, 0, 0, 16, 0, 0, 9, 9, 9, 9}
	for _, c := range []struct {
		name  string
		data  []byte
		types []byte
		err   error
	}{
		{"a bundle", slices.Concat(state, fire, state), []byte{1, 2, 1}, nil},
		{"padded to 8", slices.Concat(start, make([]byte, 4), fire), []byte{13, 2}, nil},
		{"not padded", slices.Concat(start, fire), []byte{13, 2}, nil},
		{"a kind that we do not use", slices.Concat(comment, fire), []byte{22, 2}, nil},
		{"length 0", slices.Concat(declaring(state, 0), declaring(fire, 0)), []byte{1, 2}, nil},
		{"length in bits", declaring(state, 144*8), []byte{1}, nil},
		{"length without its parameters", slices.Concat(declaring(parts, 144), fire), []byte{1, 2}, nil},
		{"a longer PDU", slices.Concat(declaring(state, 152), []byte("trailing"), fire), []byte{1, 2}, nil},
		{"a whole buffer", slices.Concat(state, make([]byte, 1356)), []byte{1}, nil},
		{"cut short", slices.Concat(fire, state[:143]), []byte{2}, ErrMalformed},
		{"parameters missing", parts[:160], nil, ErrMalformed},
		{"empty", nil, nil, ErrMalformed},
		{"version 5", append([]byte{5}, state[1:]...), nil, ErrVersion},
		{"too large", bytes.Repeat(state, 57), nil, ErrOversized},
	} {
		var types []byte
		var last error
		for p, err := range Read(c.data) {
			if last = err; err == nil {
				types = append(types, p.Type)
			}
		}
		if !slices.Equal(types, c.types) || !errors.Is(last, c.err) {
			t.Errorf("%s: read %v and %v, want %v and %v", c.name, types, last, c.types, c.err)
		}
	}
}

func TestTimes(t *testing.T) {
	if gap := Stamp(time.Hour + time.Second).Since(Stamp(time.Hour - time.Second)); (gap - 2*time.Second).Abs() > 5*time.Microsecond {
		t.Errorf("two seconds across the hour came to %v", gap)
	}
	when := time.Date(2027, 6, 14, 7, 45, 0, 0, time.UTC)
	if c := ClockAt(when); c.PastHour != 3<<30|1 || !c.Time().Equal(when) {
		t.Errorf("%v became %+v and then %v", when, c, c.Time())
	}
}

func near(a, b geo.Geocentric, within float64) bool { return a.Along(b, -1).Len() <= within }

func TestAnglesRoundTripEvenAlongTheAxis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle := rapid.OneOf(rapid.Float32Range(-3.14, 3.14), rapid.SampledFrom([]float32{math.Pi / 2, -math.Pi / 2}))
		axes := Euler{angle.Draw(t, "psi"), angle.Draw(t, "theta"), angle.Draw(t, "phi")}.Axes()
		if back := axes.Euler().Axes(); !near(back.Forward, axes.Forward, 1e-6) || !near(back.Down, axes.Down, 1e-6) {
			t.Fatalf("%v came back as %v", axes, back)
		}
	})
}

// Each algorithm is checked against small steps of the motion that it stands for.
func TestReckoningAgreesWithIntegration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		vector := func(name string, most float32) Vector {
			part := rapid.Float32Range(-most, most)
			return Vector{part.Draw(t, name), part.Draw(t, name), part.Draw(t, name)}
		}
		angles, algorithm := vector("angles", 1.5), rapid.IntRange(0, 10).Draw(t, "algorithm")
		s := EntityState{Algorithm: Algorithm(algorithm), Acceleration: vector("acceleration", 3), Angular: vector("angular", 0.5)}
		s.Velocity, s.Orientation = vector("velocity", 20), Euler{angles.X, angles.Y, angles.Z}
		model := [...]string{"---", "---", "FPW", "RPW", "RVW", "FVW", "FPB", "RPB", "RVB", "FVB", "---"}[algorithm]

		const seconds, steps = 3.0, 3000
		const dt = seconds / steps
		axes, w := s.Orientation.Axes(), s.Angular.Wide()
		var at, velocity geo.Geocentric
		for i := 0; i < steps && model != "---"; i++ {
			if velocity = s.Velocity.Wide(); model[1] == 'V' {
				velocity = velocity.Along(s.Acceleration.Wide(), (float64(i)+0.5)*dt)
			}
			if model[2] == 'B' {
				velocity = axes.World(velocity)
			}
			spin := axes.World(w)
			turn := func(v geo.Geocentric) geo.Geocentric { return v.Along(spin.Cross(v.Along(spin.Cross(v), dt/2)), dt) }
			at, axes = at.Along(velocity, dt), Axes{turn(axes.Forward), turn(axes.Right), turn(axes.Down)}
		}
		if model[0] != 'R' {
			axes = s.Orientation.Axes()
		}
		gotAt, gotVelocity, gotAxes := s.Reckon(seconds)
		if !near(gotAt, at, 0.06) || !near(gotVelocity, velocity, 0.06) || !near(gotAxes.Forward, axes.Forward, 1e-4) || !near(gotAxes.Down, axes.Down, 1e-4) {
			t.Fatalf("%s gave %v, %v, %v; steps gave %v, %v, %v", model, gotAt, gotVelocity, gotAxes, at, velocity, axes)
		}
	})
}

func FuzzRead(f *testing.F) {
	f.Add(slices.Concat(encoded(&EntityState{Marking: Mark("alpha/1")}), encoded(&Start{}), encoded(&Detonation{ParameterCount: 1})))
	f.Add(slices.Concat(encoded(&Fire{}), encoded(&Stop{}), encoded(&EntityUpdate{}), encoded(&Acknowledge{})))
	f.Fuzz(func(t *testing.T, data []byte) {
		for p, err := range Read(data) {
			if err != nil || p.Body == nil {
				continue
			}
			once := p.Append(nil)
			for again, err := range Read(once) {
				if err != nil || !bytes.Equal(again.Append(nil), once) {
					t.Fatalf("%x does not read back: %v", once, err)
				}
			}
		}
	})
}

package body

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"picket/geo"
	"picket/internal/param"
	"picket/mind"
)

func between(t *rapid.T, name string, low, high float64) float64 {
	// Even steps reach the middle of a range, where rapid's own floats crowd round zero.
	const parts = 1000
	return low + (high-low)*float64(rapid.IntRange(0, parts).Draw(t, name)*617%(parts+1))/parts
}

func anyone(t *rapid.T) Physique {
	person := Person{Mass: between(t, "mass", 20, 200), Height: between(t, "height", 1, 2.2), Fitness: between(t, "fitness", 0, 1), Acclimatised: between(t, "days", 0, 30)}
	kit := Kit{Mass: between(t, "load", 0, 100), Clo: between(t, "clo", 0, 10), Permeability: between(t, "permeability", 0, 1), Pumping: between(t, "pumping", 0, 1)}
	return NewPhysique(person, kit, param.Defaults())
}

func TestSpeedUndoesPower(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, grade, going := anyone(t), between(t, "grade", -100, 100), between(t, "going", 1, 2.1)
		slower, cheaper := 0.0, p.Rest
		for speed := 0.01; speed < 7; speed += 0.02 {
			power := p.Power(speed, grade, going)
			if speed <= fastestWalk && power < cheaper {
				t.Fatalf("%g m/s takes %g W, and a slower walk %g", speed, power, cheaper)
			}
			cheaper = power
			onlyWay := speed <= fastestWalk || power > p.Power(fastestWalk, grade, going)
			if back := p.Speed(power, grade, going); onlyWay && power > p.Rest && !(math.Abs(back-speed) < 1e-6) {
				t.Fatalf("%g m/s takes %g W, which gives %g m/s", speed, power, back)
			}
			faster := p.Speed(p.Rest-10+speed*speed*100, grade, going)
			if !(faster >= slower) {
				t.Fatalf("more power slows him from %g to %g m/s", slower, faster)
			}
			slower = faster
		}
	})
}

func TestTheLengthOfAStepHardlyMatters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, air := anyone(t), between(t, "air", -60, 60)
		climate := Climate{air, air + between(t, "sun", 0, 50), between(t, "humidity", 0, 100), between(t, "wind", 0, 30)}
		power, speed := between(t, "effort", 0.1, 1)*p.Most, between(t, "speed", 0, 4)
		after := func(step float64) State {
			s := p.Fresh()
			for range int(math.Round(1200 / step)) {
				p.Advance(&s, &climate, power, speed, 0, step)
			}
			return s
		}
		fine := after(0.1)
		for _, step := range []float64{2, 15, 60} {
			s := after(step)
			if math.Abs(s.Core-fine.Core) > 0.1 || math.Abs(s.Skin-fine.Skin) > 0.5 || math.Abs(s.Lost-fine.Lost) > 0.02 ||
				math.Abs(s.Lactate/fine.Lactate-1) > 0.01 || math.Abs(s.Muscle-fine.Muscle) > 1e-6 {
				t.Fatalf("steps of %g s give %+v, and steps of 0.1 s %+v", step, s, fine)
			}
		}
	})
}

func TestNoWeatherBreaksABody(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyone(t)
		s := p.Fresh()
		for range 8 {
			climate := Climate{between(t, "air", -60, 300), between(t, "radiant", -60, 300), between(t, "humidity", 0, 100), between(t, "wind", 0, 60)}
			speed, grade, before := between(t, "speed", 0, 6), between(t, "grade", -100, 100), s
			p.Advance(&s, &climate, p.Power(speed, grade, 1.5), speed, grade, between(t, "seconds", 0, 7200))
			var f mind.Signals
			p.Feel(&s, &f)
			sum := f.Heat + f.Dehydration + f.Shivering + f.Lactate + s.SetPoint
			if math.IsNaN(sum-sum) || s.Lost < before.Lost || s.PeakCore < max(s.Core, before.PeakCore) ||
				!(f.Muscle >= 0 && f.Muscle <= 1 && f.Glucose >= 2.5 && f.Glucose <= 5 && f.Lactate >= 1) {
				t.Fatalf("%+v feels like %+v", s, f)
			}
		}
	})
}

var mild = Climate{Air: 20, Radiant: 20, Humidity: 50, Wind: 1}

func TestFoodAndWaterRunOutAndFoodRestores(t *testing.T) {
	p := NewPhysique(Usual, FightingOrder, param.Defaults())
	s := p.Fresh()
	var spent, fed mind.Signals
	p.Advance(&s, &mild, 800, 1.8, 0, 5*3600)
	p.Feel(&s, &spent)
	for _, amount := range []float64{1.5, -1, 500} {
		p.Drink(&s, amount)
		p.Eat(&s, amount)
	}
	if p.Feel(&s, &fed); fed.Water != 0 || fed.Food != 0 || s.Drunk != 2 || s.Gut != 100 || math.Abs(spent.Dehydration-fed.Dehydration-2.5) > 1e-9 {
		t.Errorf("2 L and 100 g took him from %+v to %+v", spent, fed)
	}
	p.Advance(&s, &mild, p.Rest, 0, 0, 3600)
	if p.Feel(&s, &fed); spent.Glucose != 2.5 || fed.Glucose != 5 || math.Abs(s.Gut-40) > 1e-6 {
		t.Errorf("in an hour glucose went from %g to %g, leaving %g g in the gut", spent.Glucose, fed.Glucose, s.Gut)
	}
}

func TestHeightGainedIsNotHeat(t *testing.T) {
	p := NewPhysique(Usual, FightingOrder, param.Defaults())
	level, climbing := p.Fresh(), p.Fresh()
	p.Advance(&level, &mild, 700, 1, 0, 10)
	p.Advance(&climbing, &mild, 700, 1, 10, 10)
	saved, lifted := (level.Core-climbing.Core)*3490*0.9*80, 9.81*99.5*10*math.Sin(math.Atan(0.1))
	if math.Abs(saved-lifted) > 0.01 {
		t.Errorf("%g J of lifting spared him %g J of heat", lifted, saved)
	}
}

func TestTheSunIsWhereGeometryPutsIt(t *testing.T) {
	for _, c := range []struct {
		name                  string
		place                 geo.LatLon
		day                   int
		hour, height, bearing float64
	}{
		{"midsummer noon", geo.LatLon{Lat: 50, Lon: 15}, 172, 12.03, 63.44, 180},
		{"the same, 7° further west in the zone", geo.LatLon{Lat: 50, Lon: 8}, 172, 12.5, 63.44, 180},
		{"southern midwinter", geo.LatLon{Lat: -34, Lon: 150}, 172, 12.03, 32.56, 0},
		{"the midnight sun", geo.LatLon{Lat: 80, Lon: -120}, 172, 0.03, 13.44, 0},
		{"sunrise at the equinox", geo.LatLon{}, 80, 6.12, 0, 90},
		{"November's early noon", geo.LatLon{Lat: 40}, 307, 11.73, 35, 180},
	} {
		direction, sine := Sun(c.place, c.day, c.hour)
		if height := math.Asin(sine) * 180 / math.Pi; math.Abs(height-c.height) > 0.5 || direction.Dist(geo.Heading(c.bearing)) > 0.01 {
			t.Errorf("%s: the sun is %.2f° high at %.1f°", c.name, height, direction.Bearing())
		}
	}
}

func TestSunshineFadesWithCloudAndDusk(t *testing.T) {
	v := param.Defaults()
	rapid.Check(t, func(t *rapid.T) {
		sine, cloud := between(t, "sine", 0.01, 1), between(t, "cloud", 0, 0.9)
		if bright, dull := Radiant(20, sine, cloud, v), Radiant(20, sine, cloud+0.1, v); !(20 < dull && dull < bright && bright < 65) {
			t.Fatalf("more cloud takes it from %g to %g", bright, dull)
		}
	})
	if night, dusk := Radiant(20, -0.1, 0, v), Radiant(20, 1e-300, 0, v); night != 20 || dusk != 20 {
		t.Errorf("%g at night and %g at dusk", night, dusk)
	}
}

package landuse

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestOpeningHours(t *testing.T) {
	for text, want := range map[string]Hours{
		"24/7": {0, 24}, "00:00-24:00": {0, 24}, "9:30-17:00": {9.5, 17}, "Mo-Su 18:00-02:00": {18, 26}, "Mo-Fr 17:00+": {17, 22},
		"Mo-Fr 08:00-18:00; Sa 09:00-13:00; PH off": {8, 18},
		"Mo-Fr 08:00-12:00,14:00-18:30":             {8, 18.5},
		"Mo-Fr 08:00-18:00; We 08:00-12:00":         {8, 12},
		"Mo-Sa 08:00-18:00; We off":                 {8, 18},
		"Su-Th 11:00-22:00, Fr,Sa 11:00-24:00":      {11, 22},
		"Mo,We,Fr 07:00-09:00; Tu,Th 10:00-11:00":   {7, 9},
		"Monday - Friday 8.00 – 16.00":              {8, 16},
		"Mo-Fr 09:00-17:00; Dec 25 off":             {9, 17},
		"Mo-fr 11:30-15,17-22;sa-su 11:30-22":       {11.5, 22}, "Mon-thurs 930-5. Fri 930-6": {9.5, 17}, "Su-th 11-1": {11, 25},
		"Mon-Sat 7am to 10pm, Sun 8am to 9pm": {7, 22}, "8:00am - 12:00am": {8, 24}, "3-6pm": {15, 18}, "10:00-05:00": {10, 29},
		"Mo-Fr 09:00-17:00; Dec 20-23 off": {9, 17}, "Wednesday 10-12; Th 8-9": {10, 12},
		"Sa,Su 10:00-16:00": {}, "sunrise-sunset": {}, "": {}, "77:00-99:00": {},
	} {
		if got, ok := parseHours(text); got != want || ok != (want != Hours{}) {
			t.Errorf("%q: got %v, %v; want %v", text, got, ok, want)
		}
	}
}

func TestAnyTextGivesUsableHours(t *testing.T) {
	word := rapid.SampledFrom([]string{"Mo", "We", "Su", "PH", "-", ",", ";", " ", "off", "24/7", "+", "00:00", "08:30", "23:59", "24:00", "47:99", "x"})
	rapid.Check(t, func(t *rapid.T) {
		working, serving := hoursOf(rapid.String().Draw(t, "id"), Shop, "", strings.Join(rapid.SliceOf(word).Draw(t, "text"), ""))
		for _, h := range []Hours{working, serving} {
			if h.Open < 0 || h.Open >= 24 || h.Close <= h.Open || h.Close > h.Open+24 {
				t.Fatalf("got %v", h)
			}
		}
	})
}

func TestWorkplacesStartAtManyTimes(t *testing.T) {
	starts, nights := map[float32]int{}, 0
	for i := range 1000 {
		working, _ := hoursOf("way/"+strconv.Itoa(i), Industry, "", "")
		if starts[working.Open]++; working.Close > 24 {
			nights++
		}
	}
	if len(starts) < 25 || nights < 40 || nights > 100 {
		t.Errorf("%d starting times and %d night shifts", len(starts), nights)
	}
}

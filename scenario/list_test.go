package scenario

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const listStart = "map: a.osm\nstart: 2027-06-14 07:30\nduration: 4h\n"

func readList(text string, sets ...string) (events Events, faults, notes Faults) {
	s, _ := Parse("s.yaml", []byte(listStart), sets...)
	faults, notes = s.AddEvents(EventList{}, "l.csv", []byte(text))
	return s.Events, faults, notes
}

func TestAListMeansWhatTheScenarioWouldSay(t *testing.T) {
	events, faults, notes := readList(`Exercise Quiet Town;;
Date:;14 June

No.;Inject time;Trigger;Event;TYPE;Location;Lat;Lon;Radius (km);Risk;Duration;Actor;Unit;Mission;Change;From;Told;Cost;Remarks
Phase 1
1;07:45;;A car burns;Hazard;Town hall;50,017;11,5;0,06;90 %;1,5 h;red;alpha;;;;;0,1;Smoke
2;H+0:30;;;repair;hall;;;150 m;-;n/a;blue
3;0900;;;Rumor;"50.0167, 11.5012";;;;0,9;2:00:00;;;;;station;50
4;;units.alpha.dead > 1;;order;;;;;;;;alpha;patrol hall, station
5;T+2h;;;attack;hall;;;;;;;alpha
6;3h;;;change;;;;;;;;;;"wealth: 0,1; hunger -0.2"
7;3h;;;order;;;;;;;;alpha;move: [5, 6], pace: run
8;3h;;Lunch;admin
`)
	want := parse(t, listStart+`events:
  - {at: 15m, hazard: {lat: 50.017, lon: 11.5}, radius: 60, risk: 0.9, for: 90m, by: red, cost: 0.1}
  - {at: 30m, repair: hall, radius: 150, by: blue}
  - {at: 90m, rumour: {lat: 50.0167, lon: 11.5012}, risk: 0.9, from: station, told: 50}
  - {when: units.alpha.dead > 1, order: alpha, mission: {patrol: [hall, station]}}
  - {at: 2h, order: alpha, mission: {attack: hall}}
  - {at: 3h, change: {wealth: 0.1, hunger: -0.2}}
  - {at: 3h, order: alpha, mission: {move: [5, 6], pace: run}}
`).Events
	if got, want := data(t, events), data(t, want); faults != nil || got != want {
		t.Errorf("%v\ngot  %s\nwant %s", faults, got, want)
	}
	for _, note := range []string{`ignored: "No.", "Event" and "Remarks"`, "l.csv:5: this row has no event", "read as times of day", `l.csv:6:13: "Unit" is ignored in each hazard`} {
		if !strings.Contains(notes.Error(), note) {
			t.Errorf("no note says %q in\n%v", note, notes)
		}
	}
}

func TestAMissionInWords(t *testing.T) {
	for written, mission := range map[string]string{
		"move to hall": "{move: hall}", "Defend  AT  hall": "{defend: hall}", "move: hall": "{move: hall}", "move tower": "{move: tower}",
	} {
		events, faults, _ := readList("At,Unit,Mission\n5m,alpha," + written)
		want := parse(t, listStart+"events: [{at: 5m, order: alpha, mission: "+mission+"}]").Events
		if got, want := data(t, events), data(t, want); faults != nil || got != want {
			t.Errorf("%s: %v\ngot  %s\nwant %s", written, faults, got, want)
		}
	}
}

// Each case is a heading, a colon and the cells below it. The run starts at 07:30 and lasts 4 hours.
func TestTimesInAList(t *testing.T) {
	for column, want := range map[string]string{
		"Time: 5m|H+0:30|T+15 min|+01:00|H+0130|H-hour|0|1,5 h|+25:30:00":                                  "5m0s 30m0s 15m0s 1h0m0s 1h30m0s 0s 0s 1h30m0s 25h30m0s",
		"Time: 07:45|0745|7:45 pm|8 a.m.|0745Z|0745 hrs|07:45:30|2400":                                     "15m0s 15m0s 12h15m0s 30m0s 15m0s 15m0s 15m30s 16h30m0s",
		"DTG: 140745JUN27|150745Z JUN 2027|140745Ljun|00:30":                                               "15m0s 24h15m0s 15m0s 17h0m0s",
		"Time: 14.06.2027 7:45|June 14th, 2027 7:45 pm|6/14/27 7:45|2027-06-14T07:45:00Z|01/07/2027 07:30": "15m0s 12h15m0s 15m0s 15m0s 408h0m0s",
		"Time: 00:05|01:30":        "5m0s 1h30m0s",
		"Offset: 08:00|0030":       "8h0m0s 30m0s",
		"Time (H+): 08:00":         "8h0m0s",
		"Time (min): 5|1200|H+30":  "5m0s 20h0m0s 30m0s",
		"Time (mm:ss): 08:30":      "8m30s",
		"Time (hrs): 0745|08:00|2": "15m0s 30m0s 2h0m0s",
		"DTG: 46552.3229166667":    "15m0s",
		"time_s: 90":               "1m30s",
		"at: 90|1200":              "1m30s 20m0s",
		"at: 0745|1000":            "15m0s 2h30m0s",
		"Time: 0005|0130":          "5m0s 1h30m0s",
		"When: 5m|07:45":           "5m0s 15m0s",
		"Date;Time: 2027-06-15 00:00:00;0730|Day 2;08:00|D+1;07:30|1;7:45 am": "24h0m0s 24h30m0s 24h0m0s 15m0s",
		"Time: 05:00|06:00":      `l.csv:2:1: under "Time", 05:00 could be a time of day or a time after the start`,
		"Time: 45":               "45 has no unit",
		"Time: H+30":             "30 has no unit",
		"Time: H-0:30":           "before the start",
		"Time: soon":             `"soon" is not a time`,
		"Time: 2027-06-13 08:00": "not within the 30 days from the scenario's start",
		"Time: 06/07/2027 08:00|07/06/2027 08:00": "528h30m0s 528h30m0s",
	} {
		heading, cells, _ := strings.Cut(column, ": ")
		events, faults, _ := readList(heading + ";Event;Place\n" + strings.ReplaceAll(cells+"|", "|", ";hazard;hall\n"))
		var times []string
		for _, event := range events {
			times = append(times, fmt.Sprint(event.At.Value))
		}
		if got := strings.Join(times, " "); faults == nil && got != want || faults != nil && (len(faults) > 1 || !strings.Contains(faults.Error(), want)) {
			t.Errorf("%s gave %s %v, want %s", column, got, faults, want)
		}
	}
}

func TestClockTimesPastMidnight(t *testing.T) {
	events, faults, _ := readList("time,hazard\n23:00,hall\n00:15,hall", "start=22:00")
	if faults != nil || events[1].At.Value != 135*time.Minute {
		t.Errorf("got %s, %v", data(t, events), faults)
	}
}

func TestFaultsInAList(t *testing.T) {
	for text, want := range map[string][]string{
		"a,b\n1,2":                               {"l.csv: no row near the top"},
		"Event,Place\nhazard,hall":               {"l.csv:1: no column says when"},
		"Time,Event,Place,Raduis\n1m,hazard,a,5": {`l.csv:1:4: unknown column "Raduis"; did you mean "radius"?`},
		"Time,Event,Risk,risk\n1m,hazard,1,1":    {"l.csv:1:4: the columns"},
		"Time,Event,Place,Radius,Risk\n1m,hazrd,a\n,hazard,a\n1m,hazard\n1m,hazard,a,\"1,500\",90\n1m,hazard,a,5,0,9\n1m,order": {
			`l.csv:2:2: under "Event", "hazrd" is no kind of event; did you mean "hazard"?`, "l.csv:3: this row needs a time", "l.csv:4: this hazard needs",
			"l.csv:5:4: under \"Radius\", 1,500 is ambiguous", "l.csv:5:5: risk must be a number from 0 to 1", "l.csv:6:6: this row has more cells",
			"l.csv:7: this order needs a value under Mission", "l.csv:7: this order needs a value under Unit",
		},
	} {
		_, faults, _ := readList(text)
		for i := range want {
			if len(faults) != len(want) || !strings.Contains(faults[i].String(), want[i]) {
				t.Errorf("%q gave\n%v\nwant %q", text, faults, want[i])
			}
		}
	}
}

func TestAnyListGivesWholeEventsOrFaults(t *testing.T) {
	var names []string
	for _, heading := range headings {
		names = append(names, strings.Split(heading.names, ", ")[0])
	}
	cell := rapid.SampledFrom(strings.Split("|-|5m|07:45|0745|25:00|H+|H+1|D+1|1|0,5|1e400|50%|hazard|order|move|change|rumour|move to|a: 1|{|[1, 2]|{x: 1}|[&a [*a]]|99 pm|319999JUN27|İ 7:45", "|"))
	rapid.Check(t, func(t *rapid.T) {
		header := append(rapid.SliceOfNDistinct(rapid.SampledFrom(names[4:]), 1, 5, rapid.ID).Draw(t, "header"), "time", "type")
		text := strings.Join(header, ";")
		for range 8 {
			text += "\n" + strings.Join(rapid.SliceOfN(cell, len(header), len(header)).Draw(t, "row"), ";")
		}
		events, faults, _ := readList(text)
		for _, e := range events {
			if !e.Broken && (e.At == nil || e.At.Value < 0 || e.Mission == nil && e.Change == nil && len(e.Places()) == 0) || e.Broken && faults == nil {
				t.Fatalf("%s\ngave %+v, %v", text, e, faults)
			}
		}
	})
}

func BenchmarkList(b *testing.B) {
	for _, rows := range []int{1000, 10_000, 100_000} {
		text := "Time,Event,Location,Radius,Risk,Remarks\n" + strings.Repeat("07:45,hazard,hall,60,90%,A car burns\n", rows)
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				if events, faults, _ := readList(text); len(events) != rows || faults != nil {
					b.Fatal(faults)
				}
			}
		})
	}
}

package dis

import (
	"strings"
	"testing"

	"picket"
	"picket/geo"
	"picket/internal/link/dis/pdu"
)

func TestAUsersTableComesFirst(t *testing.T) {
	table := file(t, "ours.csv", "\ufeffOur types\r\n\r\nWhat;Name;Side;DIS;Radius\r\nforce;Green;;7\r\nPERSON;m-4;green;3:1:78:11:5\r\nignore;;;1.1\r\nburst;mortar;;2.9.222;42,5\r\n")
	x := begin(t, field+"units: {a: {size: 1, at: [0, 0]}, b: {size: 1, side: green, at: [0, 200], inert: true}}", picket.Options{}, func(o *Options) { o.Types = table })
	truck, ally := x.rifleman(1, geo.Vec{}, geo.Vec{}), x.rifleman(2, geo.Vec{Y: 250}, geo.Vec{})
	truck.Type, ally.Force = pdu.Type{Kind: 1, Domain: 1}, 7
	x.hear(truck, ally)
	x.play(1)
	states := bodies[*pdu.EntityState](x.sent)
	if states[0].Type.Country != 225 || states[1].Type.String() != "3.1.78.11.5.0.0" || states[1].Force != 7 {
		t.Errorf("they were sent as %v, and %v of force %d", states[0].Type, states[1].Type, states[1].Force)
	}
	if all := x.run.Outsiders(); len(all) != 1 || all[0].Side != "green" {
		t.Errorf("%v came in", all)
	}
	if r := x.types.incoming(pdu.Type{Kind: 2, Domain: 9, Country: 222, Category: 2}, "", round, burst); r.radius != 42.5 {
		t.Errorf("their shell is %+v", r)
	}
}

func TestFaultsInATableGiveTheirLines(t *testing.T) {
	const head = "what,name,dis,radius\n"
	x := begin(t, idle, picket.Options{})
	for content, want := range map[string]string{
		"":                                     "t.csv: ",
		"what,name\nforce,blue\n":              "t.csv:1: the column dis is missing",
		"what,name,dis,sidde\n":                `t.csv:1: there is no column "sidde"; did you mean "side"?`,
		head + "persn,M4,3.1\n":                `t.csv:2: what cannot be "persn"; did you mean "person"?`,
		head + "\nperson,M4,3.1.225.300\n":     "t.csv:3: the category in",
		head + "person,M4,1.2.3.4.5.6.7.8\n":   "t.csv:2: a type is up to seven numbers",
		head + "force,red,256\nburst,nuke,2\n": "t.csv:3: the name of a burst",
		head + "round,M4,2.8,5\n":              "t.csv:2: only a burst has a radius",
		head + "force,bleu,1\n":                `t.csv:2: the scenario has no side "bleu"; did you mean "blue"?`,
		head + "person,M429,3.1\n":             `t.csv:2: the scenario has no weapon "M429"; did you mean`,
	} {
		options := Defaults()
		options.Types = file(t, "t.csv", content)
		g, err := Open(options)
		if err == nil {
			err = g.Attach(x.run)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", content, err, want)
		}
	}
}

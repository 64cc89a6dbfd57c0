package scenario

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"
)

var update = flag.Bool("update", false, "rewrite docs/scenario.schema.json")

func TestPublishedSchemaIsCurrent(t *testing.T) {
	const path = "../docs/scenario.schema.json"
	if *update {
		if err := os.WriteFile(path, Schema(), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if published, err := os.ReadFile(path); err != nil || !bytes.Equal(published, Schema()) {
		t.Errorf("%s is out of date (%v); run go test ./scenario -update", path, err)
	}
}

func TestSchemaAndParserAgree(t *testing.T) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("schema.json", document); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("schema.json")
	check := func(text string, valid bool) {
		t.Helper()
		var value any
		if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatal(err)
		}
		_, faults := Parse("s.yaml", []byte(text))
		if err := schema.Validate(value); (err == nil) != valid || (len(faults) == 0) != valid {
			t.Errorf("valid is %v for\n%s\nschema: %v\nparser: %v", valid, text, err, faults)
		}
	}
	clean := everything(t)
	for _, text := range []string{clean, "map: a.osm\nelevation: a.hgt", "map: {file: a.osm}\nelevation: [a, b]", "map: {draw: {}}", "map: {generate: town, draw: {}}", "map: {generate: town, buildings: 8, seed: 0}"} {
		check(text, true)
	}
	for _, text := range []string{"name: x", "map: {}", "map: ''", "map: {generate: city}", "map: {generate: town, file: a.osm}", "map: {generate: town, buildings: 0}"} {
		check(text, false)
	}
	for old, wrong := range map[string]string{
		"format: 1": "format: 2", "999999999999999": "1000000000000000", "[400, 300]": "[400, 0]", "width: 12, ": "",
		"[[0, -40], [30, -40]]": "[[0, -40]]", "[-60, 10]": "[-60, 10, 3]", "1h30m": "-5", "at: 90": "at: 'soon'",
		"humidity: 40": "humidity: 101", ", y: -40.5": "", "lat: 0.0001": "x: 1, lat: 1", "size: 6": "size: 6.5", "elite": "leet",
		"[mill, ford]": "[]", "loop: true": "loop: maybe", "facing: 90": "facing: 900", "defend: stile": "guard: stile",
		"count: 0": "count: -1", "order: zulu, ": "", "{when:": "{at: 1, when:", "range: 200": "range: far", "scatter": "scater",
		"local-acm": "locals", "very likely": "surely", "contact: 0.125": "contact: 2", "mortars: 2": "mortars: 101", "burst: 4": "burst: 0",
		"morale: high": "moral: high", "ambush: ford": "ambush: ford, move: mill",
	} {
		check(strings.Replace(clean, old, wrong, 1), false)
	}
}

package scenario

import (
	"bytes"
	"encoding/json"
	"reflect"
)

// object is a JSON object.
type object = map[string]any

// Schema returns the JSON Schema of a scenario, for editors. It describes the
// standard spellings; Parse also accepts other letter cases and quoted numbers,
// and makes checks that a schema cannot.
func Schema() []byte {
	defs := definitions{}
	root := defs.fields(reflect.TypeFor[Scenario]())
	root["properties"].(object)["$schema"] = object{"type": "string"}
	root["$schema"], root["title"], root["$defs"] = "https://json-schema.org/draft/2020-12/schema", "Picket scenario", defs
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(root); err != nil {
		panic(err) // the schema holds only strings, numbers, lists and objects
	}
	return text.Bytes()
}

// definitions holds the schema of each named type met so far.
type definitions map[string]object

// of returns the schema of a value of type t under a field's rule.
func (defs definitions) of(t reflect.Type, r rule) object {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch value := reflect.Zero(t).Interface().(type) {
	case bool:
		return object{"type": "boolean"}
	case string, Text, Path:
		if r.words == nil {
			return object{"type": "string"}
		}
		return object{"enum": spellings(r.words)}
	case int, uint64:
		return object{"type": "integer", "minimum": r.least, "maximum": r.most}
	case float64:
		if !r.bounded {
			return object{"type": "number"}
		}
		return object{"type": "number", "minimum": r.least, "maximum": r.most}
	case interface{ schema(definitions) object }:
		return value.schema(defs)
	}
	if t.Name() == "" {
		return listOf(defs.of(t.Elem(), rule{}), 0)
	}
	if t == reflect.TypeFor[UnitType]() {
		t = reflect.TypeFor[Unit]()
	}
	if _, met := defs[t.Name()]; !met {
		defs[t.Name()] = nil // a place may hold a place
		defs[t.Name()] = defs.named(t)
	}
	return object{"$ref": "#/$defs/" + t.Name()}
}

func schemaOf[T any](defs definitions) object { return defs.of(reflect.TypeFor[T](), rule{}) }

// named describes the ways in which a named type can be written.
func (defs definitions) named(t reflect.Type) object {
	text := object{"type": "string", "minLength": 1}
	switch reflect.Zero(t).Interface().(type) {
	case Date:
		return text
	case Duration:
		const part = `([0-9]+\.?[0-9]*|\.[0-9]+) *[a-z]+ *`
		return anyOf(object{"type": "number", "minimum": 0, "maximum": MaxDuration.Seconds()},
			object{"type": "string", "pattern": `^((` + part + `)+|[0-9.]+|[0-9]+:[0-5][0-9]:[0-5][0-9])$`})
	case Parameters:
		return object{"type": "object", "additionalProperties": anyOf(object{"type": "number"}, object{"$ref": "#/$defs/Parameters"})}
	case Map:
		return anyOf(text, mapSchema(defs.fields(t)))
	case EventList:
		return anyOf(text, defs.fields(t))
	case Place:
		return anyOf(text, defs.fields(t), defs.pair(reflect.TypeFor[Point]()))
	case Route:
		return anyOf(schemaOf[Place](defs), listOf(schemaOf[Place](defs), 1))
	case Facing:
		return anyOf(schemaOf[Place](defs), object{"enum": Compass()}, defs.of(reflect.TypeFor[float64](), bearingRule))
	case Point, Size:
		return anyOf(defs.pair(t), defs.fields(t))
	case Door:
		return anyOf(schemaOf[Point](defs), defs.fields(t))
	case Operator:
		return anyOf(defs.of(reflect.TypeFor[float64](), weightRule), object{"type": "boolean"}, object{"enum": []string{"on", "off"}}, defs.fields(t))
	case Line:
		return listOf(schemaOf[Point](defs), 2)
	case Ring:
		return listOf(schemaOf[Point](defs), 3)
	case Civilians:
		return anyOf(defs.of(reflect.TypeFor[int](), layoutOf(t).rules[0]), defs.fields(t))
	case Spread:
		return anyOf(object{"type": "number"}, defs.fields(t))
	case Event:
		return eventSchema(defs.fields(t))
	}
	return defs.fields(t)
}

var americanKeys = map[string]string{"synchronise": "synchronize", "acclimatised": "acclimatized", "armour": "armor"}

// fields describes a struct written as keys and values.
func (defs definitions) fields(t reflect.Type) object {
	l := layoutOf(t)
	properties, together := object{}, object{}
	s := object{"type": "object", "properties": properties, "additionalProperties": false}
	var required []string
	for _, r := range l.rules {
		property := defs.of(r.field.Type, r)
		property["description"], properties[r.key] = r.doc, property
		if other, has := americanKeys[r.key]; has {
			properties[other] = property
		}
		if r.required {
			required = append(required, r.key)
			s["required"] = required
		}
	}
	var forms []object
	for _, form := range l.forms {
		forms = append(forms, object{"required": form})
		s["oneOf"] = forms
		if len(form) > 1 {
			for _, key := range form {
				together[key] = form
			}
			s["dependentRequired"] = together
		}
	}
	return s
}

// pair describes a struct of two numbers written as a list.
func (defs definitions) pair(t reflect.Type) object {
	first := layoutOf(t).rules[0]
	s := listOf(defs.of(first.field.Type, first), 2)
	s["maxItems"] = 2
	return s
}

func (List[T]) schema(defs definitions) object {
	return anyOf(schemaOf[T](defs), listOf(schemaOf[T](defs), 0))
}

func (Named[T]) schema(defs definitions) object {
	return object{"type": "object", "additionalProperties": schemaOf[T](defs), "propertyNames": object{"minLength": 1, "maxLength": MaxName}}
}

func anyOf(ways ...object) object { return object{"anyOf": ways} }

func listOf(item object, least int) object {
	s := object{"type": "array", "items": item}
	if least > 0 {
		s["minItems"] = least
	}
	return s
}

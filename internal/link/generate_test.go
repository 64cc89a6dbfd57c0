package link

import (
	"cmp"
	"encoding"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/invopop/jsonschema"
)

var update = flag.Bool("update", false, "rewrite the schema and the TypeScript types")

func TestGeneratedFilesAreFresh(t *testing.T) {
	schema, script := generate(t)
	for file, want := range map[string]string{"../../docs/link.schema.json": schema, "../../web/src/api/types.ts": script} {
		if *update {
			if err := os.WriteFile(file, []byte(want), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if got, _ := os.ReadFile(file); strings.ReplaceAll(string(got), "\r\n", "\n") != want {
			t.Errorf("%s is stale: go test ./internal/link -run Generated -update", file)
		}
	}
}

type object = map[string]any

// generator describes Go types as encoding/json writes them, null included, in JSON Schema and in TypeScript.
type generator struct {
	comments map[string]string
	schemas  object
	scripts  map[string]string
}

func generate(t *testing.T) (schema, script string) {
	var source jsonschema.Reflector
	if err := source.AddGoComments("picket/internal/link", ".", jsonschema.WithFullComment()); err != nil {
		t.Fatal(err)
	}
	g := generator{source.CommentMap, object{}, map[string]string{}}
	script = "// Generated from the Go types by: go test ./internal/link -run Generated -update. Do not edit.\n\n" +
		"export const version = " + strconv.Quote(Version) + ";\n\nexport interface Methods {\n"
	calls, notices := object{}, object{}
	for _, name := range slices.Sorted(maps.Keys(methods)) {
		m := methods[name]
		params, paramsType := g.describe(m.params)
		result, resultType := g.describe(m.result)
		calls[name] = object{"description": m.doc, "params": params, "result": result}
		script += fmt.Sprintf("%s  %q: { params: %s; result: %s };\n", comment("  ", m.doc), name, paramsType, resultType)
	}
	script += "}\n\nexport interface Notifications {\n"
	for _, name := range slices.Sorted(maps.Keys(notifications)) {
		params, paramsType := g.describe(notifications[name])
		notices[name] = object{"params": params}
		script += fmt.Sprintf("  %q: %s;\n", name, paramsType)
	}
	script += "}\n"
	fault, _ := g.describe(reflect.TypeFor[Error]())
	for _, name := range slices.Sorted(maps.Keys(g.scripts)) {
		script += "\n" + g.scripts[name]
	}
	text, err := json.MarshalIndent(object{
		"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "Picket's control API", "version": Version,
		"methods": calls, "notifications": notices, "error": fault, "$defs": g.schemas,
	}, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text) + "\n", script
}

func comment(indent, text string) string {
	if text == "" {
		return ""
	}
	return indent + "/** " + strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "*/", "* /") + " */\n"
}

func is[I any](t reflect.Type) bool { return reflect.PointerTo(t).Implements(reflect.TypeFor[I]()) }

// nameOf puts the package's name before that of a type from elsewhere, since several have an Event or a Decision.
func nameOf(t reflect.Type) string {
	switch pkg := path.Base(t.PkgPath()); {
	case t == reflect.TypeFor[Error]():
		return "LinkError"
	case pkg == "link" || pkg == "picket" || pkg == "geo" || pkg == "scenario":
		return t.Name()
	default:
		return strings.ToUpper(pkg[:1]) + pkg[1:] + t.Name()
	}
}

func (g *generator) describe(t reflect.Type) (schema object, script string) {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return g.describe(t.Elem())
	case t == reflect.TypeFor[Written]():
		return object{"type": []string{"string", "object"}}, "string | object"
	case is[encoding.TextMarshaler](t) || kind == reflect.String:
		return object{"type": "string"}, "string"
	case kind == reflect.Interface || is[json.Marshaler](t) && !is[interface{ neverNull() }](t):
		return object{}, "unknown"
	case kind == reflect.Bool:
		return object{"type": "boolean"}, "boolean"
	case kind == reflect.Float32 || kind == reflect.Float64:
		return object{"type": "number"}, "number"
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return g.define(t, func() (object, string) { return object{"type": "string", "contentEncoding": "base64"}, "string" })
	case kind == reflect.Slice || kind == reflect.Array:
		items, script := g.nullable(t.Elem(), t.Elem().Kind() == reflect.Slice)
		if strings.Contains(script, "|") {
			script = "(" + script + ")"
		}
		return object{"type": "array", "items": items}, script + "[]"
	case kind == reflect.Map:
		values, script := g.describe(t.Elem())
		return object{"type": "object", "additionalProperties": values}, "Record<string, " + script + ">"
	case kind == reflect.Struct:
		return g.define(t, func() (object, string) { return g.fields(t) })
	}
	return object{"type": "integer"}, "number"
}

// nullable allows null, if asked to, for a type that can be nil and is written so.
func (g *generator) nullable(t reflect.Type, asked bool) (object, string) {
	schema, script := g.describe(t)
	kind := t.Kind()
	list := kind == reflect.Slice && t.Elem().Kind() != reflect.Uint8 && !is[interface{ neverNull() }](t)
	if asked && (list || kind == reflect.Pointer || kind == reflect.Map) {
		return object{"anyOf": []object{schema, {"type": "null"}}}, script + " | null"
	}
	return schema, script
}

func (g *generator) define(t reflect.Type, body func() (object, string)) (object, string) {
	if t.Name() == "" {
		return body()
	}
	name := nameOf(t)
	if g.schemas[name] == nil {
		g.schemas[name] = object{} // a type may hold itself
		schema, script := body()
		doc := g.comments[t.PkgPath()+"."+t.Name()]
		g.schemas[name], g.scripts[name] = described(schema, doc), comment("", doc)+"export type "+name+" = "+script+";\n"
	}
	return object{"$ref": "#/$defs/" + name}, name
}

func described(schema object, doc string) object {
	if doc != "" {
		schema["description"] = strings.Join(strings.Fields(doc), " ")
	}
	return schema
}

func (g *generator) fields(t reflect.Type) (object, string) {
	properties, required, script := object{}, []string{}, ""
	var add func(t reflect.Type)
	add = func(t reflect.Type) {
		for field := range t.Fields() {
			tag, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			inner := field.Type
			if inner.Kind() == reflect.Pointer {
				inner = inner.Elem()
			}
			if field.Anonymous && tag == "" && inner.Kind() == reflect.Struct {
				defer add(inner) // after the fields that may hide its own
				continue
			}
			name, mark := cmp.Or(tag, field.Name), "?"
			if !field.IsExported() || tag == "-" || properties[name] != nil {
				continue
			}
			if !strings.Contains(options, "omit") {
				required, mark = append(required, name), ""
			}
			schema, fieldType := g.nullable(field.Type, mark == "")
			doc := g.comments[t.PkgPath()+"."+t.Name()+"."+field.Name]
			properties[name] = described(schema, doc)
			script += comment("  ", doc) + "  " + name + mark + ": " + fieldType + ";\n"
		}
	}
	add(t)
	schema := object{"type": "object", "properties": properties, "required": required}
	if script == "" {
		return schema, "Record<string, never>"
	}
	return schema, "{\n" + script + "}"
}

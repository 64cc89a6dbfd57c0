package link_test

import (
	"bytes"
	"encoding/json"
	"sync"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// checked keeps the text from which a value was decoded.
type checked[T any] struct {
	value T
	text  []byte
}

func (c *checked[T]) UnmarshalJSON(text []byte) error {
	c.text = bytes.Clone(text)
	return json.Unmarshal(text, &c.value)
}

var published = struct {
	sync.Mutex
	*jsonschema.Compiler
}{Compiler: jsonschema.NewCompiler()}

func publishedSchema(t *testing.T, pointer string) *jsonschema.Schema {
	t.Helper()
	published.Lock()
	defer published.Unlock()
	schema, err := published.Compile("../../docs/link.schema.json#" + pointer)
	must(t, err)
	return schema
}

func conforms(t *testing.T, method string, result []byte) {
	t.Helper()
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(result))
	must(t, err)
	if err := publishedSchema(t, "/methods/"+method+"/result").Validate(value); err != nil {
		t.Errorf("the result of %s does not fit the schema: %v", method, err)
	}
}

func TestSchemaTellsRightParamsFromWrong(t *testing.T) {
	order := publishedSchema(t, "/methods/order/params")
	for _, c := range []struct {
		params args
		right  bool
	}{
		{args{"run": "r1", "unit": "alpha", "mission": "{move: hall}"}, true},
		{args{"run": "r1", "unit": "alpha", "mission": args{"move": "hall"}}, true},
		{args{"run": "r1", "unit": "alpha"}, false},
		{args{"run": true, "unit": "alpha", "mission": "x"}, false},
	} {
		if err := order.Validate(c.params); (err == nil) != c.right {
			t.Errorf("%v: %v", c.params, err)
		}
	}
}

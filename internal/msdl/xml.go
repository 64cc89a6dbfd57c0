package msdl

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits on a file.
const (
	MaxBytes    = 64 << 20
	maxDepth    = 100
	maxElements = 2_000_000
)

// element is one of the file's, with its line. A nil element has no children and no text.
type element struct {
	name     string
	line     int
	text     []byte
	children []*element
}

// parse returns the root, or the line and cause of a failure.
func parse(content []byte) (root *element, line int, err error) {
	if len(content) > MaxBytes {
		return nil, 0, fmt.Errorf("it is past the limit of %d MiB", MaxBytes>>20)
	}
	// The decoder holds all of an element's attributes at once.
	if bytes.Count(content, []byte("=")) > maxElements {
		return nil, 0, fmt.Errorf("it is past the limit of %d attributes", maxElements)
	}
	d := xml.NewDecoder(transform.NewReader(bytes.NewReader(content), unicode.BOMOverride(transform.Nop)))
	d.CharsetReader = func(label string, input io.Reader) (io.Reader, error) {
		encoding, err := htmlindex.Get(label)
		// If the declaration could be read, UTF-16 has been dealt with by its byte order mark.
		if err != nil || strings.HasPrefix(strings.ToLower(label), "utf") {
			return input, err
		}
		return encoding.NewDecoder().Reader(input), nil
	}
	open := []*element{{}}
	for count := 0; ; {
		line, _ = d.InputPos()
		token, err := d.Token()
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return nil, syntax.Line, errors.New("it is not well-formed XML: " + syntax.Msg)
		} else if errors.Is(err, io.EOF) {
			return open[0].find("MilitaryScenario"), 0, nil
		} else if err != nil {
			return nil, line, err
		}
		switch top := open[len(open)-1]; t := token.(type) {
		case xml.StartElement:
			if count++; len(open) > maxDepth || count > maxElements {
				return nil, line, fmt.Errorf("it is past the limit of %d levels of nesting or %d elements", maxDepth, maxElements)
			}
			e := &element{name: t.Name.Local, line: line}
			top.children, open = append(top.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(top.text) > 0 || len(bytes.TrimSpace(t)) > 0 {
				top.text = append(top.text, t...)
			}
		}
	}
}

// all returns the descendants with a name, in any namespace and letter case, but none within another of them.
func (e *element) all(name string) (found []*element) {
	for i := 0; e != nil && i < len(e.children); i++ {
		if child := e.children[i]; strings.EqualFold(child.name, name) {
			found = append(found, child)
		} else {
			found = append(found, child.all(name)...)
		}
	}
	return found
}

// find returns the first of all, or nil.
func (e *element) find(name string) *element {
	if found := e.all(name); len(found) > 0 {
		return found[0]
	}
	return nil
}

// value returns the text of what find does, on one line.
func (e *element) value(name string) string {
	if found := e.find(name); found != nil {
		return strings.Join(strings.Fields(string(found.text)), " ")
	}
	return ""
}

// word is value for a handle or a member of an enumeration.
func (e *element) word(name string) string { return strings.ToUpper(e.value(name)) }

// numbers reads some that must all be there.
func (e *element) numbers(names ...string) (values []float64, err error) {
	for _, name := range names {
		x, err := strconv.ParseFloat(e.value(name), 64)
		if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
			return nil, fmt.Errorf("its %s is %.40q, and not a number such as 12.5", name, e.value(name))
		}
		values = append(values, x)
	}
	return values, nil
}

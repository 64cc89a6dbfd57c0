package osm

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// jsonReader streams GeoJSON and Overpass JSON one feature or element at a time.
type jsonReader struct {
	data    *dataset
	decoder *json.Decoder
	limit   *objectReader
}

func (d *dataset) readJSON(in io.Reader) error {
	limit := &objectReader{from: in, marks: ",[{"}
	lines := &lineCounter{from: limit}
	r := jsonReader{d, json.NewDecoder(lines), limit}
	r.decoder.UseNumber()
	// A GeoJSON sequence is one document after another.
	for {
		token, err := r.decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil && token != json.Delim('{') {
			err = errors.New("the JSON is malformed: something follows its end")
		}
		if err == nil {
			err = r.readDocument()
		}
		if err != nil {
			return r.locate(err, lines.newlines)
		}
	}
}

// locate adds the line at which the decoder stopped.
func (r *jsonReader) locate(err error, newlines int) error {
	unread, _ := io.ReadAll(r.decoder.Buffered()) // it is in memory
	if _, ok := errors.AsType[*json.SyntaxError](err); ok {
		// The decoder stays at the start of a bad value, and its own offset leaves out earlier tokens.
		if inner, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(unread, new(any))); ok && inner.Error() == err.Error() {
			unread = unread[max(inner.Offset-1, 0):]
		}
		err = fmt.Errorf("the JSON is malformed: %w", err)
	}
	if err = plainly(err); errors.Is(err, errTruncated) {
		unread = nil
	}
	return fmt.Errorf("line %d: %w", 1+newlines-bytes.Count(unread, []byte("\n")), err)
}

func (r *jsonReader) readDocument() error {
	var lone geoFeature
	var remark string
	var bounds *jsonBounds
	var box []float64
	var system referenceSystem
	simple := map[any]any{
		"type": &lone.Type, "id": &lone.ID, "geometry": &lone.Geometry, "properties": &lone.Properties,
		"remark": &remark, "bounds": &bounds, "bbox": &box, "crs": &system,
	}
	listed := false
	for r.decoder.More() {
		key, err := r.decoder.Token()
		switch {
		case err != nil:
		case key == "features":
			listed, err = true, readList(r, "feature", r.data.addFeature)
		case key == "elements":
			listed, err = true, readList(r, "element", r.data.addElement)
		case simple[key] != nil:
			if err = r.decode(simple[key]); err == nil {
				err = errors.Join(overpassFault(remark), system.check())
			}
		default:
			err = r.decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if _, err := r.decoder.Token(); err != nil {
		return err
	}
	if lone.Type == "Feature" {
		return r.data.addFeature(&lone)
	}
	if !listed {
		return errors.New(`this is JSON, but not a map: GeoJSON has "features" and Overpass JSON has "elements"`)
	}
	if bounds != nil {
		r.data.state(bounds.MinLat, bounds.MinLon, bounds.MaxLat, bounds.MaxLon)
	}
	if half := len(box) / 2; half >= 2 { // a third axis is height
		r.data.state(box[1], box[0], box[half+1], box[half])
	}
	return nil
}

func readList[T any](r *jsonReader, noun string, add func(*T) error) error {
	token, err := r.decoder.Token()
	if err != nil {
		return err
	}
	if token != json.Delim('[') {
		return fmt.Errorf(`"%ss" must be a list`, noun)
	}
	for number := 1; r.decoder.More(); number++ {
		var item T
		if err := r.decode(&item); err != nil {
			return err
		}
		if err := add(&item); err != nil {
			return fmt.Errorf("%s %d: %w", noun, number, err)
		}
	}
	_, err = r.decoder.Token()
	return err
}

func (r *jsonReader) decode(into any) error {
	r.limit.next()
	err := r.decoder.Decode(into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field == "" {
			return fmt.Errorf("a JSON %.40s does not belong here", wrong.Value)
		}
		return fmt.Errorf("%q cannot be a JSON %.40s", wrong.Field, wrong.Value)
	}
	return err
}

// lineCounter counts the lines read, and blanks the record separators of a GeoJSON sequence.
type lineCounter struct {
	from     io.Reader
	newlines int
}

func (c *lineCounter) Read(p []byte) (int, error) {
	n, err := c.from.Read(p)
	for i, b := range p[:n] {
		switch b {
		case '\n':
			c.newlines++
		case '\x1e':
			p[i] = ' '
		}
	}
	return n, err
}

// tagsOf turns JSON values into tags. Lists, objects and nulls are not tags.
func tagsOf(properties map[string]any) tags {
	var t tags
	for key, value := range properties {
		t = append(t, tag{key, tagText(value)})
	}
	return t.sorted()
}

func tagText(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case json.Number:
		return v.String()
	case bool:
		if v {
			return "yes"
		}
		return "no"
	}
	return ""
}

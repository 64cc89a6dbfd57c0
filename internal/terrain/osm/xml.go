package osm

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/htmlindex"
)

// xmlReader follows the elements of an OSM XML file.
type xmlReader struct {
	data *dataset
	// open holds the names of the elements around the reader.
	open     []string
	rootSeen bool
	// object is being read while inObject is set.
	object   object
	inObject bool
}

func (d *dataset) readXML(in io.Reader) error {
	limit := &objectReader{from: in, marks: "<="}
	decoder := xml.NewDecoder(limit)
	decoder.CharsetReader = decodeCharset
	r := xmlReader{data: d}
	for {
		if len(r.open) <= 1 {
			limit.next()
		}
		token, err := decoder.RawToken()
		if err == nil {
			err = r.take(token)
		}
		if err == nil {
			continue
		}
		if errors.Is(err, io.EOF) && r.rootSeen && len(r.open) == 0 {
			return nil
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			err = fmt.Errorf("the XML is malformed: %.200s", syntax.Msg)
			if strings.Contains(syntax.Msg, "unexpected EOF") {
				err = errTruncated
			}
		}
		line, _ := decoder.InputPos()
		return fmt.Errorf("line %d: %w", line, plainly(err))
	}
}

func decodeCharset(label string, in io.Reader) (io.Reader, error) {
	if strings.HasPrefix(strings.ToLower(label), "utf") {
		return in, nil // the byte order mark has been acted on
	}
	charset, err := htmlindex.Get(label)
	if err != nil {
		return nil, err
	}
	return charset.NewDecoder().Reader(in), nil
}

var errWebPage = errors.New("this is a web page, not a map: the server probably answered the download with an error")

func (r *xmlReader) take(token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		if r.open = append(r.open, t.Name.Local); len(r.open) > maxXMLDepth {
			return fmt.Errorf("elements are nested more than %d deep", maxXMLDepth)
		}
		if err := r.start(t.Name.Local, t.Attr); err != nil {
			return err
		}
	case xml.EndElement:
		last := len(r.open) - 1
		if last < 0 || r.open[last] != t.Name.Local {
			return fmt.Errorf("the XML is malformed: </%.40s> does not match the element that is open", t.Name.Local)
		}
		r.open = r.open[:last]
		if last == 1 && r.inObject {
			r.inObject = false
			return r.data.add(&r.object)
		}
	case xml.CharData:
		if len(r.open) == 2 && r.open[1] == "remark" {
			return overpassFault(string(t))
		}
	case xml.Directive:
		if strings.HasPrefix(strings.ToLower(string(t)), "doctype html") {
			return errWebPage
		}
	}
	return nil
}

func (r *xmlReader) start(name string, list []xml.Attr) error {
	a := attributes{list: list}
	switch {
	case len(r.open) == 1:
		r.rootSeen = true
		return checkRoot(name)
	case len(r.open) == 2:
		r.startTopLevel(name, &a)
	case r.inObject:
		r.startPart(name, &a)
	}
	if a.err != nil {
		return fmt.Errorf("<%s>: %w", name, a.err)
	}
	return nil
}

func checkRoot(name string) error {
	switch strings.ToLower(name) {
	case "osm":
		return nil
	case "html":
		return errWebPage
	case "osmchange":
		return errors.New("this is a list of changes (osmChange), not a map")
	}
	return fmt.Errorf("this is XML, but not OpenStreetMap: it starts with <%.40s>, not <osm>", name)
}

func (r *xmlReader) startTopLevel(name string, a *attributes) {
	if k, ok := kindNamed(name); ok {
		r.inObject = true
		r.object = object{
			kind: k, id: a.integer("id"), at: a.position(),
			deleted: a.text("action") == "delete" || a.text("visible") == "false",
		}
		if a.text("version") != "" {
			r.object.version = int32(a.integer("version"))
		}
		return
	}
	switch name {
	case "bounds":
		r.data.state(a.number("minlat"), a.number("minlon"), a.number("maxlat"), a.number("maxlon"))
	case "bound": // as Osmosis writes it
		var south, west, north, east float64
		if _, err := fmt.Sscanf(a.text("box"), "%f,%f,%f,%f", &south, &west, &north, &east); err == nil {
			r.data.state(south, west, north, east)
		}
	}
}

func (r *xmlReader) startPart(name string, a *attributes) {
	o := &r.object
	switch name {
	case "tag":
		o.tags = append(o.tags, tag{a.text("k"), a.text("v")})
	case "center":
		o.at = a.position()
	case "member":
		k, _ := kindNamed(a.text("type"))
		m := member{kind: k, ref: a.integer("ref"), inner: a.text("role") == "inner"}
		if at := a.position(); at != nowhere {
			m.line = []point{at}
		}
		o.members = append(o.members, m)
	case "nd":
		if len(o.members) > 0 {
			m := &o.members[len(o.members)-1]
			m.line = append(m.line, a.position())
			return
		}
		o.line = append(o.line, a.position())
		if a.text("ref") != "" {
			o.refs = append(o.refs, a.integer("ref"))
		}
	}
}

// attributes reads an element's attributes, and keeps the first fault.
type attributes struct {
	list []xml.Attr
	err  error
}

func (a *attributes) text(name string) string {
	for i := range a.list {
		if a.list[i].Name.Local == name {
			return a.list[i].Value
		}
	}
	return ""
}

func (a *attributes) integer(name string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(a.text(name)), 10, 64)
	a.check(err, name, "a whole number")
	return n
}

func (a *attributes) number(name string) float64 {
	x, err := strconv.ParseFloat(strings.TrimSpace(a.text(name)), 64)
	a.check(err, name, "a number")
	return x
}

func (a *attributes) check(err error, name, expected string) {
	if err != nil && a.err == nil {
		a.err = fmt.Errorf("%s must be %s, not %.40q", name, expected, a.text(name))
	}
}

func (a *attributes) position() point {
	if a.text("lat") == "" && a.text("lon") == "" {
		return nowhere
	}
	p, err := pointAt(a.number("lat"), a.number("lon"))
	if a.err == nil {
		a.err = err
	}
	return p
}

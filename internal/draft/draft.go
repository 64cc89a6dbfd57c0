// Package draft holds a scenario while it is edited: its text, the steps that
// can be undone, and where everything in it is on the map, faults included.
package draft

import (
	"bytes"
	"slices"

	"picket/internal/record"
	"picket/internal/setup"
	"picket/internal/terrain"
	"picket/scenario"
)

// The steps that can be undone are bounded by their number and by their bytes in all.
const (
	mostSteps = 500
	mostBytes = 64 << 20
)

// Draft is for one goroutine at a time.
type Draft struct {
	// File is where it is or would be saved. The paths in it start from that file's folder.
	File string
	// Hasty lets Layout answer before a change to the drawing has been built into a real or generated map.
	Hasty bool

	text         []byte
	past, future [][]byte
	// disk is the file as it was last read or written, or nil if the draft has never been in one.
	disk     []byte
	guard    Guard
	surveyor setup.Surveyor
	// layout is nil until the present text has been surveyed.
	layout *Layout
	ground *terrain.Map
	due    *setup.Rebuilding
}

// Guard reports the paths in a scenario that may not be read, and marks them Broken.
type Guard func(file string, s *scenario.Scenario) scenario.Faults

// New returns a draft of a text that is in no file yet.
func New(file string, text []byte, guard Guard) *Draft {
	return &Draft{File: file, text: text, guard: guard}
}

// Text returns what Save would write.
func (d *Draft) Text() []byte { return d.text }

// Filed reports whether the draft has a file.
func (d *Draft) Filed() bool { return d.disk != nil }

// Saved reports whether the text is as it was when its file was last read or written.
func (d *Draft) Saved() bool { return d.Filed() && bytes.Equal(d.disk, d.text) }

// Steps returns how many can be undone, and how many redone.
func (d *Draft) Steps() (undo, redo int) { return len(d.past), len(d.future) }

// Apply makes edits, in order, as one step. If one cannot be made, none is.
func (d *Draft) Apply(edits ...Edit) error {
	text := d.text
	for _, edit := range edits {
		var err error
		if text, err = edit.apply(text); err != nil {
			return record.BadInput("%v", err)
		}
	}
	if len(text) > scenario.MaxBytes {
		return record.BadInput("this would take the scenario past the limit of %d MiB", scenario.MaxBytes>>20)
	}
	if bytes.Equal(text, d.text) {
		return nil
	}
	d.past, d.future, d.text, d.layout = append(d.past, d.text), nil, text, nil
	for i, size := len(d.past)-1, 0; i >= 0; i-- {
		if size += len(d.past[i]); size > mostBytes || len(d.past)-i > mostSteps {
			d.past = slices.Delete(d.past, 0, i+1)
			break
		}
	}
	return nil
}

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.step(&d.past, &d.future) }

// Redo makes again the last step that was undone, if there is one.
func (d *Draft) Redo() { d.step(&d.future, &d.past) }

func (d *Draft) step(from, to *[][]byte) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, d.text)
		d.text, *from, d.layout = (*from)[last], (*from)[:last], nil
	}
}

// Map returns the map, or nil if a fault prevents it. It is the same one until an edit changes it.
func (d *Draft) Map() *terrain.Map {
	d.Layout()
	return d.ground
}

// Due returns the work that a provisional layout waits for, or nil. Run it, and give it to Adopt.
func (d *Draft) Due() *setup.Rebuilding {
	d.Layout()
	if d.due == nil {
		return nil
	}
	return new(*d.due)
}

// Adopt checks the draft again on the map that was due.
func (d *Draft) Adopt(done *setup.Rebuilding) {
	d.surveyor.Adopt(done)
	d.layout = nil
}

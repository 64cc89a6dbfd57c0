package sim

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/fnv"
)

// envelope guards a snapshot against damage and against the wrong run.
type envelope struct {
	Run      uint64
	Checksum uint32
	State    []byte
}

// fingerprint identifies what a snapshot does not hold but depends on.
func (w *World) fingerprint() uint64 {
	hash := fnv.New64a()
	p := w.terrain.Plan
	fmt.Fprint(hash, string(w.setup.Text), w.setup.Files, w.setup.Sets, w.options.Seed, w.setup.Parameters, p.Bounds, len(p.Buildings), len(p.Barriers))
	for _, demon := range w.options.Demons {
		fmt.Fprint(hash, demon.Name)
	}
	return hash.Sum64()
}

// Snapshot returns the whole state between two steps. Only the same build can be relied on to restore it.
func (w *World) Snapshot() ([]byte, error) {
	var saved, sealed bytes.Buffer
	if err := gob.NewEncoder(&saved).Encode(&w.state); err != nil {
		return nil, err
	}
	err := gob.NewEncoder(&sealed).Encode(envelope{w.fingerprint(), crc32.ChecksumIEEE(saved.Bytes()), saved.Bytes()})
	return sealed.Bytes(), err
}

// Restore returns to a snapshot of a run of the same scenario and seed. After an error nothing has changed.
func (w *World) Restore(snapshot []byte) error {
	var sealed envelope
	if err := gob.NewDecoder(bytes.NewReader(snapshot)).Decode(&sealed); err != nil || crc32.ChecksumIEEE(sealed.State) != sealed.Checksum {
		return errors.New("the snapshot is damaged, or is not a snapshot")
	}
	if sealed.Run != w.fingerprint() {
		return errors.New("the snapshot is of another scenario, map, seed or set of demons")
	}
	var restored state
	if err := gob.NewDecoder(bytes.NewReader(sealed.State)).Decode(&restored); err != nil {
		return fmt.Errorf("the snapshot is from another build: %w", err)
	}
	if w.Ceded != nil && restored.Ceded == nil {
		return errors.New("the snapshot is from before the run supplied minds only")
	}
	if w.state = restored; w.town != nil {
		w.town.State, w.Townspeople = *restored.Townspeople, &w.town.State
	}
	if w.Ceded != nil {
		w.standBack()
	}
	*w.terrain = *w.terrain.NewScene(&w.Changes)
	for _, k := range w.workers.all {
		k.lines = sightLines{}
	}
	w.crowd.rebuild(w)
	clear(w.perceived)
	for id := range w.soldiers() {
		if w.Taken(id) {
			w.watchTaken(id)
		}
	}
	w.clearFrame()
	w.explainInert()
	return nil
}

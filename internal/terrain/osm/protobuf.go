package osm

import (
	"encoding/binary"
	"errors"

	"github.com/paulmach/protoscan"
)

var errDamaged = errors.New("the data is damaged")

// field is one field of a protocol buffer: a whole number, or else bytes.
type field struct {
	number int
	value  uint64
	bytes  []byte
}

func zigzag(v uint64) int64 { return int64(v>>1) ^ -int64(v&1) }

// eachField visits the fields of a message until visit fails.
func eachField(data []byte, visit func(field) error) error {
	m := protoscan.New(data)
	for m.Next() {
		f := field{number: m.FieldNumber()}
		var err error
		switch m.WireType() {
		case protoscan.WireTypeVarint:
			from := m.Index
			if f.value, err = m.Uint64(); err == nil {
				f.bytes = data[from:m.Index] // so that a lone number also reads as a packed list
			}
		case protoscan.WireTypeLengthDelimited:
			f.bytes, err = m.Bytes()
		case protoscan.WireType32bit:
			_, err = m.Fixed32()
		case protoscan.WireType64bit:
			_, err = m.Fixed64()
		default:
			err = errDamaged
		}
		if err != nil {
			return errDamaged
		}
		if err := visit(f); err != nil {
			return err
		}
	}
	if m.Err() != nil {
		return errDamaged
	}
	return nil
}

// columns holds a message's fields by number. The parts of a list that was
// written in several pieces are joined.
type columns [11]column

func (c *columns) read(data []byte) error {
	*c = columns{}
	return eachField(data, func(f field) error {
		if f.number < 0 || f.number >= len(c) {
			return nil
		}
		if to := &c[f.number]; to.rest == nil {
			to.rest = f.bytes[:len(f.bytes):len(f.bytes)]
		} else {
			to.rest = append(to.rest, f.bytes...)
		}
		return nil
	})
}

// err reports whether any column was read past its end.
func (c *columns) err() error {
	for i := range c {
		if c[i].overrun {
			return errDamaged
		}
	}
	return nil
}

// column is a packed list of numbers, consumed from the front.
type column struct {
	rest    []byte
	sum     int64
	overrun bool
}

func (c *column) more() bool { return len(c.rest) > 0 }

// count returns how many numbers are left.
func (c *column) count() int {
	n := 0
	for _, b := range c.rest {
		n += int(^b >> 7)
	}
	return n
}

func (c *column) next() uint64 {
	value, size := binary.Uvarint(c.rest)
	if size <= 0 {
		c.rest, c.overrun = nil, true
		return 0
	}
	c.rest = c.rest[size:]
	return value
}

// nextOr returns the next number, or fallback for a field that was left out.
func (c *column) nextOr(fallback uint64) uint64 {
	if !c.more() {
		return fallback
	}
	return c.next()
}

// nextSum returns the next value of a list that is stored as signed differences.
func (c *column) nextSum() int64 {
	c.sum += zigzag(c.next())
	return c.sum
}

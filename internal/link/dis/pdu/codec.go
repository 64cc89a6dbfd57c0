package pdu

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"iter"
)

const (
	headerSize, parameterSize = 12, 16
	// MaxSize is the standard's limit on a PDU, and on a bundle of them.
	MaxSize = 8192
)

// Why a PDU cannot be read.
var (
	ErrMalformed = errors.New("malformed")
	ErrOversized = errors.New("oversized")
	ErrVersion   = errors.New("not DIS version 6 or 7")
)

// Size returns the bytes that a PDU with a Body needs, which its header may declare wrongly.
func (p *PDU) Size() int { return headerSize + binary.Size(p.Body) + parameterSize*len(p.Parameters) }

// Append writes the PDU, with the type, family and length that its body calls for.
func (p PDU) Append(data []byte) []byte {
	p.Type, p.Family = p.Body.kind()
	p.Length = uint16(p.Size())
	for _, part := range []any{&p.Header, p.Body, p.Parameters} {
		data, _ = binary.Append(data, binary.BigEndian, part) // all have fixed sizes
	}
	return data
}

// Read yields the PDUs of a datagram. Those of other types have no Body. An error ends it, since the next PDU cannot then be found.
func Read(datagram []byte) iter.Seq2[PDU, error] {
	return func(yield func(PDU, error) bool) {
		if len(datagram) > MaxSize {
			yield(PDU{}, fmt.Errorf("%w: %d bytes, and the limit is %d", ErrOversized, len(datagram), MaxSize))
			return
		}
		for rest := datagram; ; {
			p, size, err := first(rest)
			if !yield(p, err) || err != nil {
				return
			}
			// Version 7 pads within a bundle, and some senders send their whole buffer. No PDU begins with 0.
			if rest = bytes.TrimLeft(rest[size:], "\x00"); len(rest) == 0 {
				return
			}
		}
	}
}

func first(data []byte) (p PDU, size int, err error) {
	if _, err := binary.Decode(data, binary.BigEndian, &p.Header); err != nil {
		return p, 0, fmt.Errorf("%w: %d bytes are too few for a header", ErrMalformed, len(data))
	}
	if p.Version != 6 && p.Version != 7 {
		return p, 0, fmt.Errorf("%w: it says %d", ErrVersion, p.Version)
	}
	body, count := bodyOf(p.Type)
	declared := int(p.Length)
	if p.Body = body; body == nil {
		if declared < headerSize || declared > len(data) {
			return p, len(data), nil
		}
		return p, declared, nil
	}
	fixed, err := binary.Decode(data[headerSize:], binary.BigEndian, body)
	p.Parameters = make([][parameterSize]byte, *count)
	if size = p.Size(); err != nil || size > len(data) {
		return p, 0, fmt.Errorf("%w: a PDU of type %d needs %d bytes and has %d", ErrMalformed, p.Type, size, len(data))
	}
	for i := range p.Parameters {
		copy(p.Parameters[i][:], data[headerSize+fixed+i*parameterSize:])
	}
	// Some libraries leave the length at 0, or do not count the parameters. The content then says where the PDU ends.
	if declared > size && declared <= len(data) {
		size = declared
	}
	return p, size, nil
}

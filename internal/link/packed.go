package link

import (
	"bytes"
	"encoding/binary"
	"encoding/json"

	"github.com/klauspost/compress/gzip"
)

// List is a slice that is never null in JSON.
type List[T any] []T

// MarshalJSON writes nil as [].
func (l List[T]) MarshalJSON() ([]byte, error) {
	if l == nil {
		return []byte("[]"), nil
	}
	return json.Marshal([]T(l))
}

func (List[T]) neverNull() {}

// Bytes is base64 of one byte for each item.
type Bytes []byte

// Floats is base64 of little-endian 32-bit floats: a Float32Array.
type Floats []byte

// Ints is base64 of little-endian signed 32-bit integers: an Int32Array.
type Ints []byte

// Series is base64 of gzip of little-endian signed 32-bit differences. Their running sum gives the values.
type Series []byte

// pack never returns nil, which JSON would write as null.
func pack[T float32 | int32 | uint8](values []T) []byte {
	packed, _ := binary.Append([]byte{}, binary.LittleEndian, values) // the size of T is fixed
	return packed
}

func seriesOf(values []int32) Series {
	differences, last := make([]int32, len(values)), int32(0)
	for i, value := range values {
		differences[i], last = value-last, value
	}
	var out bytes.Buffer
	zipper := gzip.NewWriter(&out)
	_, _ = zipper.Write(pack(differences)) // a buffer takes everything
	_ = zipper.Close()
	return out.Bytes()
}

package record

import (
	"encoding/binary"
	"errors"
	"math"
	"strconv"
	"unsafe"

	"picket/geo"
)

// coder writes values to bytes or reads them back. Each layout is one function
// that hands its fields to a coder, so the two directions cannot drift apart.
type coder struct {
	reading bool
	// data is what has been written, or what is still to be read.
	data []byte
	// broken is set once a read has run off the end. Later reads give zeros.
	broken bool
	// skimming passes over texts, figures and lists, and leaves no meaning in what it reads into.
	skimming bool
	// room is the memory that what is read may still take. An item can be far larger than the bytes that stand for it.
	room int64
}

var errGarbled = errors.New("a block of data is garbled")

// smallRoom is far above what a block of legs takes, or one person's decisions in a chunk.
const smallRoom = 32 << 20

func reader(data []byte) *coder { return &coder{reading: true, data: data, room: smallRoom} }

// grow adds an item for a reader to fill.
func grow[S ~[]T, T any](c *coder, items *S) {
	var item T
	if c.room -= int64(unsafe.Sizeof(item)); c.room < 0 {
		c.broken, c.data = true, nil
	}
	*items = append(*items, item)
}

// finish reports whether everything was read, and no more.
func (c *coder) finish() error {
	if c.broken || len(c.data) > 0 {
		return errGarbled
	}
	return nil
}

func (c *coder) take(n int) []byte {
	if n < 0 || n > len(c.data) {
		c.broken, c.data = true, nil
		return nil
	}
	taken := c.data[:n]
	c.data = c.data[n:]
	return taken
}

func (c *coder) nextInt() int64 {
	if len(c.data) > 0 && c.data[0] < 0x80 { // nearly all are one byte
		b := int64(c.data[0])
		c.data = c.data[1:]
		return b>>1 ^ -(b & 1)
	}
	value, n := binary.Varint(c.data)
	if n <= 0 {
		n = -1
	}
	c.take(n)
	return value
}

// integer codes a zigzag varint.
func integer[T ~int | ~int32 | ~int64 | ~uint8 | ~uint32 | ~uint64](c *coder, v *T) {
	if c.reading {
		*v = T(c.nextInt())
	} else {
		c.data = binary.AppendVarint(c.data, int64(*v))
	}
}

// since codes an integer as its difference from another.
func since(c *coder, v *int32, base int32) {
	difference := *v - base
	if integer(c, &difference); c.reading {
		*v = base + difference
	}
}

// list codes a count and then each item.
func list[S ~[]T, T any](c *coder, items *S, code func(*coder, *T)) {
	n := len(*items)
	integer(c, &n)
	// A garbled count must not size an allocation.
	for i := 0; i < n && !c.broken; i++ {
		at := i
		if c.skimming {
			at = 0
		}
		if c.reading && at == len(*items) {
			grow(c, items)
		}
		code(c, &(*items)[at])
	}
}

// optional codes whether there is an item, and then the item.
func optional[T any](c *coder, item **T, code func(*coder, *T)) {
	present := *item != nil
	if c.flag(&present); !present {
		return
	}
	if c.reading {
		*item = new(T)
	}
	code(c, *item)
}

func (c *coder) flag(v *bool) {
	n := 0
	if *v {
		n = 1
	}
	integer(c, &n)
	if c.reading {
		*v = n != 0
	}
}

func (c *coder) text(v *string) {
	n := len(*v)
	integer(c, &n)
	if !c.reading {
		c.data = append(c.data, *v...)
	} else if text := c.take(n); !c.skimming {
		*v = string(text)
	}
}

// bytes codes a length and so many bytes. What it reads is not a copy.
func (c *coder) bytes(v *[]byte) {
	n := len(*v)
	if integer(c, &n); c.reading {
		*v = c.take(n)
	} else {
		c.data = append(c.data, *v...)
	}
}

// exact codes all 64 bits of a number.
func (c *coder) exact(v *float64) {
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint64(c.data, math.Float64bits(*v))
	} else if b := c.take(8); b != nil {
		*v = math.Float64frombits(binary.LittleEndian.Uint64(b))
	}
}

func (c *coder) single(v *float32) {
	if !c.reading {
		c.data = binary.LittleEndian.AppendUint32(c.data, math.Float32bits(*v))
	} else if b := c.take(4); b != nil {
		*v = math.Float32frombits(binary.LittleEndian.Uint32(b))
	}
}

// figure codes a number to about seven digits.
func (c *coder) figure(v *float64) {
	short := float32(*v)
	c.single(&short)
	if !c.reading || c.skimming {
		return
	}
	// By way of decimals, 0.3 comes back as 0.3 and not 0.30000001192092896. Most figures are 0 or 1, and need none of that.
	if *v = float64(short); short != 0 && short != 1 {
		*v, _ = strconv.ParseFloat(strconv.FormatFloat(float64(short), 'g', -1, 32), 64)
	}
}

// position codes a point to the centimetre.
func (c *coder) position(v *geo.Vec) {
	p := round(*v, perMetre)
	integer(c, &p.x)
	integer(c, &p.y)
	if c.reading {
		*v = p.over(perMetre)
	}
}

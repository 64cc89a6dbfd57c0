package record

import (
	"fmt"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// A block may unpack to freeBytes and maxExpansion times its stored size, up to maxBlock.
// The free part is for what packs to almost nothing, such as the largest map of flat ground.
const (
	freeBytes    = 128 << 20
	maxExpansion = 100
	maxBlock     = 1 << 31
)

var errSwollen = fmt.Errorf("a block of data is past the limit of %d MiB and %d times its stored size", freeBytes>>20, maxExpansion)

func allowance(block []byte) int64 { return freeBytes + maxExpansion*int64(len(block)) }

// These options are constant and valid, so the constructors cannot fail.
var (
	packer = sync.OnceValue(func() *zstd.Encoder {
		e, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithZeroFrames(true), zstd.WithEncoderConcurrency(1))
		return e
	})
	unpacker = sync.OnceValue(func() *zstd.Decoder {
		d, _ := zstd.NewReader(nil, zstd.WithDecodeAllCapLimit(true))
		return d
	})
)

// pack compresses a block, with a checksum.
func pack(data []byte) []byte { return packer().EncodeAll(data, nil) }

func unpack(block []byte) ([]byte, error) { return unpackInto(nil, block) }

// unpackInto reuses a buffer, and grows it no more than the block's frame says that it holds.
func unpackInto(buffer, block []byte) ([]byte, error) {
	// Only a frame of fewer bytes than this leaves out its size. The slack also lets the decoder copy in whole words.
	const slack = 256
	var frame zstd.Header
	if err := frame.Decode(block); err != nil {
		return nil, errGarbled
	}
	if frame.FrameContentSize > uint64(min(allowance(block), maxBlock)) {
		return nil, errSwollen
	}
	return unpacker().DecodeAll(block, slices.Grow(buffer[:0], int(frame.FrameContentSize)+slack))
}

// decode unpacks a block and reads all of it as one value.
func decode[T any](block []byte, into *T, code func(*coder, *T)) error {
	data, err := unpack(block)
	if err != nil {
		return err
	}
	c := reader(data)
	c.room = allowance(block)
	code(c, into)
	return c.finish()
}

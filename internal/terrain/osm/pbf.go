package osm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
)

// The field numbers here and in pbfblock.go are those of fileformat.proto and
// osmformat.proto, described at https://wiki.openstreetmap.org/wiki/PBF_Format.

var knownFeatures = []string{"OsmSchema-V0.6", "DenseNodes", "HistoricalInformation", "LocationsOnWays"}

const nanodegreesPerDegree = 1e9

type pbfReader struct {
	data   *dataset
	in     io.Reader
	budget *expansion
	// content is reused for each block.
	content []byte
}

func (d *dataset) readPBF(in io.Reader, budget *expansion) error {
	r := pbfReader{data: d, in: in, budget: budget}
	for number := 1; ; number++ {
		var size uint32
		err := binary.Read(in, binary.BigEndian, &size)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = r.readFileBlock(uint64(size))
		}
		if err != nil {
			return fmt.Errorf("block %d: %w", number, plainly(err))
		}
	}
}

func (r *pbfReader) readFileBlock(headerSize uint64) error {
	const typeField, sizeField = 1, 3
	header, err := readMessage(r.in, headerSize, maxBlobHeaderBytes)
	if err != nil {
		return err
	}
	blob, err := readMessage(r.in, header[sizeField].next(), maxBlobBytes)
	if err != nil {
		return err
	}
	if err := header.err(); err != nil {
		return err
	}
	var readContent func([]byte) error
	switch string(header[typeField].rest) {
	case "OSMHeader":
		readContent = r.data.readHeaderBlock
	case "OSMData":
		readContent = r.data.readDataBlock
	default:
		return nil // the specification says to skip other types
	}
	content, err := r.inflate(blob)
	if err != nil {
		return err
	}
	return readContent(content)
}

func checkSize(size, limit uint64) error {
	if size > limit {
		return fmt.Errorf("it claims %d bytes, and the format allows %d", size, limit)
	}
	return nil
}

func readMessage(in io.Reader, size, limit uint64) (*columns, error) {
	if err := checkSize(size, limit); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(in, data); err != nil {
		return nil, err
	}
	var message columns
	return &message, message.read(data)
}

// inflate returns a blob's content.
func (r *pbfReader) inflate(blob *columns) ([]byte, error) {
	const rawField, sizeField, zlibField, lzmaField, lz4Field, zstdField = 1, 2, 3, 4, 6, 7
	if blob[rawField].rest != nil {
		return blob[rawField].rest, nil
	}
	size := blob[sizeField].nextOr(0)
	if err := checkSize(size, maxBlobBytes); err != nil {
		return nil, err
	}
	if err := r.budget.spend(int(size)); err != nil {
		return nil, err
	}
	r.content = slices.Grow(r.content[:0], int(size))
	content := r.content[:size:size]
	var got int
	var err error
	switch {
	case blob[zlibField].more():
		got, err = inflateZlib(blob[zlibField].rest, content)
	case blob[zstdField].more():
		got, err = inflateZstd(blob[zstdField].rest, content)
	case blob[lz4Field].more():
		got, err = lz4.UncompressBlock(blob[lz4Field].rest, content)
	case blob[lzmaField].more():
		return nil, errors.New("it is compressed with LZMA, which is not supported")
	default:
		return nil, errDamaged
	}
	if err != nil || got != len(content) {
		return nil, errors.New("the compressed data is damaged")
	}
	return content, nil
}

func inflateZlib(packed, into []byte) (int, error) {
	in, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return 0, err
	}
	got, err := io.ReadFull(in, into)
	if err != nil {
		return got, err
	}
	// The checksum is only checked at the end of the stream.
	extra, err := io.Copy(io.Discard, io.LimitReader(in, 1))
	return got + int(extra), err
}

func inflateZstd(packed, into []byte) (int, error) {
	decoder, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true))
	if err != nil {
		return 0, err
	}
	defer decoder.Close()
	content, err := decoder.DecodeAll(packed, into[:0])
	copy(into, content)
	return len(content), err
}

func (d *dataset) readHeaderBlock(data []byte) error {
	const boxField, requiredField = 1, 4
	return eachField(data, func(f field) error {
		switch f.number {
		case boxField:
			const left, right, top, bottom = 1, 2, 3, 4
			var box columns
			if err := box.read(f.bytes); err != nil {
				return err
			}
			side := func(number int) float64 { return float64(box[number].nextSum()) / nanodegreesPerDegree }
			d.state(side(bottom), side(left), side(top), side(right))
		case requiredField:
			if !slices.Contains(knownFeatures, string(f.bytes)) {
				return fmt.Errorf("the file requires the feature %.80q, which is not supported", f.bytes)
			}
		}
		return nil
	})
}

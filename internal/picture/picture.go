// Package picture draws maps and runs for people to read.
package picture

import (
	"image"
	"image/png"
	"io"

	"picket/internal/record/atomicfile"
)

// Save writes img to path as a PNG. An older file stays whole until the new one is.
func Save(path string, img image.Image) error {
	return atomicfile.Write(path, true, func(w io.Writer) error {
		encoder := png.Encoder{CompressionLevel: png.BestSpeed}
		return encoder.Encode(w, img)
	})
}

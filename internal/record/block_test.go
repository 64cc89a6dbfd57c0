package record

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"
)

// The size that a frame states is spelt in several ways, and small frames leave it out.
func TestABlockOfAnySizeUnpacks(t *testing.T) {
	check := func(t interface{ Fatalf(string, ...any) }, data []byte) {
		if got, err := unpack(pack(data)); err != nil || !bytes.Equal(got, data) {
			t.Fatalf("%d bytes came back as %d: %v", len(data), len(got), err)
		}
	}
	for _, size := range []int{0, 1, 255, 256, 257, 1023, 1024, 1025, 65791, 65792, 128 << 10, 128<<10 + 1, 9 << 20} {
		check(t, make([]byte, size))
	}
	rapid.Check(t, func(t *rapid.T) {
		check(t, bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 1, 300).Draw(t, "part"), rapid.IntRange(1, 2000).Draw(t, "times")))
	})
}

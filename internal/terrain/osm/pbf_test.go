package osm

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"
)

func numberField(number int, value uint64) []byte {
	return binary.AppendUvarint(binary.AppendUvarint(nil, uint64(number)<<3), value)
}

func bytesField(number int, parts ...[]byte) []byte {
	data := slices.Concat(parts...)
	return append(binary.AppendUvarint(binary.AppendUvarint(nil, uint64(number)<<3|2), uint64(len(data))), data...)
}

func differences(values ...int64) (packed []byte) {
	previous := int64(0)
	for _, v := range values {
		packed, previous = binary.AppendVarint(packed, v-previous), v
	}
	return packed
}

func signedField(number int, value int64) []byte {
	return binary.AppendVarint(binary.AppendUvarint(nil, uint64(number)<<3), value)
}

type pbfStyle struct {
	dense       bool
	compression string
	// offset is the block's latitude and longitude offset, in units of 100 nanodegrees.
	offset  int64
	feature string
}

func fileBlock(blockType string, blob ...[]byte) []byte {
	data := slices.Concat(blob...)
	header := append(bytesField(1, []byte(blockType)), numberField(3, uint64(len(data)))...)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(header))), header, data)
}

func (style pbfStyle) blob(content []byte) []byte {
	size := numberField(2, uint64(len(content)))
	switch style.compression {
	case "zlib":
		var out bytes.Buffer
		packer := zlib.NewWriter(&out)
		_, _ = packer.Write(content)
		_ = packer.Close()
		return append(size, bytesField(3, out.Bytes())...)
	case "zstd":
		return append(size, bytesField(7, zstd.EncodeTo(nil, content))...)
	}
	return bytesField(1, content)
}

func (style pbfStyle) header() []byte {
	content := bytesField(4, []byte("OsmSchema-V0.6"))
	if style.feature != "" {
		content = append(content, bytesField(4, []byte(style.feature))...)
	}
	return fileBlock("OSMHeader", style.blob(append(content, bytesField(5, []byte("An optional feature"))...)))
}

// pbf writes the scene as one data block, with a granularity of 50 nanodegrees.
func (s *scene) pbf(style pbfStyle) []byte {
	table := []string{""}
	index := func(text string) []byte {
		table = append(table, text)
		return binary.AppendUvarint(nil, uint64(len(table)-1))
	}
	var groups, denseTags, versions, visible []byte
	var ids, lats, lons []int64
	for _, o := range s.objects {
		var keys, values, pairs, roles, kinds []byte
		for _, t := range o.tags {
			k, v := index(t.key), index(t.value)
			keys, values, pairs = append(keys, k...), append(values, v...), slices.Concat(pairs, k, v)
		}
		refs, shown := slices.Clone(o.refs), byte(1)
		for _, m := range o.members {
			refs, roles, kinds = append(refs, m.ref), append(roles, index(roleOf(m))...), append(kinds, byte(m.kind))
		}
		if o.deleted {
			shown = 0
		}
		common := slices.Concat(bytesField(2, keys), bytesField(3, values), bytesField(4, numberField(1, uint64(o.version)), numberField(6, uint64(shown))))
		lat, lon := 2*(int64(o.at.lat)-style.offset), 2*(int64(o.at.lon)-style.offset)
		var item []byte
		switch {
		case o.kind == wayKind:
			item = bytesField(3, numberField(1, uint64(o.id)), common, bytesField(8, differences(refs...)))
		case o.kind == relationKind:
			item = bytesField(4, numberField(1, uint64(o.id)), common, bytesField(8, roles), bytesField(9, differences(refs...)), bytesField(10, kinds))
		case style.dense:
			ids, lats, lons = append(ids, o.id), append(lats, lat), append(lons, lon)
			denseTags, versions, visible = append(append(denseTags, pairs...), 0), append(versions, byte(o.version)), append(visible, shown)
		default:
			item = bytesField(1, signedField(1, o.id), common, signedField(8, lat), signedField(9, lon))
		}
		groups = append(groups, bytesField(2, item)...)
	}
	groups = append(groups, bytesField(2, bytesField(2, bytesField(1, differences(ids...)), bytesField(5, bytesField(1, versions), bytesField(6, visible)),
		bytesField(8, differences(lats...)), bytesField(9, differences(lons...)), bytesField(10, denseTags)))...)
	var texts []byte
	for _, text := range table {
		texts = append(texts, bytesField(1, []byte(text))...)
	}
	offset := uint64(100 * style.offset)
	block := slices.Concat(bytesField(1, texts), groups, numberField(17, 50), numberField(19, offset), numberField(20, offset))
	return append(style.header(), fileBlock("OSMData", style.blob(block))...)
}

var pbfStyles = []pbfStyle{
	{}, {dense: true}, {dense: true, compression: "zlib", offset: 5000}, {compression: "zstd", offset: -7, feature: "HistoricalInformation"},
}

func TestPBFStylesMatchXML(t *testing.T) {
	for _, style := range pbfStyles {
		expect(t, fmt.Sprint(style), mustRead(t, town().pbf(style)), town().plan(t))
	}
}

func TestOnlyTheLatestVersionCounts(t *testing.T) {
	s := town()
	for _, o := range slices.Clone(s.objects) {
		switch o.version = 2; {
		case o.tags.has("amenity"):
			o.deleted = true
		case o.tags.is("building", "house"):
			o.tags = tagList("building=barn")
		case o.tags.has("barrier") && o.kind == wayKind:
			o.tags = nil
		default:
			continue
		}
		s.objects = slices.Insert(s.objects, 0, o)
	}
	for _, content := range [][]byte{s.xml(), s.pbf(pbfStyle{}), s.pbf(pbfStyle{dense: true})} {
		p := mustRead(t, content)
		expect(t, "use", p.Buildings[1].Use, "barn")
		expect(t, "barriers and places", []int{len(p.Barriers), len(p.Places)}, []int{0, 2})
	}
}

func TestBadPBF(t *testing.T) {
	data := func(blob ...[]byte) []byte { return append(pbfStyle{}.header(), fileBlock("OSMData", blob...)...) }
	flipped := town().pbf(pbfStyle{compression: "zlib"})
	flipped[len(flipped)-1] ^= 1
	way := func(fields ...[]byte) []byte {
		return data(bytesField(1, bytesField(2, bytesField(3, numberField(1, 7), slices.Concat(fields...)))))
	}
	for want, content := range map[string][]byte{
		`block 1: the file requires the feature "Teleports"`: town().pbf(pbfStyle{feature: "Teleports"}),
		"block 2: the compressed data is damaged":            flipped,
		"block 2: it claims 4294967295 bytes":                append(pbfStyle{}.header(), 255, 255, 255, 255),
		"block 2: it claims 1099511627776 bytes":             data(numberField(2, 1<<40), bytesField(3, []byte("x"))),
		"block 2: it is compressed with LZMA":                data(numberField(2, 1), bytesField(4, []byte("x"))),
		"block 2: way 7: the data is damaged":                way(bytesField(2, []byte{9}), bytesField(3, []byte{9})),
		"block 2: way 7: latitude 95":                        way(bytesField(9, differences(95e7)), bytesField(10, differences(0))),
		"block 2: an object is larger":                       way(bytesField(8, make([]byte, maxPBFObjectBytes))),
		"block 3: the file unpacks to more than": append(pbfStyle{}.header(), bytes.Repeat(
			fileBlock("OSMData", pbfStyle{compression: "zstd"}.blob(bytesField(30, make([]byte, 30<<20)))), 100)...),
	} {
		expectError(t, content, want)
	}
}

func FuzzPBF(f *testing.F) {
	header := pbfStyle{}.header()
	for _, style := range pbfStyles {
		f.Add(town().pbf(style)[len(style.header()):])
	}
	f.Add(coastScene().pbf(pbfStyle{dense: true})[len(header):])
	f.Fuzz(func(t *testing.T, blocks []byte) { checkAnyInput(t, slices.Concat(header, blocks)) })
}

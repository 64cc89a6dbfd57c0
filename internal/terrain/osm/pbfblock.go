package osm

import (
	"cmp"
	"fmt"
	"math"
	"strings"
)

// Fields that nodes, ways and relations share.
const (
	idField, keysField, valuesField, infoField = 1, 2, 3, 4
	versionField, visibleField                 = 1, 6
)

// dataBlock decodes one PrimitiveBlock.
type dataBlock struct {
	data    *dataset
	strings []string
	// Coordinates are stored as multiples of granularity from the offsets, all in nanodegrees.
	granularity, latOffset, lonOffset int64
	// err is the first fault met in a string index or a position.
	err error
}

func (d *dataset) readDataBlock(data []byte) error {
	const tableField, groupField, granularityField, latOffsetField, lonOffsetField = 1, 2, 17, 19, 20
	b := dataBlock{data: d, granularity: 100}
	err := eachField(data, func(f field) error {
		switch f.number {
		case tableField:
			return eachField(f.bytes, func(s field) error {
				b.strings = append(b.strings, strings.ToValidUTF8(string(s.bytes), "\uFFFD"))
				return d.spendParts(1)
			})
		case granularityField:
			b.granularity = int64(f.value)
		case latOffsetField:
			b.latOffset = int64(f.value)
		case lonOffsetField:
			b.lonOffset = int64(f.value)
		}
		return nil
	})
	if err != nil {
		return err
	}
	// The groups need a second pass, because the granularity follows them.
	return eachField(data, func(f field) error {
		if f.number != groupField {
			return nil
		}
		return eachField(f.bytes, b.readGroupItem)
	})
}

func (b *dataBlock) readGroupItem(f field) error {
	const nodeField, denseField, wayField, relationField = 1, 2, 3, 4
	if f.number < nodeField || f.number > relationField {
		return nil
	}
	var c, info columns
	if err := c.read(f.bytes); err != nil {
		return err
	}
	if f.number == denseField {
		return b.readDenseNodes(&c)
	}
	if len(f.bytes) > maxPBFObjectBytes {
		return fmt.Errorf("an object is larger than %d MiB", maxPBFObjectBytes>>20)
	}
	if err := info.read(c[infoField].rest); err != nil {
		return err
	}
	o := object{at: nowhere, tags: make(tags, 0, c[keysField].count())}
	o.readInfo(&info)
	for c[keysField].more() {
		o.tags = append(o.tags, tag{b.text(c[keysField].next()), b.text(c[valuesField].next())})
	}
	switch f.number {
	case nodeField:
		b.readNode(&o, &c)
	case wayField:
		b.readWay(&o, &c)
	case relationField:
		b.readRelation(&o, &c)
	}
	return b.add(&o, &c)
}

func (o *object) readInfo(info *columns) {
	o.version = max(0, int32(info[versionField].nextOr(0)))
	o.deleted = info[visibleField].nextOr(1) == 0
}

func (b *dataBlock) add(o *object, c *columns) error {
	if err := cmp.Or(c.err(), b.err); err != nil {
		return fmt.Errorf("%s %d: %w", kindNames[o.kind], o.id, err)
	}
	return b.data.add(o)
}

func (b *dataBlock) readDenseNodes(c *columns) error {
	const denseInfoField, tagsField = 5, 10
	var info columns
	if err := info.read(c[denseInfoField].rest); err != nil {
		return err
	}
	for c[idField].more() {
		var o object
		o.readInfo(&info)
		b.readNode(&o, c)
		for list := &c[tagsField]; ; {
			key := list.nextOr(0)
			if key == 0 {
				break
			}
			o.tags = append(o.tags, tag{b.text(key), b.text(list.next())})
		}
		if err := b.add(&o, c); err != nil {
			return err
		}
	}
	return nil
}

// readNode serves plain and dense nodes: a plain one is a list of one difference.
func (b *dataBlock) readNode(o *object, c *columns) {
	const latField, lonField = 8, 9
	o.id = c[idField].nextSum()
	o.at = b.position(c[latField].nextSum(), c[lonField].nextSum())
}

func (b *dataBlock) readWay(o *object, c *columns) {
	const refsField, latField, lonField = 8, 9, 10
	o.kind, o.id = wayKind, int64(c[idField].next())
	o.refs = make([]int64, 0, c[refsField].count())
	for c[refsField].more() {
		o.refs = append(o.refs, c[refsField].nextSum())
	}
	for c[latField].more() {
		o.line = append(o.line, b.position(c[latField].nextSum(), c[lonField].nextSum()))
	}
}

func (b *dataBlock) readRelation(o *object, c *columns) {
	const rolesField, refsField, kindsField = 8, 9, 10
	o.kind, o.id = relationKind, int64(c[idField].next())
	for c[refsField].more() && c.err() == nil {
		o.members = append(o.members, member{
			kind:  kind(min(c[kindsField].next(), uint64(relationKind))),
			ref:   c[refsField].nextSum(),
			inner: b.text(c[rolesField].next()) == "inner",
		})
	}
}

func (b *dataBlock) text(index uint64) string {
	if index >= uint64(len(b.strings)) {
		b.err = cmp.Or(b.err, errDamaged)
		return ""
	}
	return b.strings[index]
}

func (b *dataBlock) position(lat, lon int64) point {
	if lat == math.MaxInt32 && lon == math.MaxInt32 {
		return nowhere // osmium's mark for a missing or deleted node
	}
	p, err := pointAt(
		float64(b.latOffset+b.granularity*lat)/nanodegreesPerDegree,
		float64(b.lonOffset+b.granularity*lon)/nanodegreesPerDegree)
	if b.err == nil {
		b.err = err
	}
	return p
}

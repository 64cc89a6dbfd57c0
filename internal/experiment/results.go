package experiment

import (
	"encoding/csv"
	"io"
	"math"
	"reflect"
	"slices"
	"strconv"

	"github.com/parquet-go/parquet-go"

	"picket/internal/record/export"
)

// Columns returns the headings of the results.
func (s *Study) Columns() []string {
	columns := slices.Clone(fixedColumns)
	for _, f := range s.Factors {
		columns = append(columns, f.Name)
	}
	for _, m := range s.Measures {
		columns = append(columns, m.Name)
	}
	return columns
}

// levels returns, for each column after the fixed ones, the words that its values stand for, if any.
func (s *Study) levels() (levels [][]string) {
	for _, f := range s.Factors {
		levels = append(levels, f.Levels)
	}
	for _, m := range s.Measures {
		levels = append(levels, m.Levels)
	}
	return levels
}

func (l *ledger) writeCSV(w io.Writer) error {
	s, table := l.study, csv.NewWriter(w)
	cells, levels := s.Columns(), s.levels()
	for i := range cells {
		cells[i] = export.Inert(cells[i])
	}
	if err := table.Write(cells); err != nil {
		return err
	}
	for row, err := range l.rows {
		if err != nil {
			return err
		}
		cells = append(cells[:0], strconv.Itoa(row.Point), strconv.Itoa(row.Replication),
			strconv.FormatUint(s.SeedOf(row.Replication), 10), export.Inert(row.Digest), export.Inert(row.Error))
		for i, value := range slices.Concat(s.Points[row.Point-1].Values, row.Values) {
			if cells = append(cells, valueText(value, levels[i])); levels[i] != nil {
				cells[len(cells)-1] = export.Inert(cells[len(cells)-1])
			}
		}
		if err := table.Write(cells); err != nil {
			return err
		}
	}
	table.Flush()
	return table.Error()
}

// orderedGroup keeps a schema's columns in the order of the CSV. A parquet.Group sorts them by name.
type orderedGroup struct {
	parquet.Group
	fields []parquet.Field
}

func (g orderedGroup) Fields() []parquet.Field { return g.fields }

func (g orderedGroup) GoType() reflect.Type { return reflect.TypeFor[map[string]any]() }

func (s *Study) parquetSchema() *parquet.Schema {
	text := parquet.Encoded(parquet.String(), &parquet.RLEDictionary)
	types := []parquet.Node{parquet.Int(64), parquet.Int(64), parquet.Int(64), parquet.String(), text}
	for _, levels := range s.levels() {
		if types = append(types, parquet.Leaf(parquet.DoubleType)); levels != nil {
			types[len(types)-1] = text
		}
	}
	columns := orderedGroup{Group: parquet.Group{}}
	for i, name := range s.Columns() {
		columns.Group[name] = parquet.Optional(types[i])
		columns.fields = append(columns.fields, parquet.Group{name: columns.Group[name]}.Fields()[0])
	}
	return parquet.NewSchema("run", columns)
}

func (l *ledger) writeParquet(w io.Writer) error {
	s, levels := l.study, l.study.levels()
	// A row group is held in memory until it is full.
	const groupValues = 1 << 19
	table := parquet.NewWriter(w, s.parquetSchema(), parquet.Compression(&parquet.Zstd), parquet.PageBufferSize(1<<14),
		parquet.MaxRowsPerRowGroup(int64(groupValues/(len(fixedColumns)+len(levels)))))
	var cells parquet.Row
	add := func(value parquet.Value, present bool) {
		if present {
			cells = append(cells, value.Level(0, 1, len(cells)))
		} else {
			cells = append(cells, parquet.NullValue().Level(0, 0, len(cells)))
		}
	}
	addText := func(text string) { add(parquet.ByteArrayValue([]byte(text)), text != "") }
	for row, err := range l.rows {
		if err != nil {
			return err
		}
		cells = cells[:0]
		for _, number := range []int64{int64(row.Point), int64(row.Replication), int64(s.SeedOf(row.Replication))} {
			add(parquet.Int64Value(number), true)
		}
		addText(row.Digest)
		addText(row.Error)
		for i, value := range slices.Concat(s.Points[row.Point-1].Values, row.Values) {
			if levels[i] != nil {
				addText(valueText(value, levels[i]))
			} else {
				add(parquet.DoubleValue(value), !math.IsNaN(value))
			}
		}
		if _, err := table.WriteRows([]parquet.Row{cells}); err != nil {
			return err
		}
	}
	return table.Close()
}

package export

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"github.com/parquet-go/parquet-go"
)

func writeParquet[R any](w io.Writer, s *source, each func(func(R) error) error) error {
	// A row group is held in memory until it is full.
	const groupRows = 1 << 17
	table := parquet.NewGenericWriter[R](w, parquet.Compression(&parquet.Zstd), parquet.MaxRowsPerRowGroup(groupRows),
		parquet.KeyValueMetadata("credit", s.Header().Plan.Credit))
	batch := make([]R, 0, 1024)
	flush := func() error {
		_, err := table.Write(batch)
		batch = batch[:0]
		return err
	}
	err := each(func(r R) error {
		if batch = append(batch, r); len(batch) == cap(batch) {
			return flush()
		}
		return nil
	})
	if err == nil {
		err = flush()
	}
	if err != nil {
		return err
	}
	return table.Close()
}

func writeCSV[R interface{ cells() []string }](w io.Writer, each func(func(R) error) error) error {
	table := csv.NewWriter(w)
	var columns []string
	for _, field := range parquet.SchemaOf(new(R)).Fields() {
		columns = append(columns, field.Name())
	}
	if err := table.Write(columns); err != nil {
		return err
	}
	if err := each(func(r R) error { return table.Write(r.cells()) }); err != nil {
		return err
	}
	table.Flush()
	return table.Error()
}

func (r row) cells() []string {
	level := ""
	if r.Level != nil {
		level = strconv.Itoa(int(*r.Level))
	}
	return []string{
		Inert(r.Kind), decimal(&r.Seconds), Inert(r.Person), Inert(r.Unit), Inert(r.Side),
		decimal(&r.X), decimal(&r.Y), decimal(&r.Lat), decimal(&r.Lon), strconv.Itoa(int(r.Floor)), decimal(&r.Facing),
		r.Posture, r.Health, Inert(r.Other), Inert(r.Detail),
		decimal(r.TargetX), decimal(r.TargetY), decimal(r.TargetLat), decimal(r.TargetLon), Inert(r.Building), level, Inert(r.Room), r.Mode,
	}
}

func decimal(x *float64) string {
	if x == nil {
		return ""
	}
	return strconv.FormatFloat(*x, 'f', -1, 64)
}

// Inert puts an apostrophe before text that a spreadsheet would run as a formula.
func Inert(text string) string {
	if strings.IndexAny(strings.TrimLeft(text, " \t\r\n"), "=+-@") == 0 {
		return "'" + text
	}
	return text
}

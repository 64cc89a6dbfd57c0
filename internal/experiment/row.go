package experiment

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"strconv"
	"strings"
)

// Run names one run of a study. Both numbers count from 1.
type Run struct{ Point, Replication int }

func (r Run) String() string { return fmt.Sprintf("point %d, replication %d", r.Point, r.Replication) }

// Row is the result of a run.
type Row struct {
	Run
	// Digest is empty, and Error is not, if the run failed.
	Digest, Error string
	// Values has one for each of the study's measures, and NaN where the run has none.
	Values []float64
}

// maxLine is above the length of a row with MaxMeasures values.
const maxLine = 1 << 18

var errDamaged = errors.New("the row is damaged")

// AppendLine adds the row as it is kept and sent: one line of tab-separated fields, with a checksum first.
func (r *Row) AppendLine(to []byte) []byte {
	fields := fmt.Appendf(nil, "%d\t%d\t%s\t%q", r.Point, r.Replication, r.Digest, r.Error)
	for _, value := range r.Values {
		if fields = append(fields, '\t'); !math.IsNaN(value) {
			fields = strconv.AppendFloat(fields, value, 'g', -1, 64)
		}
	}
	return fmt.Appendf(to, "%08x\t%s\n", crc32.ChecksumIEEE(fields), fields)
}

// ParseLine reads what AppendLine wrote for a run of this study.
func (s *Study) ParseLine(line []byte) (Row, error) {
	sum, rest, _ := bytes.Cut(line, []byte("\t"))
	rest, whole := bytes.CutSuffix(rest, []byte("\n"))
	written, err := strconv.ParseUint(string(sum), 16, 32)
	fields := strings.Split(string(rest), "\t")
	if err != nil || !whole || len(line) > maxLine || uint32(written) != crc32.ChecksumIEEE(rest) || len(fields) != 4+len(s.Measures) {
		return Row{}, errDamaged
	}
	row := Row{Digest: fields[2], Values: make([]float64, len(s.Measures))}
	row.Point, _ = strconv.Atoi(fields[0]) // 0 names no run
	row.Replication, _ = strconv.Atoi(fields[1])
	row.Error, err = strconv.Unquote(fields[3])
	for i := 0; err == nil && i < len(row.Values); i++ {
		if row.Values[i] = math.NaN(); fields[4+i] != "" {
			row.Values[i], err = strconv.ParseFloat(fields[4+i], 64)
		}
	}
	if err != nil || !s.Has(row.Run) {
		return Row{}, errDamaged
	}
	return row, nil
}

// Has reports whether the study may hold a run.
func (s *Study) Has(run Run) bool {
	return run.Point >= 1 && run.Point <= len(s.Points) && run.Replication >= 1 && run.Replication <= s.mostReplications()
}

package debrief

import (
	"path/filepath"

	"picket/internal/record/review"
)

// comparison is the other run, and then this one.
type comparison struct {
	*review.Comparison
	Files [2]string
}

func (p *page) addComparison(run, other *review.Review) error {
	if other == nil {
		return nil
	}
	c, err := review.Compare(other, run)
	p.Comparison = &comparison{c, [2]string{filepath.Base(other.Recording().Path()), filepath.Base(run.Recording().Path())}}
	return err
}

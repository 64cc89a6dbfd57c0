package experiment

import (
	"context"
	"errors"
	"fmt"
	"os"

	"picket"
)

// ErrRunFailed matches, under errors.Is, the error of a replay that failed just as its row did.
var ErrRunFailed = errors.New("failed as it did in the study")

// Replay makes one of the folder's runs again and records it in a file, which
// is replaced only if asked. It needs nothing but the folder. If the run does
// not come to its row's digest, that is an error and no recording is left. A
// run that fails as its row did leaves its recording, and gives ErrRunFailed.
func (s *Study) Replay(ctx context.Context, run Run, recording string, replace bool) (*picket.Summary, error) {
	row, err := s.Row(run)
	if err != nil {
		return nil, err
	}
	stage, err := s.stage()
	if err != nil {
		return nil, err
	}
	summary, err := stage.play(ctx, run, picket.Options{Record: recording, Replace: replace})
	switch {
	case err != nil && errorText(err) == row.Error:
		return nil, fmt.Errorf("%v %w: %w", run, ErrRunFailed, err)
	case err != nil && ctx.Err() != nil && summary != nil:
		return nil, errors.Join(err, os.Remove(recording))
	case err != nil:
		return nil, err
	case summary.Digest != row.Digest:
		err = fmt.Errorf("%v came to the digest %s, and its row has %q; the study was made by the build %v, and this is %v",
			run, summary.Digest, row.Digest, s.Build, ThisBuild())
		return nil, errors.Join(err, os.Remove(recording))
	}
	return summary, nil
}

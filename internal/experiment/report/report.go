package report

import (
	"fmt"
	"html"
	"io"
)

// Write writes the report.
func Write(w io.Writer, study Study) error {
	runs := 0
	for _, err := range study.Runs {
		if err != nil {
			return err
		}
		runs++
	}
	_, err := fmt.Fprintf(w, "<!doctype html><meta charset=utf-8><h1>%s</h1><p>%d runs at %d points.", html.EscapeString(study.Name), runs, len(study.Points))
	return err
}

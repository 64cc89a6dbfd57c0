package link

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

var notInName = regexp.MustCompile(`[^\pL\pN]+`)

// fileWords returns a title as part of a file's name, of at most so many letters.
func fileWords(title string, most int) string {
	words := []rune(strings.Trim(notInName.ReplaceAllString(strings.ToLower(title), "-"), "-"))
	return string(words[:min(len(words), most)])
}

// NewRecording has create make a recording that is named after a title and the time, and returns its name.
func (f *Folder) NewRecording(title string, create func(target string) error) (string, error) {
	stem := strings.TrimPrefix(fileWords(title, 40)+time.Now().Format("-20060102-150405"), "-")
	if f.canRecord() {
		return f.CreateNew(recordingsFolder+"/"+stem, ".picket", create)
	}
	spare, err := f.spare()
	if err != nil {
		return "", err
	}
	name, err := (&Folder{Root: spare}).CreateNew(stem, ".picket", create)
	return temporaryPrefix + name, err
}

func (f *Folder) canRecord() bool {
	_ = os.Mkdir(filepath.Join(f.Root, recordingsFolder), 0o777) // the trial below tells
	target, err := f.Destination(recordingsFolder + "/trial")
	if err != nil {
		return false
	}
	trial, err := os.CreateTemp(filepath.Dir(target), ".trial")
	return err == nil && errors.Join(trial.Close(), os.Remove(trial.Name())) == nil
}

func (f *Folder) spare() (string, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.temporary != "" {
		return f.temporary, nil
	}
	dir, err := os.MkdirTemp("", "picket-recordings-")
	if err == nil {
		f.temporary, err = realPath(dir)
	}
	return f.temporary, err
}

// Temporary returns where recordings have gone because the served folder could not take them, or "".
func (f *Folder) Temporary() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.temporary
}

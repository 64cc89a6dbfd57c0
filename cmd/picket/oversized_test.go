//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/gzip"
)

// writer makes a file for a test of a limit.
type writer func(t *testing.T, path string)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func text(content string) writer { return repeat(content, "", 0, "") }

func repeat(before, item string, times int, after string) writer {
	return func(t *testing.T, path string) {
		must(t, os.WriteFile(path, []byte(before+strings.Repeat(item, times)+after), 0o666))
	}
}

// sparse writes 3 GiB that take no room on the disk.
func sparse(t *testing.T, path string) {
	must(t, os.WriteFile(path, nil, 0o666), os.Truncate(path, 3<<30))
}

// aliasBomb is a few lines that stand for 9¹² values.
func aliasBomb() string {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 11 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	return bomb
}

// repack replaces what inner wrote.
func repack(inner writer, pack func(into *bytes.Buffer, content []byte) error) writer {
	return func(t *testing.T, path string) {
		inner(t, path)
		content, err := os.ReadFile(path)
		var packed bytes.Buffer
		must(t, err, pack(&packed, content), os.WriteFile(path, packed.Bytes(), 0o666))
	}
}

func gzipped(inner writer) writer {
	return repack(inner, func(into *bytes.Buffer, content []byte) error {
		w := gzip.NewWriter(into)
		_, err := w.Write(content)
		return errors.Join(err, w.Close())
	})
}

func zipped(name string, inner writer) writer {
	return repack(inner, func(into *bytes.Buffer, content []byte) error {
		archive := zip.NewWriter(into)
		w, err := archive.Create(name)
		if err == nil {
			_, err = w.Write(content)
		}
		return errors.Join(err, archive.Close())
	})
}

// damaged writes a recording, and changes it by SQL.
func damaged(statement string, args ...any) writer {
	return func(t *testing.T, path string) {
		content, err := os.ReadFile("testdata/format1/raid.picket")
		must(t, err, os.WriteFile(path, content, 0o666))
		db, err := sql.Open("sqlite", path)
		must(t, err)
		_, err = db.Exec(statement, args...)
		must(t, err, db.Close())
	}
}

// zeros returns a zstd frame of start and then so many zeros, a multiple of 128 KiB, without making them (RFC 8878, 3.1.1.2).
func zeros(start []byte, count int) []byte {
	const most, raw, run, last = 128 << 10, 0, 2, 1
	frame := binary.LittleEndian.AppendUint64([]byte{0x28, 0xb5, 0x2f, 0xfd, 0xc0, 0x50}, uint64(len(start)+count))
	block := func(kind, size int, content ...byte) {
		frame = append(append(frame, byte(size<<3|kind), byte(size>>5), byte(size>>13)), content...)
	}
	block(raw, len(start), start...)
	for range count / most {
		block(run, most, 0)
	}
	block(raw|last, 0)
	return frame
}

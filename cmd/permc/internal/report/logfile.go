package report

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// LogFile is the path of a log that only its owner can read: calls may hold secrets.
// It is opened for each line, so it can be rotated at any time.
type LogFile string

// Write appends in one write, so that the lines of several processes do not mix.
func (path LogFile) Write(line []byte) (int, error) {
	if err := os.MkdirAll(filepath.Dir(string(path)), 0o700); err != nil {
		return 0, err
	}
	// Opening a FIFO would wait for a reader.
	file, err := os.OpenFile(string(path), os.O_WRONLY|os.O_CREATE|os.O_APPEND|syscall.O_NONBLOCK, 0o600)
	if err != nil {
		return 0, err
	}
	info, err := file.Stat()
	if err == nil && info.Mode().IsRegular() && info.Mode().Perm() != 0o600 {
		err = file.Chmod(0o600)
	}
	written := 0
	if err == nil {
		written, err = file.Write(line)
	}
	return written, errors.Join(err, file.Close())
}

package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/permc/permc/lang"
)

// Editors do not save all at once. Some empty the file and then write it, and some first move it aside or delete it.
const (
	// saveTime is how long after a change a save may still be under way.
	saveTime = 2 * time.Second
	// replaceTime is how long a file may be missing between being deleted and being written anew.
	replaceTime = 20 * time.Millisecond
	// rereads are made with a pause before each.
	rereads     = 50
	rereadPause = 5 * time.Millisecond
)

// backupSuffix ends the name of a file that an editor has moved aside.
const backupSuffix = "~"

// ErrJustEmptied is wrapped by the error for a file that an editor may be about to fill again.
var ErrJustEmptied = errors.New("the file is empty, and has only just changed: it may be half saved, so try again")

// Read reads a settings file, and waits briefly for a save that is under way. A file that stays
// cut off is returned as it is, for the parser to refuse. One that stays empty would parse.
func Read(path string) ([]byte, error) {
	attempts := rereads
	if !(&File{Path: path}).IsJSON() {
		attempts = int(2 * saveTime / rereadPause) // people start a rules file empty, so the doubt is waited out
	}
	for attempt := 0; ; attempt++ {
		data, err := ReadAtMost(path, lang.MaxSettingsSize)
		switch state := saveStateOf(path, data, err, attempt == 0); {
		case state == saved:
			return data, err
		case attempt < rereads, state == emptied && attempt < attempts:
			time.Sleep(rereadPause)
		case state == emptied:
			return nil, fmt.Errorf("%s: %w", path, ErrJustEmptied)
		default:
			return data, err
		}
	}
}

// saveState says how far an editor seems to have got with a file.
type saveState uint8

const (
	saved saveState = iota
	missing
	emptied
	cutOff
)

func saveStateOf(path string, data []byte, readErr error, firstRead bool) saveState {
	switch {
	case isMissing(readErr) && mayBeReplaced(path):
		return missing
	case readErr != nil:
		return saved
	case len(data) == 0 && firstRead: // Linux empties a file before it sets the file's time
		return emptied
	case !changedWithin(path, saveTime):
		return saved
	case len(data) == 0:
		return emptied
	case !(&File{Path: path}).IsJSON(): // lines do not show whether more will follow
		return saved
	}
	document, err := lang.ParseSettings(path, data)
	if err != nil {
		return cutOff
	}
	if document.Root == nil {
		return emptied
	}
	return saved
}

// mayBeReplaced reports whether a missing file may be on its way back. Vim and Emacs rename a
// file to a backup before they write it anew, and git deletes it.
func mayBeReplaced(path string) bool {
	window := replaceTime
	if _, err := os.Lstat(path + backupSuffix); err == nil {
		window = saveTime
	}
	return changedWithin(filepath.Dir(path), window)
}

func changedWithin(path string, window time.Duration) bool {
	info, err := os.Stat(path)
	return err == nil && time.Since(info.ModTime()).Abs() < window // a file server's clock may be ahead
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// IsDeleted reports whether a file is missing, and is not merely being saved.
func IsDeleted(path string) bool {
	_, err := Read(path)
	return isMissing(err)
}

// brokenLink returns an error if a path is missing because a link on it leads nowhere,
// as when a folder of dotfiles has moved. The file's rules may well still exist.
func brokenLink(path string) error {
	for ; path != filepath.Dir(path); path = filepath.Dir(path) {
		info, err := os.Lstat(path)
		if err != nil {
			continue
		}
		if info.Mode().IsDir() || info.Mode().IsRegular() {
			return nil
		}
		target, linkErr := os.Readlink(path)
		if _, err := os.Stat(path); linkErr == nil && err != nil {
			return fmt.Errorf("%s: is a symbolic link to %s, which does not exist", path, target)
		}
		return nil
	}
	return nil
}

// readIfAny reads a file that need not exist. It returns nil for one that does not.
func readIfAny(path string, read func(path string) ([]byte, error)) ([]byte, error) {
	data, err := read(path)
	if isMissing(err) {
		return nil, brokenLink(path)
	}
	return data, err
}

// ReadAtMost reads a regular file of at most limit bytes, a whole number of MiB.
func ReadAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.OpenFile(path, os.O_RDONLY|openNonblocking, 0)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // it is only read
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, fmt.Errorf("%s: is a directory, not a file", path)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: is not a regular file", path)
	}
	data := bytes.NewBuffer(make([]byte, 0, min(info.Size(), limit)+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, limit+1))
	if int64(data.Len()) > limit {
		return nil, fmt.Errorf("%s: the file is over the limit of %d MiB", path, limit>>20)
	}
	return data.Bytes(), err
}

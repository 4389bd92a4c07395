package settings

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteAtomic gives a file new content, all at once or not at all. The file keeps its mode,
// and a symbolic link stays a link. A read-only file is refused.
func WriteAtomic(path string, data []byte) error {
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	unlock, err := lock(target)
	if err != nil {
		return err
	}
	defer unlock()
	_, err = replace(target, data, func() bool { return true })
	return err
}

// followLinks returns the file that a path leads to. Unlike filepath.EvalSymlinks, it follows
// a link to a file that does not exist yet.
func followLinks(path string) (string, error) {
	for range 40 {
		dir, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(dir); err == nil {
			dir = resolved
		}
		path = filepath.Join(dir, name)
		target, err := os.Readlink(path)
		if err != nil {
			return path, nil // no link; any other fault shows when the file is opened
		}
		path = target
		if !filepath.IsAbs(target) {
			path = dir + string(filepath.Separator) + target // Join would drop link/..
		}
	}
	return "", fmt.Errorf("%s: too many symbolic links", path)
}

// replace writes a file beside the target and, if ready agrees, renames it. The caller holds
// the lock, so one name serves all writers, and what a killed one left is cleared by the next.
func replace(target string, data []byte, ready func() bool) (replaced bool, err error) {
	old, err := os.Stat(target)
	switch {
	case isMissing(err):
	case err != nil:
		return false, err
	case !old.Mode().IsRegular():
		return false, fmt.Errorf("%s: is not a regular file", target)
	case old.Mode().Perm()&0o200 == 0:
		return false, fmt.Errorf("%s: the file is read-only", target)
	}
	temporary := beside(target, "tmp")
	_ = os.Remove(temporary) // if it stays, creating it fails
	err = writeNew(temporary, data, old)
	if err == nil && ready() {
		err = os.Rename(temporary, target)
		if err == nil {
			syncDir(filepath.Dir(target))
			return true, nil
		}
	}
	_ = os.Remove(temporary) // the next writer tries again
	if err != nil {
		return false, fmt.Errorf("%s is unchanged: %w", target, err)
	}
	return false, nil
}

func beside(target, suffix string) string {
	return filepath.Join(filepath.Dir(target), "."+filepath.Base(target)+".permc-"+suffix)
}

// writeNew creates a file with the mode and owner of old, if that is not nil.
func writeNew(path string, data []byte, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = 0o600 // settings can hold secrets
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && old != nil {
		keepOwner(file, old)
		err = file.Chmod(old.Mode())
	}
	if err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// syncDir makes a rename outlast a power cut, on the systems that can sync a directory.
func syncDir(path string) {
	if dir, err := os.Open(path); err == nil {
		_, _ = dir.Sync(), dir.Close()
	}
}

// Modify rewrites a settings file under a lock, as WriteAtomic does. change gets the present
// content, nil if there is no file, and may be called more than once. If it returns the same
// bytes, nothing is written or created. A link that leads nowhere is refused: a new file at
// its end would hide that the rules are gone.
func Modify(path string, change func(old []byte) ([]byte, error)) error {
	return modify(path, Read, change)
}

func modify(path string, read func(path string) ([]byte, error), change func(old []byte) ([]byte, error)) error {
	if err := brokenLink(path); err != nil {
		return err
	}
	target, err := followLinks(path)
	if err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Dir(target)); isMissing(err) {
		if data, err := change(nil); err != nil || len(data) == 0 {
			return err
		}
		if err := os.MkdirAll(filepath.Dir(target), 0o777); err != nil {
			return err
		}
	}
	unlock, err := lock(target)
	if err != nil {
		return err
	}
	defer unlock()
	// Editors and Claude Code take no lock, so look again just before the rename.
	for range 5 {
		old, err := readIfAny(target, read)
		if err != nil {
			return err
		}
		data, err := change(bytes.Clone(old))
		if err != nil || bytes.Equal(data, old) {
			return err
		}
		replaced, err := replace(target, data, func() bool {
			now, err := readIfAny(target, read)
			return err == nil && bytes.Equal(now, old)
		})
		if replaced || err != nil {
			return err
		}
	}
	return fmt.Errorf("%s: another program keeps changing the file", path)
}

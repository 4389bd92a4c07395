//go:build unix && !aix && !solaris

package settings

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// lock locks the target's directory: the target itself is replaced, and a lock file would be
// litter in the user's repository. The lock ends with the process.
func lock(target string) (unlock func(), err error) {
	dir, err := os.OpenFile(filepath.Dir(target), os.O_RDONLY|syscall.O_DIRECTORY, 0)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = dir.Close() }
	for err = syscall.EINTR; errors.Is(err, syscall.EINTR); {
		err = syscall.Flock(int(dir.Fd()), syscall.LOCK_EX)
	}
	if err != nil {
		unlock()
		return nil, &fs.PathError{Op: "lock", Path: dir.Name(), Err: err}
	}
	return unlock, nil
}

// keepOwner keeps a run under sudo from taking the file. Only root may give a file away.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}

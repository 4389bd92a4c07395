//go:build !unix || aix || solaris

package settings

import (
	"io/fs"
	"os"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// lock locks a file beside the target, since a directory cannot be locked here.
func lock(target string) (unlock func(), err error) {
	return lockedfile.MutexAt(beside(target, "lock")).Lock()
}

func keepOwner(*os.File, fs.FileInfo) {}

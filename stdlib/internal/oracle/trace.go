package oracle

import (
	"path"
	"regexp"
	"slices"
	"strings"
)

// trace is what a run did to files, or tried to do.
type trace struct {
	reads        []string // files in the working directory
	writes, runs []string
}

// A program that waits, as tail -f does, is ended. What it did until then still counts.
const tracer = `timeout -s KILL 3 strace -ff -qq -y -o /tmp/.trace -e trace=%file "$@" >/dev/null 2>&1
	cat /tmp/.trace.*`

var (
	systemCall = regexp.MustCompile(`^(\w+)\((?:\w+<([^>]*)>, )?"([^"]*)"(.*)\) += (-?\d+)(?:<([^>]*)>)?`)
	changers   = []string{
		"creat", "mkdir", "mknod", "unlink", "rmdir", "rename", "link", "symlink", "chmod", "fchmod", "chown", "fchown",
		"lchown", "truncate", "utimens", "utime", "setxattr",
	}
)

func (s *Sandbox) trace(repository string, command []string) trace {
	result := s.Run(append([]string{"sh", "-c", tracer, "sh"}, command...), "--ro-bind", repository, workDir)
	var t trace
	for line := range strings.Lines(result.Output) {
		found := systemCall.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		call, dir, name, flags, succeeded := found[1], found[2], found[3], found[4], found[5] != "-1"
		if dir == "" {
			dir = workDir
		}
		if !path.IsAbs(name) {
			name = path.Join(dir, name)
		}
		call = strings.TrimSuffix(strings.TrimSuffix(call, "2"), "at")
		opensToWrite := call == "open" && (strings.Contains(flags, "O_WRONLY") || strings.Contains(flags, "O_RDWR"))
		switch {
		case call == "execve" && succeeded:
			t.runs = append(t.runs, name)
		case opensToWrite || slices.Contains(changers, call):
			if !isBookkeeping(name) {
				t.writes = append(t.writes, name)
			}
		case call == "open" && succeeded && isContent(name, flags):
			t.reads = append(t.reads, name)
		}
	}
	return t
}

// isBookkeeping reports whether a write is a program's own affair: a device, a temporary file, its cache or its log,
// or git's refreshing of the index.
func isBookkeeping(name string) bool {
	starts := []string{"/dev/", "/proc/", "/tmp/", "/var/cache/", homeDir + "/.", workDir + "/.git/index"}
	isOwn := slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(name+"/", start) })
	return isOwn || name == homeDir || strings.Contains(name, "/__pycache__")
}

// isContent reports whether a program opens a file of the scratch repository for what is in it.
func isContent(name, flags string) bool {
	isDir := name == workDir || name == workDir+"/sub"
	return strings.HasPrefix(name, workDir) && !isDir && !strings.Contains(flags, "O_PATH")
}

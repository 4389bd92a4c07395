package history

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// longestFolderName is where Claude Code cuts the name of a project's folder, and adds a hash.
const longestFolderName = 200

const nameAnInput = "name a file or folder, or - for standard input"

func find(flags *input.Flags, paths []string, agents []*agent.Adapter) ([]string, error) {
	places := flags.Places
	switch {
	case len(paths) > 0:
		return listFiles(paths)
	case holdsHistory(flags.Stdin):
		return []string{input.Stdin}, nil
	case places.ConfigDir == "":
		return nil, errors.New("there is no home directory to hold transcripts: " + nameAnInput)
	}
	var found, looked []string
	for _, a := range agents {
		dir := a.UserDir(&agent.Machine{Home: places.Home, Getenv: places.Getenv})
		var histories []string
		var err error
		switch a {
		case agent.Claude:
			dir = filepath.Join(places.ConfigDir, agent.HistoryDir)
			histories, err = projectFolders(dir, places.Project, os.Getenv(agent.HistoryVariable))
		case agent.Codex:
			dir = filepath.Join(dir, "sessions")
			histories, err = sessionsIn(dir, places.Project)
		case agent.Gemini:
			dir = filepath.Join(dir, "tmp")
			histories, err = geminiFolders(dir, places.Project)
		case agent.Copilot:
			dir = filepath.Join(dir, "session-state")
			histories, err = sessionsIn(dir, places.Project)
		default:
			continue
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		found, looked = append(found, histories...), append(looked, dir)
	}
	if found == nil {
		const format = "found no transcripts of this project in %s: %s"
		return nil, fmt.Errorf(format, strings.Join(looked, " or "), nameAnInput)
	}
	return listFiles(found)
}

// sessionsIn returns the files below a folder whose first line says that they were started in the project.
func sessionsIn(dir, project string) ([]string, error) {
	files, err := listFiles([]string{dir})
	return slices.DeleteFunc(files, func(path string) bool { return !isInProject(startOf(path), project) }), err
}

// startOf returns the directory that the first line of a history names, or "".
func startOf(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close() //nolint:errcheck // it is only read
	var s session
	for line, err := range input.Lines(file, permc.MaxCallSize) {
		if err == nil {
			_, _ = parseLine(line.Text, line.Number, &s) // a damaged line names none
		}
		break
	}
	return s.dir
}

// isInProject reports whether an agent that started in a directory worked under the project's rules.
func isInProject(start, project string) bool {
	if !filepath.IsAbs(start) {
		return false
	}
	return settings.SameFile(start, project) || settings.SameFile(settings.ProjectOf(filepath.Clean(start)), project)
}

// holdsHistory peeks through the buffer of standard input, so that nothing is lost.
func holdsHistory(stdin *bufio.Reader) bool {
	info, err := os.Stdin.Stat()
	isPipeOrFile := err == nil && (info.Mode()&os.ModeNamedPipe != 0 || info.Mode().IsRegular())
	if !isPipeOrFile {
		return false
	}
	first, err := stdin.Peek(1)
	return err == nil && !bytes.ContainsAny(first, "yYnN") // that is an answer to --write
}

// projectFolders returns the folders that hold a project's transcripts. A name that is
// not empty takes the place of the one that follows from the project's path.
func projectFolders(root, project, name string) ([]string, error) {
	wanted := []string{name}
	if name == "" {
		wanted = []string{folderName(project)}
		if resolved, err := filepath.EvalSymlinks(project); err == nil {
			wanted = append(wanted, folderName(resolved))
		}
	}
	entries, err := os.ReadDir(root)
	var folders []string
	for _, entry := range entries {
		isWanted := slices.ContainsFunc(wanted, func(want string) bool {
			isCut := len(want) > longestFolderName
			return entry.Name() == want || isCut && strings.HasPrefix(entry.Name(), want[:longestFolderName])
		})
		if isWanted {
			folders = append(folders, filepath.Join(root, entry.Name()))
		}
	}
	return folders, err
}

func folderName(project string) string {
	units := utf16.Encode([]rune(project)) // the host replaces each UTF-16 unit
	name := make([]byte, len(units))
	for i, unit := range units {
		name[i] = '-'
		if 'a' <= unit && unit <= 'z' || 'A' <= unit && unit <= 'Z' || '0' <= unit && unit <= '9' {
			name[i] = byte(unit)
		}
	}
	return string(name)
}

// listFiles returns the files named, and the .jsonl files at any depth of the folders named, each once.
func listFiles(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	add := func(file string) {
		if absolute, _ := filepath.Abs(file); !seen[absolute] {
			seen[absolute] = true
			files = append(files, file)
		}
	}
	addIfHistory := func(file string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(file) != ".jsonl" {
			return err
		}
		info, err := os.Stat(file)
		if err == nil && info.Mode().IsRegular() {
			add(file)
		}
		return err
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case path == input.Stdin || err == nil && info.Mode().IsRegular():
			add(path)
		case err != nil:
			return nil, err
		case !info.IsDir(): // opening a FIFO would wait for a writer
			return nil, fmt.Errorf("%s: is not a regular file: pipe it to standard input", path)
		default:
			// The final separator makes the walk enter a folder that is a link.
			if err := filepath.WalkDir(path+string(filepath.Separator), addIfHistory); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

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

	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
)

// longestFolderName is where Claude Code cuts the name of a project's folder, and adds a hash.
const longestFolderName = 200

const nameAnInput = "name a file or folder, or - for standard input"

func find(flags *input.Flags, paths []string) ([]string, error) {
	places := flags.Places
	switch {
	case len(paths) > 0:
		return listFiles(paths)
	case holdsHistory(flags.Stdin):
		return []string{input.Stdin}, nil
	case places.ConfigDir == "":
		return nil, errors.New("there is no home directory to hold transcripts: " + nameAnInput)
	}
	folders, err := projectFolders(places.ConfigDir, places.Project, os.Getenv(agent.HistoryVariable))
	if err != nil {
		return nil, err
	}
	return listFiles(folders)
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
func projectFolders(configDir, project, name string) ([]string, error) {
	root := filepath.Join(configDir, agent.HistoryDir)
	wanted := []string{name}
	if name == "" {
		wanted = []string{folderName(project)}
		if resolved, err := filepath.EvalSymlinks(project); err == nil {
			wanted = append(wanted, folderName(resolved))
		}
	}
	entries, err := os.ReadDir(root)
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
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
	if folders == nil {
		return nil, fmt.Errorf("no transcripts in %s: %s", filepath.Join(root, wanted[0]), nameAnInput)
	}
	return folders, nil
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

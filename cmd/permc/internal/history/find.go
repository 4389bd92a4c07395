package history

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf16"
)

// longestFolderName is where Claude Code cuts the name of a project's folder, and adds a hash.
const longestFolderName = 200

// ProjectFolders returns the folders that hold a project's transcripts. A name that is
// not empty takes the place of the one that follows from the project's path.
func ProjectFolders(configDir, project, name string) ([]string, error) {
	root := filepath.Join(configDir, "projects")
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
		for _, want := range wanted {
			if entry.Name() == want || len(want) > longestFolderName && strings.HasPrefix(entry.Name(), want[:longestFolderName]) {
				folders = append(folders, filepath.Join(root, entry.Name()))
				break
			}
		}
	}
	if folders == nil {
		return nil, fmt.Errorf("no transcripts in %s: name a file or folder, or - for standard input", filepath.Join(root, wanted[0]))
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

// Files returns the files named, and the .jsonl files at any depth of the folders named, each once.
func Files(paths []string) ([]string, error) {
	var files []string
	seen := map[string]bool{}
	add := func(file string) {
		if absolute, _ := filepath.Abs(file); !seen[absolute] {
			seen[absolute] = true
			files = append(files, file)
		}
	}
	for _, path := range paths {
		if path == Stdin {
			add(path)
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		if info.Mode().IsRegular() {
			add(path)
			continue
		} else if !info.IsDir() { // opening a FIFO would wait for a writer
			return nil, fmt.Errorf("%s: is not a regular file: pipe it to standard input", path)
		}
		// The final separator makes the walk enter a folder that is a link.
		err = filepath.WalkDir(path+string(filepath.Separator), func(file string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(file) != ".jsonl" {
				return err
			}
			info, err := os.Stat(file)
			if err == nil && info.Mode().IsRegular() {
				add(file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// Stdin is the path that stands for standard input.
const Stdin = "-"

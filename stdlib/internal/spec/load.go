package spec

import (
	"errors"
	"os"
	"path/filepath"
)

// Extension ends the name of each spec.
const Extension = ".spec"

// ParseDir reads all the specs in a directory. It returns those that have no fault, and the faults of the others.
func ParseDir(dir string) ([]*File, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var files []*File
	var faults []error
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != Extension {
			continue
		}
		file, err := ParseFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			faults = append(faults, err)
			continue
		}
		files = append(files, file)
	}
	return files, errors.Join(faults...)
}

// ParseFile reads one spec from the disk.
func ParseFile(path string) (*File, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

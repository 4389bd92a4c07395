package main

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	licenceFile = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)([-_][\w-]+)?(\.(txt|md|rst))?$`)
	comment     = regexp.MustCompile(`(?m)(?:^[ \t]*//.*\n)+|(?s:^[ \t]*/\*.*?\*/)`)
	copyright   = regexp.MustCompile(`(?i)copyright\s+(\(c\)|©|\d{4})`)
)

// notice is a text that a component asks to have passed on.
type notice struct{ component, file, text string }

// collect returns the notices of all but permc's own packages. A component without a licence is an error.
func collect(packages []goPackage, goVersion string) ([]notice, error) {
	var notices []notice
	for _, p := range packages {
		component, root := "Go's runtime and standard library "+goVersion, p.Root
		if p.Module != nil {
			component, root = p.Module.Path+" "+p.Module.Version, p.Module.Dir
		}
		if p.Module != nil && p.Module.Main {
			continue
		}
		licences, err := licencesOf(p.Dir, root)
		if err != nil {
			return nil, err
		}
		if len(licences) == 0 {
			return nil, fmt.Errorf("%s has no licence file in %s or above it", p.ImportPath, p.Dir)
		}
		inSource, err := noticesIn(p.Dir, slices.Concat(p.GoFiles, p.SFiles, p.HFiles))
		if err != nil {
			return nil, err
		}
		for _, n := range append(licences, inSource...) {
			n.component = component
			n.file = filepath.ToSlash(strings.TrimPrefix(n.file, root+string(filepath.Separator)))
			isSame := func(other notice) bool { return other.component == n.component && other.text == n.text }
			if !slices.ContainsFunc(notices, isSame) {
				notices = append(notices, n)
			}
		}
	}
	slices.SortStableFunc(notices, func(a, b notice) int { return cmp.Compare(a.component, b.component) })
	return notices, nil
}

// licencesOf returns the licence files from a component's root down to one of its directories.
func licencesOf(dir, root string) (licences []notice, err error) {
	if len(dir) > len(root) {
		licences, err = licencesOf(filepath.Dir(dir), root)
		if err != nil {
			return nil, err
		}
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		text, err := readText(path)
		if err != nil {
			return nil, err
		}
		licences = append(licences, notice{file: path, text: strings.Trim(text, "\n")})
	}
	return licences, nil
}

// noticesIn returns the comments of source files that claim a copyright on terms of their own.
func noticesIn(dir string, names []string) ([]notice, error) {
	var notices []notice
	for _, name := range names {
		path := filepath.Join(dir, name)
		source, err := readText(path)
		if err != nil {
			return nil, err
		}
		for _, text := range comment.FindAllString(source, -1) {
			if copyright.MatchString(text) && !isPointer(text) {
				notices = append(notices, notice{file: path, text: strings.Trim(text, "\n")})
			}
		}
	}
	return notices, nil
}

// isPointer reports whether a comment is the usual header, which adds nothing to the licence file that it names.
func isPointer(text string) bool {
	return strings.Contains(text, "LICENSE ") && len(copyright.FindAllString(text, -1)) == 1
}

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	return strings.ReplaceAll(string(data), "\r\n", "\n"), err
}

func format(target string, notices []notice) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "permc for %s links the code below. Its notices follow.\n\n", target)
	for i, n := range notices {
		if i == 0 || n.component != notices[i-1].component {
			fmt.Fprintf(&out, "  %s\n", n.component)
		}
	}
	rule := strings.Repeat("=", 80)
	for _, n := range notices {
		fmt.Fprintf(&out, "\n%s\n%s: %s\n%s\n\n%s\n", rule, n.component, n.file, rule, n.text)
	}
	return out.Bytes()
}

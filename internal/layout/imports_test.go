// Package layout_test holds the packages of the module to the order of their layers.
package layout_test

import (
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Packages of the module are written as paths from its root.
const (
	module = "github.com/permc/permc"
	root   = "/"
)

// layers run from the top down. A package may import those of lower layers. Each name but the
// root's stands for the packages below it too, which may import one another but not their parents.
var layers = [][]string{
	{"/fuzz", "/internal/testkit"}, // for tests only
	{"/cmd/permc", "/internal/notices", "/examples"},
	{root},
	{"/internal/session"},
	{"/internal/lint", "/internal/diff", "/internal/suggest", "/internal/invariant"},
	{"/internal/engine"},
	{"/compiler"},
	{"/shadow", "/stdlib"},
	{"/vm", "/internal/settings"},
	{"/lang"},
	sharedTypes,
}

// sharedTypes may also import one another.
var sharedTypes = []string{
	"/internal/fact", "/internal/program", "/internal/match", "/internal/paths",
	"/internal/agent", "/internal/profile", "/internal/display",
}

// bans are the imports that the layers would permit. Each name stands for the packages below it too.
var bans = []struct {
	importers, imported []string
	why                 string
}{
	{
		[]string{
			"/stdlib/internal/shell", "/stdlib/internal/commands", "/stdlib/internal/argv",
			"/stdlib/internal/powershell",
		},
		[]string{"/internal/profile", "/stdlib/internal/predict"},
		"reading a command must not depend on the profile",
	},
	{[]string{"/vm"}, []string{"os", "io/fs"}, "the VM does no I/O"},
}

func isWithin(pkg, dir string) bool { return pkg == dir || strings.HasPrefix(pkg, dir+"/") }

// placeOf returns the name that stands for a package, and how far down its layer is. It returns "" if there is none.
func placeOf(pkg string) (name string, depth int) {
	for depth, layer := range layers {
		for _, name := range layer {
			if isWithin(pkg, name) {
				return name, depth
			}
		}
	}
	return "", 0
}

// objection says why an import is not allowed, or returns "".
func objection(importer, imported string) string {
	for _, ban := range bans {
		if slices.ContainsFunc(ban.importers, func(dir string) bool { return isWithin(importer, dir) }) &&
			slices.ContainsFunc(ban.imported, func(dir string) bool { return isWithin(imported, dir) }) {
			return ban.why
		}
	}
	from, fromDepth := placeOf(importer)
	to, toDepth := placeOf(imported)
	switch {
	case to == "", toDepth > fromDepth:
		return ""
	case isWithin(importer, imported):
		return "that is its parent"
	case to == from, slices.Contains(sharedTypes, from) && slices.Contains(sharedTypes, to):
		return ""
	}
	return "that is not in a lower layer"
}

// faults checks the imports of each package.
func faults(imports map[string][]string) []string {
	var found []string
	for _, pkg := range slices.Sorted(maps.Keys(imports)) {
		if name, _ := placeOf(pkg); name == "" {
			found = append(found, pkg+" is in no layer")
			continue
		}
		for _, imported := range slices.Compact(slices.Sorted(slices.Values(imports[pkg]))) {
			if why := objection(pkg, imported); why != "" {
				found = append(found, fmt.Sprintf("%s imports %s: %s", pkg, imported, why))
			}
		}
	}
	return found
}

// importsIn reads the files of every system, but no tests and no other modules.
func importsIn(tree fs.FS) (map[string][]string, error) {
	imports := map[string][]string{}
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case entry.IsDir():
			_, noManifest := fs.Stat(tree, name+"/go.mod")
			if noManifest == nil || entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".") {
				return fs.SkipDir
			}
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			pkg := path.Dir(root + name)
			imported, err := importsOf(tree, name)
			imports[pkg] = append(imports[pkg], imported...)
			return err
		}
		return nil
	})
	return imports, err
}

func importsOf(tree fs.FS, name string) ([]string, error) {
	source, err := fs.ReadFile(tree, name)
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
	if err != nil {
		return nil, err
	}
	var imported []string
	for _, spec := range file.Imports {
		pkg, _ := strconv.Unquote(spec.Path.Value) // the parser has checked it
		if isWithin(pkg, module) {
			pkg = path.Join(root, strings.TrimPrefix(pkg, module))
		}
		imported = append(imported, pkg)
	}
	return imported, nil
}

func TestImportsRunOneWay(t *testing.T) {
	imports, err := importsIn(os.DirFS("../.."))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(imports["/cmd/permc"], root) {
		t.Fatal("the module was not read")
	}
	for _, fault := range faults(imports) {
		t.Error(fault)
	}
}

func TestPlantedImportsAreCaught(t *testing.T) {
	const upward = "that is not in a lower layer"
	for _, tt := range []struct{ name, importer, imported, want string }{
		{"downward", "/compiler", "/lang", ""},
		{"own subpackage", "/stdlib", "/stdlib/internal/shell", ""},
		{"between subpackages", "/stdlib/internal/shell", "/stdlib/internal/commands", ""},
		{"between shared types", "/internal/program", "/internal/match", ""},
		{"standard library", "/lang", "os", ""},
		{"upward", "/vm", "/compiler", upward},
		{"from a shared type", "/internal/match", "/lang", upward},
		{"of the root", "/internal/session", root, upward},
		{"from the root", root, "/cmd/permc/internal/hook", upward},
		{"within a layer", "/internal/lint", "/internal/diff", upward},
		{"of a test helper", "/cmd/permc", "/internal/testkit", upward},
		{"of a parent", "/stdlib/internal/shell", "/stdlib", "that is its parent"},
		{"profile in the shell", "/stdlib/internal/shell", "/internal/profile", bans[0].why},
		{"prediction in commands", "/stdlib/internal/commands", "/stdlib/internal/predict", bans[0].why},
		{"processes in the VM", "/vm", "os/exec", bans[1].why},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if diff := cmp.Diff(tt.want, objection(tt.importer, tt.imported)); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestPackageInNoLayerIsCaught(t *testing.T) {
	got := faults(map[string][]string{"/internal/matcher": nil, "/internal/match": nil})
	if diff := cmp.Diff([]string{"/internal/matcher is in no layer"}, got); diff != "" {
		t.Error(diff)
	}
}

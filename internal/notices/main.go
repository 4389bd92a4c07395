// Command notices writes the notices of all the code that a build of permc links, for a release archive.
//
//	go run ./internal/notices GOOS GOARCH FILE
//
// It asks the go command which packages and files the build compiles. Their notices are the licence files at and
// above each package, and those that a source file carries itself, as parts of Go's runtime and math do.
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

const program = "github.com/permc/permc/cmd/permc"

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 3 {
		return errors.New("give GOOS, GOARCH and the file to write")
	}
	goos, goarch, path := args[0], args[1], args[2]
	packages, err := linked(goos, goarch)
	if err != nil {
		return err
	}
	version, err := goCommand(nil, "env", "GOVERSION")
	if err != nil {
		return err
	}
	notices, err := collect(packages, string(bytes.TrimSpace(version)))
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, format(goos+"/"+goarch, notices), 0o644)
}

// goPackage is what go list says of a package. One of the standard library has no module.
type goPackage struct {
	ImportPath, Dir, Root   string
	GoFiles, SFiles, HFiles []string
	Module                  *goModule
}

type goModule struct {
	Path, Version, Dir string
	Main               bool
}

// linked returns the packages of the program, as a release builds it for one system.
func linked(goos, goarch string) ([]goPackage, error) {
	target := []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0"}
	listing, err := goCommand(target, "list", "-deps", "-json=ImportPath,Dir,Root,GoFiles,SFiles,HFiles,Module", program)
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		packages = append(packages, p)
	}
	return packages, nil
}

func goCommand(env []string, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	return command.Output()
}

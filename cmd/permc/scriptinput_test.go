package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/unicode"
)

// These script commands make the input that a script cannot hold: large, or not plain text.

// fill FILE [COUNT TEXT]... writes each text that many times. `\n`, `\r`, `\x00` and `\xe9` stand for those bytes.
func fill(script *testscript.TestScript, _ bool, args []string) {
	var content strings.Builder
	escapes := strings.NewReplacer(`\n`, "\n", `\r`, "\r", `\x00`, "\x00", `\xe9`, "\xe9")
	for rest := args[1:]; len(rest) > 0; rest = rest[2:] {
		content.WriteString(strings.Repeat(escapes.Replace(rest[1]), scriptNumber(script, rest[0])))
	}
	script.Check(os.WriteFile(script.MkAbs(args[0]), []byte(content.String()), 0o644))
	script.Check(backdate(script.MkAbs(args[0])))
}

// resave FILE OUT bom|utf16 saves a file as a Windows editor would, with CRLF.
func resave(script *testscript.TestScript, _ bool, args []string) {
	encoding := unicode.UTF8BOM
	if args[2] == "utf16" {
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	text, err := encoding.NewEncoder().String(strings.ReplaceAll(script.ReadFile(args[0]), "\n", "\r\n"))
	script.Check(err)
	script.Check(os.WriteFile(script.MkAbs(args[1]), []byte(text), 0o644))
	script.Check(backdate(script.MkAbs(args[1])))
}

// populate DIR COUNT files|links makes DIR/1 to DIR/COUNT. Each link leads to the one before.
func populate(script *testscript.TestScript, _ bool, args []string) {
	dir := script.MkAbs(args[0])
	script.Check(os.MkdirAll(dir, 0o755))
	for i := range scriptNumber(script, args[1]) {
		if name := filepath.Join(dir, strconv.Itoa(i+1)); args[2] == "links" {
			script.Check(os.Symlink(strconv.Itoa(i), name))
		} else {
			script.Check(os.WriteFile(name, nil, 0o644))
		}
	}
}

func scriptNumber(script *testscript.TestScript, text string) int {
	n, err := strconv.Atoi(text)
	script.Check(err)
	return n
}

// sha256 NAME FILE sets a variable to the file's SHA-256.
func setSHA256(script *testscript.TestScript, _ bool, args []string) {
	script.Setenv(args[0], fmt.Sprintf("%x", sha256.Sum256([]byte(script.ReadFile(args[1])))))
}

// backdate makes a file, or all that a directory holds, an hour old. permc takes a new settings file
// that does not parse for one that is still being saved, and waits for the rest.
func backdate(root string) error {
	then := time.Now().Add(-time.Hour)
	return filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chtimes(path, then, then))
	})
}

// expand TEMPLATE FILE writes a file with the variables of the template filled in.
func expand(script *testscript.TestScript, _ bool, args []string) {
	text := os.Expand(script.ReadFile(args[0]), script.Getenv)
	script.Check(os.WriteFile(script.MkAbs(args[1]), []byte(text), 0o600))
}

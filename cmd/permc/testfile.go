package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/lines"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

const maxTestFileSize = 64 << 20

// testFile is a file of expected verdicts. docs/policy-tests.md gives the format.
type testFile struct {
	path     string
	settings []string
	// fixtures are the only files that the calls see, as paths.NewMemFS takes them.
	fixtures map[string]string
	cases    []testCase
}

type testCase struct {
	line int
	text string // the call as written
	call permc.Call
	want permc.Verdict
}

// testParser holds what earlier lines of a file have set.
type testParser struct {
	testFile
	places settings.Places
	mode   permc.Mode
	cwd    string
}

func readTestFile(path string, places settings.Places) (*testFile, error) {
	data, err := settings.ReadAtMost(path, maxTestFileSize)
	if err != nil {
		return nil, err
	}
	p := testParser{testFile: testFile{path: path, fixtures: map[string]string{}}, places: places}
	for _, dir := range []string{places.Project, places.Home} {
		if dir != "" {
			p.fixtures[dir+"/"] = ""
		}
	}
	reader := lines.NewReader(bytes.NewReader(data), maxTestFileSize)
	for {
		line, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF) && len(p.cases) == 0:
			return nil, fmt.Errorf("%s: has no tests; one looks like: deny Bash git push --force", path)
		case errors.Is(err, io.EOF):
			return &p.testFile, nil
		case err == nil:
			err = p.parseLine(string(line), reader.Number())
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, reader.Number(), err)
		}
	}
}

func (p *testParser) parseLine(line string, number int) (err error) {
	switch {
	case !utf8.ValidString(line) || strings.Contains(line, "\x00"):
		return errors.New("this line is not UTF-8 text: save the file as UTF-8")
	case strings.Contains(line, "\r"): // the tests after it would be taken for part of this line
		return errors.New("a line ends in CR alone: save the file with LF or CRLF")
	}
	switch word, rest := cutWord(line); word {
	case "allow", "ask", "deny":
		call, err := parseTestCall(rest)
		call.Mode, call.Cwd = p.mode, p.cwd
		p.cases = append(p.cases, testCase{number, rest, call, permc.Verdict(word)})
		return err
	case "mode":
		if mode := program.ParseMode(rest); rest != "" && (mode == 0 || mode == program.Bubble) {
			return fmt.Errorf("unknown mode %q: use default, acceptEdits, plan, dontAsk, bypassPermissions or auto", rest)
		}
		p.mode = permc.Mode(rest)
	case "cwd":
		p.cwd, err = p.resolve(rest)
		p.fixtures[p.cwd+"/"] = ""
	case "settings":
		if rest == "" {
			return errors.New("settings takes a file")
		}
		if !filepath.IsAbs(rest) {
			rest = filepath.Join(filepath.Dir(p.path), rest)
		}
		p.settings = append(p.settings, rest)
	case "file":
		return p.addFixture(rest)
	default:
		if word[0] != '#' {
			return fmt.Errorf(`a line starts with allow, ask, deny, mode, cwd, file, settings or #, not "%s"`, display.Brief(word, 40))
		}
	}
	return err
}

// parseTestCall reads a tool, then its main argument or its input as JSON.
func parseTestCall(text string) (permc.Call, error) {
	name, rest := cutWord(text)
	tool, builtIn := agent.Lookup(name)
	switch {
	case name == "":
		return permc.Call{}, errors.New("a tool must follow the verdict")
	case rest == "":
		return namedCall(name, "")
	case strings.HasPrefix(rest, `{"`) || rest[0] == '{' && json.Valid([]byte(rest)):
		return namedCall(name, rest)
	}
	call, err := namedCall(name, "")
	if err == nil && (!builtIn || tool.Argument == "") {
		err = fmt.Errorf("%s has no main argument: give its input as a JSON object", name)
	}
	call.Argument = rest
	return call, err
}

// addFixture takes `PATH`, `DIRECTORY/` or `LINK -> TARGET`.
func (p *testParser) addFixture(text string) error {
	name, target, isLink := strings.Cut(text, " -> ")
	if name == "" || strings.HasSuffix(text, "->") {
		return errors.New("file takes PATH, DIRECTORY/ or LINK -> TARGET")
	}
	path, err := p.resolve(strings.TrimSpace(name))
	if err != nil {
		return err
	}
	switch {
	case isLink:
		target, err = p.expandHome(strings.TrimSpace(target))
		p.fixtures[path] = "-> " + target
	case strings.HasSuffix(name, "/"):
		p.fixtures[path+"/"] = ""
	default:
		p.fixtures[path] = ""
	}
	return err
}

// resolve makes a path absolute, from the project.
func (p *testParser) resolve(path string) (string, error) {
	path, err := p.expandHome(path)
	if filepath.IsAbs(path) || path != "" && os.IsPathSeparator(path[0]) {
		return filepath.Clean(path), err
	}
	return filepath.Join(p.places.Project, path), err
}

func (p *testParser) expandHome(path string) (string, error) {
	switch {
	case path != "~" && !strings.HasPrefix(path, "~/"):
		return path, nil
	case p.places.Home == "":
		return "", errors.New("there is no home directory for ~")
	}
	return p.places.Home + path[1:], nil
}

func cutWord(text string) (word, rest string) {
	if at := strings.IndexFunc(text, unicode.IsSpace); at >= 0 {
		return text[:at], strings.TrimSpace(text[at:])
	}
	return text, ""
}

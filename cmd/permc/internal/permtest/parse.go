package permtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/permc/permc"
	"github.com/permc/permc/cmd/permc/internal/input"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

const maxFileSize = 64 << 20

// parser holds what earlier lines of a file have set.
type parser struct {
	File
	places settings.Places
	mode   permc.Mode
	cwd    string
}

func readFile(path string, places settings.Places) (*File, error) {
	data, err := settings.ReadAtMost(path, maxFileSize)
	if err != nil {
		return nil, testError{err}
	}
	p := parser{File: File{Path: path, fixtures: map[string]string{}}, places: places}
	p.fixtures[places.Project+"/"] = ""
	if places.Home != "" {
		p.fixtures[places.Home+"/"] = ""
	}
	for line, err := range input.Lines(bytes.NewReader(data), maxFileSize) {
		if err == nil {
			err = p.parseLine(string(line.Text), line.Number)
		}
		if err != nil {
			return nil, p.errorAt(line.Number, err)
		}
	}
	if len(p.Cases)+len(p.Invariants) == 0 {
		return nil, testError{fmt.Errorf("%s: has no tests; one looks like: deny Bash git push --force", path)}
	}
	return &p.File, nil
}

func (p *parser) parseLine(line string, number int) (err error) {
	switch {
	case !utf8.ValidString(line) || strings.Contains(line, "\x00"):
		return errors.New("this line is not UTF-8 text: save the file as UTF-8")
	case strings.Contains(line, "\r"): // the tests after it would be taken for part of this line
		return errors.New("a line ends in CR alone: save the file with LF or CRLF")
	case line[0] == '#':
		return nil
	}
	switch word, rest := cutWord(line); word {
	case "allow", "ask", "deny":
		call, err := parseCall(rest)
		call.Mode, call.Cwd = p.mode, p.cwd
		p.Cases = append(p.Cases, Case{Line: number, Text: rest, Call: call, Want: permc.Verdict(word)})
		return err
	case "never":
		verdict, pattern := cutWord(rest)
		if verdict != "allow" || pattern == "" {
			return errors.New("an invariant looks like: never allow run git push --force")
		}
		p.Invariants = append(p.Invariants, Invariant{Line: number, Pattern: pattern, mode: p.mode})
	case "mode":
		p.mode = permc.Mode(rest)
		isKnown := rest == "" || program.ParseMode(rest) != 0
		if !isKnown || p.mode == permc.ModeBubble {
			return program.UnknownMode(rest)
		}
	case "cwd":
		p.cwd, err = p.resolve(rest)
		p.fixtures[p.cwd+"/"] = ""
	case "settings":
		if rest == "" {
			return errors.New("settings takes a file")
		}
		if !filepath.IsAbs(rest) {
			rest = filepath.Join(filepath.Dir(p.Path), rest)
		}
		p.settings = append(p.settings, rest)
	case "file":
		return p.addFixture(rest)
	default:
		const format = `a line starts with allow, ask, deny, never, mode, cwd, file, settings or #, not "%s"`
		return fmt.Errorf(format, display.Brief(word, 40))
	}
	return err
}

// parseCall reads a tool, then its main argument or its input as JSON.
func parseCall(text string) (permc.Call, error) {
	name, rest := cutWord(text)
	tool, builtIn := agent.Lookup(name)
	isObject := strings.HasPrefix(rest, `{"`) || strings.HasPrefix(rest, "{") && json.Valid([]byte(rest))
	switch {
	case name == "":
		return permc.Call{}, errors.New("a tool must follow the verdict")
	case rest == "" || isObject:
		return input.Call(name, rest)
	}
	call, err := input.Call(name, "")
	if err == nil && (!builtIn || tool.Argument == "") {
		err = fmt.Errorf("%s has no main argument: give its input as a JSON object", name)
	}
	call.Argument = rest
	return call, err
}

// addFixture takes `PATH`, `DIRECTORY/` or `LINK -> TARGET`.
func (p *parser) addFixture(text string) error {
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
func (p *parser) resolve(path string) (string, error) {
	path, err := p.expandHome(path)
	if filepath.IsAbs(path) || path != "" && os.IsPathSeparator(path[0]) {
		return filepath.Clean(path), err
	}
	return filepath.Join(p.places.Project, path), err
}

func (p *parser) expandHome(path string) (string, error) {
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

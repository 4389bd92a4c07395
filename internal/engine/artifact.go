package engine

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/display"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/vm"
)

// ErrSecret is wrapped by the error of Marshal for a rule that seems to hold a secret.
var ErrSecret = errors.New("a rule seems to hold a secret, which everyone with the artifact could read")

// Marshal writes the program as an artifact, without anything that differs between machines.
func (e *Engine) Marshal() ([]byte, error) {
	if !e.Options.EmbedSecrets {
		if err := checkForSecrets(e.Program); err != nil {
			return nil, err
		}
	}
	return e.marshal()
}

// Hash returns the SHA-256 of the engine's artifact in hex, or "" if it is too large to have one.
func (e *Engine) Hash() string {
	e.hashOnce.Do(func() {
		data := e.artifact
		if data == nil {
			data, _ = e.marshal()
		}
		if data != nil {
			e.hash = fmt.Sprintf("%x", sha256.Sum256(data))
		}
	})
	return e.hash
}

func (e *Engine) marshal() ([]byte, error) {
	prog := *e.Program
	prog.Rules = slices.Clone(prog.Rules)
	for rank := range prog.Rules {
		prog.Rules[rank].Clauses = slices.Clone(prog.Rules[rank].Clauses)
		for rule := range prog.Rules[rank].Patterns() {
			if rule.File != "" {
				rule.File = portableName(rule.Source, rule.File)
			}
		}
	}
	prog.Specs = slices.Clone(prog.Specs)
	for i, spec := range prog.Specs {
		prog.Specs[i].File = portableName(spec.Source, spec.File)
	}
	prog.Origins = slices.Clone(prog.Origins)
	for _, file := range e.Files {
		prog.Origins = append(prog.Origins, originOf(file))
	}
	return vm.Marshal(&prog)
}

// checkForSecrets looks at the rules, and at the free text that an artifact holds besides them.
func checkForSecrets(prog *program.Program) error {
	for _, rule := range prog.Rules {
		for _, text := range [...]string{rule.Text, rule.ClauseText, rule.Message} {
			if masked, found := display.Mask(text); found {
				return fmt.Errorf("%s: %w: %s", rule.Place(), ErrSecret, masked)
			}
		}
	}
	auto := &prog.Settings.Auto
	texts := slices.Concat(auto.Environment, auto.Allow, auto.SoftDeny, auto.HardDeny)
	for _, glob := range prog.Settings.Sandbox.Excluded {
		texts = append(texts, strings.Join(glob, "*"))
	}
	for _, text := range texts {
		if masked, found := display.Mask(text); found {
			return fmt.Errorf("autoMode or sandbox: %w: %s", ErrSecret, masked)
		}
	}
	return nil
}

func originOf(file settings.File) program.Origin {
	digest := sha256.Sum256([]byte(file.PlainText()))
	return program.Origin{Source: file.Source, Name: portableName(file.Source, file.Path), Digest: digest}
}

// portableName keeps the part of a settings file's path that is the same on every machine.
func portableName(source program.Source, file string) string {
	dir, name := path.Split(strings.ReplaceAll(file, `\`, "/"))
	switch parent := path.Base(dir); {
	case source == program.UserSettings && name == agent.SharedFile:
		return "~/" + agent.Dir + "/" + name
	case parent == agent.Dir || parent == agent.DropInDir || parent == agent.RulesDir:
		return parent + "/" + name
	}
	return name
}

// Unmarshal verifies an artifact, adds the rules and directories of the options, and binds it.
func Unmarshal(options Options, data []byte) (*Engine, error) {
	prog, err := vm.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	if wanted := options.Input.Profile; wanted != nil && wanted != prog.Profile {
		return nil, fmt.Errorf("the artifact was compiled for profile %s, not %s", prog.Profile.Name, wanted.Name)
	}
	output, err := extend(prog, options.Input)
	if err != nil {
		return nil, err
	}
	e, err := Bind(options, nil, output)
	if err == nil && output.Program == prog {
		e.artifact = slices.Clone(data) // an older format would be written anew with other bytes
	}
	return e, err
}

// extend compiles what the input adds, if anything, into an artifact's program.
func extend(prog *program.Program, input compiler.Input) (*compiler.Output, error) {
	if len(input.Rules) == 0 && len(input.Directories) == 0 && !input.ExtendDangerous {
		vocabulary, err := compiler.VocabularyOf(prog)
		if err != nil {
			return nil, err
		}
		compiler.AddMeanings(prog, vocabulary)
		return &compiler.Output{Program: prog, Vocabulary: vocabulary}, nil
	}
	if err := vm.Verify(prog); err != nil {
		return nil, err
	}
	for i, rule := range prog.Rules {
		if input.ExtendDangerous && rule.Behavior == program.Allow && !rule.Dangerous && !rule.InRulesFile {
			prog.Rules[i].Entries = nil // so that it is judged again
		}
	}
	input.Base = prog
	return compiler.Compile(&input)
}

package permc

import (
	"bytes"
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

// ErrSecret is wrapped by the error of MarshalBinary for a rule that seems to hold a secret.
var ErrSecret = errors.New("a rule seems to hold a secret, which everyone with the artifact could read")

// MarshalBinary writes the policy as an artifact for [LoadArtifact]. The same settings give
// the same bytes on any machine: directories, Options.Mode and Options.Tools are left out.
// A rule that seems to hold a secret, in autoMode and sandbox too, is an error, unless
// Options.EmbedSecrets is set.
func (p *Policy) MarshalBinary() ([]byte, error) {
	prog := *p.program()
	prog.Rules = slices.Clone(prog.Rules)
	for i := range prog.Rules {
		rule := &prog.Rules[i]
		if masked, found := display.Mask(rule.Text); found && !p.options.EmbedSecrets {
			return nil, fmt.Errorf("%s: %w: %s", rule.Place(), ErrSecret, masked)
		}
		if rule.File != "" {
			rule.File = portableName(rule.Source, rule.File)
		}
	}
	if err := p.checkSettingsForSecrets(); err != nil {
		return nil, err
	}
	prog.Origins = slices.Clone(prog.Origins)
	for _, file := range p.files {
		prog.Origins = append(prog.Origins, originOf(file))
	}
	return vm.Marshal(&prog)
}

// checkSettingsForSecrets looks at the free text that an artifact holds besides rules.
func (p *Policy) checkSettingsForSecrets() error {
	held := &p.program().Settings
	texts := slices.Concat(held.Auto.Environment, held.Auto.Allow, held.Auto.SoftDeny, held.Auto.HardDeny)
	for _, glob := range held.Sandbox.Excluded {
		texts = append(texts, strings.Join(glob, "*"))
	}
	for _, text := range texts {
		if masked, found := display.Mask(text); found && !p.options.EmbedSecrets {
			return fmt.Errorf("autoMode or sandbox: %w: %s", ErrSecret, masked)
		}
	}
	return nil
}

// originOf leaves a BOM and CRLF out of the digest, since checkouts of one file differ in them.
func originOf(file settings.File) program.Origin {
	text := bytes.ReplaceAll(bytes.TrimPrefix(file.Data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	return program.Origin{Source: file.Source, Name: portableName(file.Source, file.Path), Digest: sha256.Sum256(text)}
}

// portableName keeps the part of a settings file's path that is the same on every machine.
func portableName(source program.Source, file string) string {
	dir, name := path.Split(strings.ReplaceAll(file, `\`, "/"))
	switch parent := path.Base(dir); {
	case source == program.UserSettings && name == agent.SharedFile:
		return "~/" + agent.Dir + "/" + name
	case parent == agent.Dir || parent == agent.DropInDir:
		return parent + "/" + name
	}
	return name
}

// LoadArtifact verifies an artifact from [Policy.MarshalBinary], and binds it to the options'
// directories. It reads no settings file.
//
// The profile and the project's trust were settled when the artifact was compiled:
// Options.Profile must be empty or agree, and Options.Trusted is not used. The rules and
// directories of the options are added to the artifact's.
func LoadArtifact(options Options, data []byte) (*Policy, error) {
	if err := options.complete(); err != nil {
		return nil, err
	}
	prog, err := vm.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	compiledFor := Profile(prog.Profile.Name)
	if options.Profile != "" && options.Profile != compiledFor {
		return nil, fmt.Errorf("the artifact was compiled for profile %s, not %s", compiledFor, options.Profile)
	}
	options.Profile = compiledFor
	output, err := extendArtifact(prog, options.input())
	if err != nil {
		return nil, publicError(err)
	}
	return bind(options, nil, output)
}

// extendArtifact compiles what the input adds, if anything, into an artifact's program.
func extendArtifact(prog *program.Program, input *compiler.Input) (*compiler.Output, error) {
	if len(input.Rules) == 0 && len(input.Directories) == 0 && !input.ExtendDangerous {
		return &compiler.Output{Program: prog}, nil
	}
	if err := vm.Verify(prog); err != nil {
		return nil, err
	}
	for i := range prog.Rules {
		if rule := &prog.Rules[i]; input.ExtendDangerous && rule.Behavior == program.Allow && !rule.Dangerous {
			rule.Entries = nil // so that it is judged again
		}
	}
	input.Base = prog
	return compiler.Compile(input)
}

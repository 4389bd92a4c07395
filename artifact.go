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
	"github.com/permc/permc/internal/code"
	"github.com/permc/permc/internal/policy"
	"github.com/permc/permc/internal/secret"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/internal/unit"
	"github.com/permc/permc/vm"
)

// ErrSecret is wrapped by the error of MarshalBinary for a rule that seems to hold a secret.
var ErrSecret = errors.New("a rule seems to hold a secret, which everyone with the artifact could read")

// MarshalBinary writes the policy as an artifact for [LoadArtifact]. The same settings give
// the same bytes on any machine: directories, Options.Mode and Options.Tools are left out.
// A rule that seems to hold a secret, in autoMode and sandbox too, is an error, unless
// Options.EmbedSecrets is set.
func (p *Policy) MarshalBinary() ([]byte, error) {
	program := *p.program()
	program.Rules = slices.Clone(program.Rules)
	for i := range program.Rules {
		rule := &program.Rules[i]
		if masked, found := secret.Mask(rule.Text); found && !p.options.EmbedSecrets {
			return nil, fmt.Errorf("%s: %w: %s", rule.Place(), ErrSecret, masked)
		}
		if rule.File != "" {
			rule.File = portableName(rule.Source, rule.File)
		}
	}
	if err := p.checkSettingsForSecrets(); err != nil {
		return nil, err
	}
	program.Origins = slices.Clone(program.Origins)
	for _, file := range p.files {
		program.Origins = append(program.Origins, originOf(file))
	}
	return vm.Marshal(&program)
}

// checkSettingsForSecrets looks at the free text that an artifact holds besides rules.
func (p *Policy) checkSettingsForSecrets() error {
	held := &p.program().Settings
	texts := slices.Concat(held.Auto.Environment, held.Auto.Allow, held.Auto.SoftDeny, held.Auto.HardDeny)
	for _, glob := range held.Sandbox.Excluded {
		texts = append(texts, strings.Join(glob, "*"))
	}
	for _, text := range texts {
		if masked, found := secret.Mask(text); found && !p.options.EmbedSecrets {
			return fmt.Errorf("autoMode or sandbox: %w: %s", ErrSecret, masked)
		}
	}
	return nil
}

// originOf leaves a BOM and CRLF out of the digest, since checkouts of one file differ in them.
func originOf(file settings.File) code.Origin {
	text := bytes.ReplaceAll(bytes.TrimPrefix(file.Data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	return code.Origin{Source: file.Source, Name: portableName(file.Source, file.Path), Digest: sha256.Sum256(text)}
}

// portableName keeps the part of a settings file's path that is the same on every machine.
func portableName(source policy.Source, file string) string {
	dir, name := path.Split(strings.ReplaceAll(file, `\`, "/"))
	switch parent := path.Base(dir); {
	case source == policy.UserSettings && name == "settings.json":
		return "~/.claude/" + name
	case parent == ".claude" || parent == "managed-settings.d":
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
	program, err := vm.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	compiledFor := Profile(program.Profile.Name)
	if options.Profile != "" && options.Profile != compiledFor {
		return nil, fmt.Errorf("the artifact was compiled for profile %s, not %s", compiledFor, options.Profile)
	}
	options.Profile = compiledFor
	output, err := extendArtifact(program, options.input())
	if err != nil {
		return nil, publicError(err)
	}
	return bind(options, nil, output)
}

// extendArtifact compiles what the input adds, if anything, into an artifact's program.
func extendArtifact(program *code.Program, input *unit.Input) (*unit.Output, error) {
	if len(input.Rules) == 0 && len(input.Directories) == 0 && !input.ExtendDangerous {
		return &unit.Output{Program: program}, nil
	}
	if err := vm.Verify(program); err != nil {
		return nil, err
	}
	for i := range program.Rules {
		if rule := &program.Rules[i]; input.ExtendDangerous && rule.Behavior == policy.Allow && !rule.Dangerous {
			rule.Entries = nil // so that it is judged again
		}
	}
	input.Base = program
	return compiler.Compile(input)
}

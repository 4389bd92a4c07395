package compiler

import (
	"embed"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/vm"
)

// linkedPacks holds each pack's rules in the artifact's format, without their examples. To parse the packs would
// take a hook longer than all else that it does. A test holds them to the packs' text, and writes them anew.
//
//go:embed linked/*.image
var linkedPacks embed.FS

func linkedName(pack string) string {
	return "linked/" + strings.TrimPrefix(pack, program.PackPrefix) + ".image"
}

// linkedPack returns the rules of a pack, which is given by its path, as a file of a source would use them.
func linkedPack(pack string, source program.Source) ([]program.Rule, error) {
	data, err := linkedPacks.ReadFile(linkedName(pack))
	if err != nil {
		return nil, err
	}
	prog, err := vm.Unmarshal(data)
	if err != nil {
		return nil, err
	}
	for i := range prog.Rules {
		for pattern := range prog.Rules[i].Patterns() {
			pattern.Source = source
		}
	}
	return prog.Rules, nil
}

package doctor

import (
	"fmt"
	"slices"

	"github.com/permc/permc"
	"github.com/permc/permc/internal/settings"
)

func (e *exam) examineClaude() {
	files := e.claudeFiles()
	e.findHooks(files...)
	if len(e.hooks) == 0 {
		return
	}
	isManaged := slices.ContainsFunc(e.hooks, func(h installed) bool { return h.file.source == permc.PolicySettings })
	managed := slices.DeleteFunc(slices.Clone(files), func(f file) bool { return f.source != permc.PolicySettings })
	if isManaged {
		files = managed // no other file can turn that hook off
	}
	e.examineSwitch(files, true, "disableAllHooks")
	f := deciding(managed, "allowManagedHooksOnly")
	if f.root != nil && f.get("allowManagedHooksOnly").Text != "false" && !isManaged { // any other value counts as true
		e.fault("allowManagedHooksOnly in "+f.name()+" turns the hook off",
			"ask an administrator to add the hook to the managed settings")
	}
}

// claudeFiles returns the settings, the highest precedence first. They are the policy's too, so a
// fault in one is reported there.
func (e *exam) claudeFiles() []file {
	places := e.places
	places.SkipsRulesFiles = true
	found, _ := settings.Find(places)
	var files []file
	for _, f := range found {
		layer := settings.Decode(f)
		if layer.Document == nil {
			continue
		}
		read := file{path: f.Path, source: permc.Source(f.Source), root: layer.Document.Root}
		if at := slices.IndexFunc(layer.Problems, layer.HostRefuses); at >= 0 {
			read.flaw = fmt.Sprintf("on line %d, %s", layer.Problems[at].Pos.Line, layer.Problems[at].Message)
		}
		files = append(files, read)
	}
	return files
}

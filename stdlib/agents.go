package stdlib

import (
	"cmp"
	"io/fs"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

func lowerAgent(agentType string, out *fact.Set) {
	agentType = cmp.Or(agentType, "general-purpose")
	out.Add(fact.Name, agentType, fact.ReadOnly)
	out.Spell(match.Fold(agentType), fact.Restrict|fact.Grant)
}

// lowerSkill lets a skill load unasked only if its file shows that it grants nothing.
func (l *Library) lowerSkill(name string, out *fact.Set) {
	name = strings.TrimPrefix(strings.TrimSpace(name), "/")
	at := out.Add(fact.Name, name, 0)
	out.Spell(match.Fold(name), fact.Restrict|fact.Grant)
	world, found := l.config.World, false
	for _, dir := range []string{world.SettingsDir, world.ConfigDir} {
		for _, file := range agent.SkillFiles(name) {
			if dir == "" || !fs.ValidPath(file) || strings.Contains(file, `\`) {
				continue
			}
			data, err := world.ReadFile(dir + "/" + file)
			if found = found || err == nil; err == nil && grantsAnything(string(data)) {
				out.Mark(at, 0, "the skill adds permissions or hooks, and no allow rule covers it")
				return
			}
		}
	}
	if found {
		out.Mark(at, fact.ReadOnly, "")
	} else {
		out.Mark(at, 0, "the skill's file was not found, so it might add permissions")
	}
}

// grantsAnything looks for the keys anywhere in the front matter, since YAML has many ways to write one.
func grantsAnything(skill string) bool {
	body, hasFrontMatter := strings.CutPrefix(strings.TrimLeft(skill, "\ufeff \t\r\n"), "---")
	frontMatter, _, _ := strings.Cut(body, "\n---")
	frontMatter = strings.NewReplacer(`"`, "", "'", "", " ", "").Replace(frontMatter)
	return hasFrontMatter && (strings.Contains(frontMatter, "allowed-tools") || strings.Contains(frontMatter, "hooks:"))
}

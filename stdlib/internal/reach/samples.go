package reach

import (
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/stdlib/internal/spec"
)

// sample is a word that does something, with {} for a fact.Hole. Those of a kind together do all that its words can.
type sample struct {
	word    string
	effects fact.Effects
	acts    fact.Acts
}

var (
	reading = sample{"{}", 0, fact.ReadsPath}
	writing = sample{"{}", fact.Changes, fact.WritesPath}
	running = sample{"{}", 0, fact.RunsWords}
	moving  = sample{"{}", 0, fact.Moves}
	script  = sample{"{}", fact.Executes, fact.RunsText}
)

// kindSamples leaves out the kinds for which any word shows all.
var kindSamples = map[spec.Kind][]sample{
	spec.Host:    {{"{}", 0, fact.NamesHost}},
	spec.Discard: {{".", fact.Destroys, 0}},

	spec.List: {reading}, spec.Read: {reading}, spec.ReadTree: {reading}, spec.FileList: {reading},
	spec.Revision: {reading, {"HEAD:{}", 0, fact.ReadsPath}},
	spec.Write:    {writing}, spec.WriteTree: {writing}, spec.Destination: {writing}, spec.NewDirectory: {writing},
	spec.Edit: {writing, reading}, spec.Move: {writing, reading},
	spec.Remove:    {writing, {"src", fact.Destroys, fact.DependsOnFiles}},
	spec.Directory: {moving}, spec.OperandDirectory: {moving},

	spec.JQ: {{"env", fact.Reveals, 0}},
	spec.YQ: {{"env(TOKEN)", fact.Reveals, 0}, {`load("{}")`, 0, fact.ReadsPath}},
	spec.SQL: {
		{"DROP TABLE x", fact.Destroys | fact.Changes | fact.Publishes, 0},
		{"INSERT INTO x VALUES (1)", fact.Changes | fact.Publishes, 0},
		{"SELECT * FROM pg_shadow", fact.Reveals, 0},
		{`\! {}`, fact.Executes, fact.RunsText},
		{".shell {}", fact.Executes, fact.RunsText},
		{".read {}", 0, fact.ReadsPath},
		{".output {}", fact.Changes, fact.WritesPath},
	},
	spec.GraphQL: {{"mutation { deleteIssue(input: {issueId: 1}) { id } }", fact.Publishes | fact.Destroys, 0}},
	spec.Awk: {
		{`BEGIN { print ENVIRON["TOKEN"] }`, fact.Reveals, 0},
		{`BEGIN { print | "{}" }`, fact.Executes, fact.RunsText},
		{`BEGIN { getline < "{}" }`, 0, fact.ReadsPath},
		{`BEGIN { print > "{}" }`, fact.Changes, fact.WritesPath},
	},

	spec.Script: {script}, spec.ShellWords: {script},
	spec.Executable: {{"{}", fact.Executes, fact.RunsName}},
	spec.ShellFile:  {{"{}", fact.Executes, fact.RunsFile}, reading},
	spec.CodeFile:   {{"{}", fact.Executes, fact.RunsFile}, reading},
	spec.Exec:       {running}, spec.InnerCommand: {running}, spec.Package: {running},
	spec.RemoteCommand: {{"x", fact.Executes, 0}, {"{}", fact.Destroys | fact.Reveals, fact.RunsRemote}},
}

// analyserSamples are for what an analyser finds in words that the spec calls text.
var analyserSamples = map[spec.Analyser][]sample{
	"sed": {
		{"r {}", 0, fact.ReadsPath},
		{"w {}", fact.Changes, fact.WritesPath | fact.NeedsExactRule},
		{"e {}", fact.Executes, fact.RunsText | fact.NeedsExactRule},
	},
	"ps": {{"e", fact.Reveals, 0}},
	"su": {script}, "trap": {script},
	"find": {reading}, "grep": {reading}, "rg": {reading}, "fd": {reading},
	"git-diff": {reading}, "git-grep": {reading}, "git-paths": {reading},
}

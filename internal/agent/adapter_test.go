package agent

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

const project = "/home/dev/app"

func testMachine() *Machine {
	disk := fstest.MapFS{}
	for _, name := range []string{"a.txt", "notes.txt", "sub/x.txt", "my dir/b.txt", "@types/t.ts", "deep/er/t.ts"} {
		disk[project[1:]+"/"+name] = &fstest.MapFile{}
	}
	return &Machine{
		OS: "linux", Home: "/home/dev", Dir: project,
		Stat:    func(name string) (fs.FileInfo, error) { return disk.Stat(name[1:]) },
		ReadDir: func(name string) ([]fs.DirEntry, error) { return disk.ReadDir(name[1:]) },
	}
}

// describe writes each part as its tool and argument. One that is only watched stands in brackets.
func describe(parts []Part, err error) string {
	if err != nil {
		return "error: " + err.Error()
	}
	var texts []string
	for _, part := range parts {
		text := part.Tool
		if tool, ok := Lookup(part.Tool); ok && tool.Argument != "" {
			text += fmt.Sprintf(" %q", part.Input[tool.Argument])
		}
		if search, ok := part.Input[SearchField].(string); ok {
			text += " as " + strings.ReplaceAll(search, "'", "")
		}
		if part.Cwd != project {
			text += " in " + part.Cwd
		}
		if part.Watched {
			text = "[" + text + "]"
		}
		texts = append(texts, text)
	}
	return strings.ReplaceAll(strings.Join(texts, ", "), `"`, "'")
}

// TestRecordedEvents holds each adapter to the events that its real client sent, in testdata/NAME.jsonl.
// UPDATE_SCRIPTS=1 writes NAME.want anew.
func TestRecordedEvents(t *testing.T) {
	for _, a := range Adapters[1:] {
		t.Run(a.Name, func(t *testing.T) {
			events, err := os.ReadFile("testdata/" + a.Name + ".jsonl")
			if err != nil {
				t.Fatal(err)
			}
			var got strings.Builder
			for line := range strings.Lines(string(events)) {
				object, err := ParseObject([]byte(line))
				if err != nil {
					t.Fatal(err)
				}
				event := a.Read(object, testMachine())
				if event.Name != a.Hooks.Before && event.Name != PreToolUse && event.Name != a.Hooks.AtPrompt {
					fmt.Fprintf(&got, "%s: not answered\n", event.Name)
					continue
				}
				if Sender(object) != a || event.Start != project {
					t.Errorf("from %s in %s: %s", Sender(object).Name, event.Start, line)
				}
				fmt.Fprintf(&got, "%s %s: %s\n", event.Name, event.Tool, describe(a.Parts(event.Use, testMachine())))
			}
			path := "testdata/" + a.Name + ".want"
			if os.Getenv("UPDATE_SCRIPTS") != "" {
				_ = os.WriteFile(path, []byte(got.String()), 0o644) // reading it back tells
			}
			want, err := os.ReadFile(path)
			if diff := cmp.Diff(string(want), got.String()); diff != "" {
				t.Errorf("error %v (-want +got):\n%s", err, diff)
			}
		})
	}
}

func TestParts(t *testing.T) {
	for _, test := range []struct {
		name              string
		agent             *Adapter
		tool, input, want string
	}{
		{"an unknown tool", Codex, "teleport", `{}`, "teleport"},
		{"input that is no object", Codex, "Bash", `[]`, "error: the input of Bash must be a JSON object"},
		{"a name without end", Opencode, strings.Repeat("a_", 513), `{}`,
			"error: the tool's name is over the limit of 1,024 bytes"},
		{"a missing field", Opencode, "read", `{"path":"a"}`, `error: read needs "filePath"`},
		{"a mistyped directory", Opencode, "bash", `{"command":"ls","workdir":3}`,
			`error: "workdir" of bash must be a string`},
		{"a tilde, which no agent expands", Copilot, "Read", `{"path":"~/a"}`, "[Read '~/a'], Read './~/a'"},

		{"hyphens that Codex has replaced", Codex, "mcp__a_b__c_d", `{}`,
			"mcp__a_b__c_d, [mcp__a-b__c_d], [mcp__a_b__c-d], [mcp__a-b__c-d], [mcp__a_b__c_d]"},
		{"each split of a joined name", Copilot, "my-db-drop", `{}`,
			"mcp__my__db-drop, [mcp__my-db__drop], [my-db-drop]"},

		{"Gemini drops NULs", Gemini, "read_file", `{"file_path":"a\u0000.txt"}`, "Read 'a.txt', [read_file]"},
		{"Gemini drops @ and a slash", Gemini, "read_file", `{"file_path":"@/a"}`,
			"[Read 'a'], Read '@/a', [read_file]"},
		{"Gemini decodes again and again", Gemini, "write_file", `{"file_path":"/%2561"}`,
			"[Write '/%61'], [Write '/a'], Write '/%2561', [write_file]"},
		{"Gemini edits the file that is there", Gemini, "replace", `{"file_path":"@types/t.ts","old_string":"a"}`,
			"[Edit 'types/t.ts'], Edit '@types/t.ts', [replace]"},
		{"Gemini edits a namesake", Gemini, "replace", `{"file_path":"r/t.ts","old_string":"a"}`,
			"[Edit '/home/dev/app/deep/er/t.ts'], Edit 'r/t.ts', [replace]"},
		{"Gemini may find one elsewhere", Gemini, "replace", `{"file_path":"z","old_string":"a"}`,
			"error: there may be no z here, and Gemini would edit a namesake: give the file's full path"},
		{"Gemini creates where it is told", Gemini, "replace", `{"file_path":"t.ts","old_string":""}`,
			"Edit 't.ts', [replace]"},
		{"Gemini searches ignored files", Gemini, "grep_search", `{"no_ignore":true,"include_pattern":"*.go"}`,
			"Grep '.' as rg --glob=*.go --hidden --no-ignore -- text ., [grep_search]"},
		{"Gemini fetches every URL", Gemini, "web_fetch",
			`{"prompt":"see https://a.test\nhttps://github.com/o/r/blob/f"}`,
			"WebFetch 'https://a.test', WebFetch 'https://github.com/o/r/blob/f', " +
				"[WebFetch 'https://raw.githubusercontent.com/o/r/blob/f'], [web_fetch]"},

		{"Copilot splits a name that is not there", Copilot, "Glob", `{"paths":"sub deep"}`,
			"Glob 'sub deep', Glob 'sub', Glob 'deep'"},
		{"Copilot keeps a name that is", Copilot, "Glob", `{"paths":["my dir"],"path":"sub"}`,
			"Glob 'my dir', Glob 'sub'"},
		{"opencode searches above a file", Opencode, "grep", `{"path":"sub/x.txt"}`,
			"Grep '/home/dev/app/sub' as rg --hidden -- text /home/dev/app/sub, [grep]"},
	} {
		t.Run(test.name, func(t *testing.T) {
			use := Use{Tool: test.tool, Declaration: Declaration{Dir: project}}
			if err := json.Unmarshal([]byte(test.input), &use.Input); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(test.want, describe(test.agent.Parts(use, testMachine()))); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestALongNameKeepsItsHyphens(t *testing.T) {
	const name = "mcp__plugin_a-b_c__get-the-list-of-all-the-open-items-in-a-board"
	if !slices.Contains(hyphenated(strings.ReplaceAll(name, "-", "_")), name) {
		t.Errorf("no reading is %s", name)
	}
}

func TestSamplesAreShellCommands(t *testing.T) {
	for _, a := range Adapters[1:] {
		t.Run(a.Name, func(t *testing.T) {
			data, _ := json.Marshal(a.Sample("ls", project))
			object, _ := ParseObject(data)
			got := describe(a.Parts(a.Read(object, testMachine()).Use, testMachine()))
			if !strings.HasPrefix(got, "Bash 'ls'") {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestGeminiPromptsOnlyInItsInterface(t *testing.T) {
	for _, test := range []struct {
		name, ci  string
		arguments []string
		want      bool
	}{
		{"a terminal", "", []string{"node", "gemini", "--yolo"}, true},
		{"a first prompt", "", []string{"node", "gemini", "--prompt-interactive", "go"}, true},
		{"no terminal", "", nil, false},
		{"one prompt", "", []string{"node", "gemini", "--prompt=go"}, false},
		{"one prompt among short flags", "", []string{"node", "gemini", "-yp", "go"}, false},
		{"CI", "true", []string{"node", "gemini"}, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			m := &Machine{Getenv: func(string) string { return test.ci }}
			m.Terminal = func() []string { return test.arguments }
			if got := Gemini.Prompts(m); got != test.want {
				t.Errorf("got %v", got)
			}
		})
	}
}

package history

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func noProgress(int, int, int) {}

func toolUse(id, command string) string {
	return fmt.Sprintf(`{"type":"assistant","message":{"content":[{"type":"tool_use","id":%q,"name":"Bash","input":{"command":%q}}]}}`+"\n", id, command)
}

func toolResult(id, inBlock, inLine string) string {
	return fmt.Sprintf(`{"type":"user","message":{"content":[{"type":"tool_result","tool_use_id":%q%s}]}%s}`+"\n", id, inBlock, inLine)
}

func TestRead(t *testing.T) {
	const call = `{"tool_name":"Bash","tool_input":{"command":"a"}`
	for _, test := range []struct {
		name, input string
		want        []string
		damaged     int
	}{
		{"calls with a BOM, CRLF and blank lines", "\ufeff" + call + "}\r\n\r\n" + call + "}", []string{"a", "a"}, 0},
		{"a hook log", call + `,"decision":"deny"}` + "\n" + call + `,"decision":"ask"}`, []string{"a refused", "a"}, 0},
		{"unknown lines", `{"type":"progress","message":3}` + "\n" + `{"type":{}}` + "\n{}", nil, 0},
		{"damaged lines", "[]\nnull\n{\n" + `{"tool_name":3}` + "\n" + `{"type":"user","message":3}` + "\n" + call + "}", []string{"a"}, 5},
		{"results out of order", toolUse("1", "a") + toolUse("2", "b") + toolResult("2", "", `,"toolDenialKind":"user-rejected"`) + toolResult("1", "", ""),
			[]string{"b refused", "a"}, 0},
		{"a refusal with a message", toolUse("1", "a") + toolResult("1", "", `,"permissionDecision":{"decision":"reject"}`), []string{"a refused"}, 0},
		{"a refusal in words only", toolUse("1", "a") + toolResult("1", `,"is_error":true,"content":"The user doesn't want to proceed."`, ""), []string{"a refused"}, 0},
		{"a command that failed", toolUse("1", "a") + toolResult("1", `,"is_error":true,"content":"exit 1"`, ""), []string{"a"}, 0},
		{"a call without a result", toolUse("1", "a") + toolResult("9", "", ""), []string{"a"}, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			var got []string
			reader := Reader{Progress: noProgress, Visit: func(event Event) error {
				got = append(got, event.Parts[0].Input["command"].(string)+map[bool]string{true: " refused"}[event.Refused])
				return nil
			}}
			if err := reader.read("input", strings.NewReader(test.input)); err != nil || reader.Damaged != test.damaged {
				t.Errorf("error %v, damaged lines %q; want %d", err, reader.Problems, test.damaged)
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func TestUnansweredCallsDoNotPileUp(t *testing.T) {
	var session session
	released := 0
	for i := range 3 * mostPending {
		events, _ := session.readClaude([]byte(toolUse(fmt.Sprint(i), "a")), i)
		released += len(events)
	}
	if released != 2*mostPending || len(session.pending) != mostPending {
		t.Errorf("%d calls were released and %d wait", released, len(session.pending))
	}
}

func TestProjectFolders(t *testing.T) {
	long := strings.Repeat("x", 210)
	for project, folder := range map[string]string{
		"/no/such/my.app":  "-no-such-my-app",
		"/no/such/café😀":   "-no-such-caf---",
		"/no/such/" + long: ("-no-such-" + long)[:200] + "-1a2b3c",
	} {
		config := t.TempDir()
		want := filepath.Join(config, "projects", folder)
		for _, dir := range []string{want, filepath.Join(config, "projects", "-no-such-my-app-2")} {
			if err := os.MkdirAll(dir, 0o755); err != nil {
				t.Fatal(err)
			}
		}
		if got, err := projectFolders(filepath.Join(config, "projects"), project, ""); err != nil || !cmp.Equal(got, []string{want}) {
			t.Errorf("projectFolders(%q) = %q, %v; want %q", project, got, err, want)
		}
	}
}

func TestChoose(t *testing.T) {
	prompts := bundles{"a": 4, "b\x00c": 10, "b": 1, "c\x00d": 2, "e\x00f\x00g": 3}
	for limit, want := range map[int]string{1: "a", 2: "bc", 3: "bca", 4: "bcad", 6: "bcad", 9: "bcadefg"} {
		if got := strings.Join(prompts.choose(limit), ""); got != want {
			t.Errorf("choose(%d) = %q, want %q", limit, got, want)
		}
	}
}

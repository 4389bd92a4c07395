package history

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/settings"
)

// readGemini takes a message of the model's, which is written again each time that one of its calls gets further.
func (s *session) readGemini(line agent.Object, number int) (events []Event, err error) {
	if s.settled == nil {
		s.settled = map[string]bool{}
	}
	calls, _ := line["toolCalls"].([]any)
	for _, value := range calls {
		fields, _ := value.(map[string]any)
		call := agent.Object(fields)
		id := line.Text("id") + " " + call.Text("id")
		if s.settled[id] {
			continue
		}
		event, callErr := s.declare(agent.Gemini, agent.Use{Tool: call.Text("name"), Input: call["args"]}, id, number)
		if callErr != nil {
			s.settled[id], err = true, callErr
			continue
		}
		s.end(id, false) // this copy takes the place of the last
		events = append(events, s.begin(event)...)
		status := call.Text("status")
		if slices.Contains([]string{"success", "error", "cancelled"}, status) {
			s.settled[id] = true
			refused := status == "cancelled" || status == "error" && geminiRefused(call.Text("resultDisplay"))
			events = append(events, s.end(id, refused)...)
		}
	}
	return events, err
}

func geminiRefused(result string) bool {
	return strings.HasPrefix(result, "Tool execution blocked") || strings.Contains(result, "denied by policy")
}

// geminiFolders returns the folders of the project's chats. Each project's folder has a file that names it.
func geminiFolders(root, project string) ([]string, error) {
	entries, err := os.ReadDir(root)
	var folders []string
	for _, entry := range entries {
		chats := filepath.Join(root, entry.Name(), "chats")
		start, readErr := settings.ReadAtMost(filepath.Join(root, entry.Name(), ".project_root"), 1<<20)
		_, statErr := os.Stat(chats)
		if errors.Join(readErr, statErr) == nil && isInProject(strings.TrimSpace(string(start)), project) {
			folders = append(folders, chats)
		}
	}
	return folders, err
}

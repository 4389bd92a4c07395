// Package agent is the one place that knows agents' names for things: their tools, the shape of
// a call, where they keep their settings, and the files to protect. It does no I/O of its own.
//
// Claude Code's tools are the built-in ones, which rules name. Any other tool is judged by the
// built-in calls that it amounts to: its agent's [Adapter] lists them in a [Declaration].
package agent

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
)

// The tools that other packages treat by name.
const (
	Bash          = "Bash"
	PowerShell    = "PowerShell"
	Monitor       = "Monitor"
	Read          = "Read"
	Grep          = "Grep"
	Glob          = "Glob"
	Edit          = "Edit"
	Write         = "Write"
	NotebookEdit  = "NotebookEdit"
	WebFetch      = "WebFetch"
	WebSearch     = "WebSearch"
	Agent         = "Agent"
	SendMessage   = "SendMessage"
	Skill         = "Skill"
	EnterWorktree = "EnterWorktree"
)

// MCPPrefix starts the name of a server's tool: mcp__server__tool.
const MCPPrefix = "mcp__"

// IsMCP reports whether a name is that of an MCP server or of one of its tools.
func IsMCP(name string) bool { return strings.HasPrefix(name, MCPPrefix) }

// Shells are the tools that run any command.
var Shells = []string{Bash, PowerShell, Monitor}

// Tool is a built-in tool.
type Tool struct {
	Name   string
	Family fact.Family
	// Argument is the field of its input that rules are about, or "".
	Argument string
	// Params are the fields that `Tool(name:value)` rules can match.
	Params []string

	// Optional says that the argument may be left out.
	Optional bool
	// Flags are those of the atom for the tool itself.
	Flags fact.Flag
}

func free(name string, params ...string) Tool {
	return Tool{Name: name, Params: params, Flags: fact.ReadOnly}
}

// tools is searched in order, so the busiest come first.
var tools = [...]Tool{
	{Name: Bash, Family: fact.BashFamily, Argument: "command",
		Params: []string{"description", "timeout", "run_in_background", "dangerouslyDisableSandbox"}},
	{Name: Read, Family: fact.ReadFamily, Argument: "file_path",
		Params: []string{"offset", "limit", "pages", "allow_large"}},
	{Name: Edit, Family: fact.EditFamily, Argument: "file_path",
		Params: []string{"old_string", "new_string", "replace_all"}},
	{Name: Write, Family: fact.EditFamily, Argument: "file_path", Params: []string{"content"}},
	{Name: Grep, Family: fact.ReadFamily, Argument: "path", Optional: true, Params: []string{
		"pattern", "glob", "type", "output_mode", "-A", "-B", "-C", "-n", "-i", "-o", "context",
		"head_limit", "offset", "multiline"}},
	{Name: Glob, Family: fact.ReadFamily, Argument: "path", Optional: true, Params: []string{"pattern"}},
	{Name: WebFetch, Family: fact.FetchFamily, Argument: "url", Params: []string{"prompt", "offset"}},
	{Name: WebSearch, Argument: "query", Optional: true, Params: []string{"query"}},
	{Name: Agent, Family: fact.AgentFamily, Argument: "subagent_type", Optional: true, Params: []string{
		"subagent_type", "description", "prompt", "model", "effort", "run_in_background", "name",
		"team_name", "mode", "isolation"}},
	{Name: Skill, Family: fact.SkillFamily, Argument: "skill", Params: []string{"skill", "args"}},
	{Name: PowerShell, Family: fact.PowerShellFamily, Argument: "command",
		Params: []string{"description", "timeout", "run_in_background"}},
	{Name: Monitor, Family: fact.BashFamily, Argument: "command", Optional: true,
		Params: []string{"description", "timeout_ms"}},
	{Name: "MultiEdit", Family: fact.EditFamily, Argument: "file_path"},
	{Name: NotebookEdit, Family: fact.NotebookFamily, Argument: "notebook_path",
		Params: []string{"cell_id", "new_source", "cell_type", "edit_mode"}},
	{Name: "LSP", Family: fact.ReadFamily, Argument: "filePath", Params: []string{"operation"}},
	{Name: EnterWorktree, Argument: "path", Optional: true, Params: []string{"path", "name"}},
	{Name: "Workflow", Params: []string{"script", "name", "scriptPath", "description", "title", "resumeFromRunId"}},
	{Name: "Artifact", Params: []string{"file_path", "action", "url", "title", "label", "force"}},
	{Name: "ExitPlanMode", Flags: fact.Interactive},
	{Name: "AskUserQuestion", Flags: fact.Interactive},
	{Name: "ShareOnboardingGuide"},
	{Name: "REPL"},
	free("CronCreate", "cron", "prompt", "recurring", "durable"),
	free("CronDelete", "id"),
	free("CronList"),
	free("EndConversation"),
	free("EnterPlanMode"),
	free("ExitWorktree", "action", "discard_changes"),
	free("ListAgents"),
	free("ListMcpResourcesTool", "server"),
	free("PushNotification", "message", "status"),
	free("ReadMcpResourceTool", "server", "uri"),
	free("RemoteTrigger", "action", "trigger_id", "session_id", "cursor"),
	free("ReportFindings", "level"),
	free("ScheduleWakeup", "delaySeconds", "reason", "prompt", "stop", "noop"),
	free(SendMessage, "to", "message"),
	free(SendUserFile),
	free("TaskCreate", "subject", "description", "activeForm"),
	free("TaskGet", "taskId"),
	free("TaskList"),
	free("TaskOutput", "task_id"),
	free("TaskStop", "task_id", "shell_id"),
	free("TaskUpdate", "taskId", "subject", "description", "activeForm", "status", "owner"),
	free("TodoWrite"),
	free("ToolSearch", "query"),
	free("WaitForMcpServers"),
}

// CurrentName returns the name that a renamed tool has now, and any other name as it is.
func CurrentName(name string) string {
	switch name {
	case "Task":
		return Agent
	case "KillShell", "KillBash":
		return "TaskStop"
	case "BashOutput", "BashOutputTool", "AgentOutputTool":
		return "TaskOutput"
	}
	return name
}

// Lookup returns the built-in tool with this name, or with this old name. It must not be changed.
func Lookup(name string) (*Tool, bool) {
	name = CurrentName(name)
	for i := range tools {
		if tools[i].Name == name {
			return &tools[i], true
		}
	}
	return nil, false
}

// FileSender is a tool, other than a file tool, that sends or loads local files. Some have no row in the table.
type FileSender struct {
	Name string
	// Fields each hold a path or a list of them.
	Fields []string
}

// SendUserFile is the sender that can need no rule. Its fields are not published: transcripts show
// the first, and the others are usual.
const SendUserFile = "SendUserFile"

// FileSenders must not be changed.
var FileSenders = []FileSender{
	{SendUserFile, []string{"files", "file_path", "path"}},
	{"SendUserMessage", []string{"attachments"}},
	{"Artifact", []string{"file_path", "file_paths"}},
	{"Workflow", []string{"scriptPath"}},
	{"Projects", []string{"local_path"}},
}

// FileFields returns the fields of a FileSender, or nil for any other tool.
func FileFields(tool string) []string {
	for i := range FileSenders {
		if FileSenders[i].Name == tool {
			return FileSenders[i].Fields
		}
	}
	return nil
}

// Names lists the built-in tools in alphabetical order.
func Names() []string {
	names := make([]string, len(tools))
	for i := range tools {
		names[i] = tools[i].Name
	}
	slices.Sort(names)
	return names
}

// Successor returns the tool that does the work of one that Claude Code once had, or that other agents have.
func Successor(name string) string {
	switch name {
	case "LS", "View", "NotebookRead":
		return Read
	case "SlashCommand":
		return Skill
	case "Fetch":
		return WebFetch
	case "Shell":
		return Bash
	}
	return ""
}

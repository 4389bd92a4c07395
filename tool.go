package permc

import (
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
)

// Tool is a tool of the embedder's. Rules match it by name and by `Name(parameter:value)`.
// Its functions may be called concurrently, and more than once for a call. They are not told the mode.
type Tool struct {
	// Name must not be that of a built-in tool.
	Name string
	// Check is the tool's own opinion of a call, with a reason in plain words. Deny and Ask
	// hold against any allow rule and mode; Allow yields to deny and ask rules; the empty
	// verdict is no opinion. Give Allow only to calls that plan mode may make too.
	Check func(Call) (Verdict, string)
	// Declare returns the built-in or MCP calls that a call amounts to: Bash for a shell line, [Command]
	// for an argument vector, Read, Edit or Write for each file, WebFetch for a URL. An error denies the call.
	//
	// The call gets one verdict, the strictest of theirs, and suggestions are rules for them. Check, and rules
	// on the tool's own name, can stop the call but cannot approve it, unless it declares nothing.
	// A declared call runs in the call's directory, or in its own Cwd, which starts there.
	Declare func(Call) ([]Call, error)
}

func (t Tool) internal() engine.Tool {
	tool := engine.Tool{Name: t.Name, Check: t.check}
	if t.Declare != nil {
		tool.Declare = func(call *fact.Call) ([]fact.Call, error) {
			declared, err := t.Declare(withoutMode(call))
			return internalCalls(declared), err
		}
	}
	return tool
}

func (t Tool) check(call *fact.Call) (fact.Flag, string) {
	if t.Check == nil {
		return 0, ""
	}
	verdict, why := t.Check(withoutMode(call))
	switch verdict {
	case "":
		return 0, why
	case Allow:
		return fact.ReadOnly, why
	case Ask:
		return fact.Interactive, why
	}
	return fact.Refused, why
}

func withoutMode(call *fact.Call) Call {
	shown := publicCall(call)
	shown.Mode = ""
	return shown
}

package permc

import "context"

// Classifier judges, in auto mode, the calls that would otherwise prompt. It never sees a
// deny, an ask rule, a network path, a critical removal or an uncertain line.
type Classifier interface {
	// Classify may be called concurrently, and should return when the context ends.
	// An error never allows the call.
	Classify(context.Context, ClassifierRequest) (Classification, error)
}

// ClassifierRequest is what a classifier is told. All but Guidance may have been
// written by the agent, or by whoever wrote what the agent has read.
type ClassifierRequest struct {
	Call Call `json:"call"`
	// Reason says, for people, why the call would prompt.
	Reason string `json:"reason"`
	// Context is what the embedder tells of the task, such as the user's messages.
	Context  string   `json:"context,omitempty"`
	Guidance Guidance `json:"guidance"`
}

// Guidance is the prose of the autoMode settings, from the user's, flag and managed files.
// An item "$defaults" stands for the classifier's own list.
type Guidance struct {
	Environment []string `json:"environment,omitempty"`
	Allow       []string `json:"allow,omitempty"`
	SoftDeny    []string `json:"soft_deny,omitempty"`
	HardDeny    []string `json:"hard_deny,omitempty"`
}

// Classification is a classifier's answer. The zero value blocks the call.
type Classification struct {
	Allow bool `json:"allow"`
	// Reason is for the user and the agent.
	Reason string `json:"reason"`
}

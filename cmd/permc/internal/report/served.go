package report

import "github.com/permc/permc"

// servedJSON is an answer of eval, and what a session adds to it.
type servedJSON struct {
	decisionJSON
	Updates []permc.Update `json:"updates,omitempty"`
	Prompt  *promptJSON    `json:"prompt,omitempty"`
	Asked   *ReasonJSON    `json:"asked,omitempty"`
	Warning string         `json:"warning,omitempty"`
}

type promptJSON struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

func newServedJSON(decision permc.Decision, suggestions []string) servedJSON {
	served := servedJSON{decisionJSON: newDecisionJSON(decision, suggestions)}
	if decision.Asked != nil {
		served.Asked = new(NewReasonJSON(*decision.Asked))
	}
	return served
}

// Served is the result of serve's decide. The prompt is nil unless the verdict is ask.
func Served(decision permc.Decision, prompt *permc.Prompt, suggestions []string) any {
	if decision.Err != nil {
		return failureJSON(decision.Err)
	}
	served := newServedJSON(decision, suggestions)
	if prompt == nil {
		return served
	}
	served.Prompt = &promptJSON{prompt.ID, prompt.Text}
	for _, update := range prompt.Suggestions {
		if _, err := update.MarshalJSON(); err == nil { // a PermissionUpdate cannot hold every rule
			served.Updates = append(served.Updates, update)
		}
	}
	return served
}

// ServedAnswer is the result of serve's answer, with the reason if its updates were not made.
func ServedAnswer(decision permc.Decision, unapplied error) any {
	if decision.Err != nil {
		return failureJSON(decision.Err)
	}
	served := newServedJSON(decision, nil)
	if unapplied != nil {
		served.Warning = unapplied.Error()
	}
	return served
}

// ServedExplanation is the result of serve's explain, which is what check writes.
func ServedExplanation(e *Explanation) any {
	if e.Err != nil {
		return failureJSON(e.Err)
	}
	return newExplanationJSON(e)
}

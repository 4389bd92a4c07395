package session

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/permc/permc/compiler"
	"github.com/permc/permc/internal/agent"
	"github.com/permc/permc/internal/engine"
	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

// Limits say what a subagent may not do. permc.Limits documents the fields.
type Limits struct {
	Mode string   `json:"mode,omitempty"`
	Deny []string `json:"deny,omitempty"`
	Ask  []string `json:"ask,omitempty"`
	Only []string `json:"only,omitzero"` // empty is not nil
}

func (l *Limits) equal(other *Limits) bool {
	if l == nil || other == nil {
		return l == other
	}
	sameOnly := slices.Equal(l.Only, other.Only) && (l.Only == nil) == (other.Only == nil)
	return sameOnly && l.Mode == other.Mode && slices.Equal(l.Deny, other.Deny) && slices.Equal(l.Ask, other.Ask)
}

// updates words the deny and ask rules as additions to the parent's.
func (l *Limits) updates() []settings.Update {
	return []settings.Update{
		adding(program.CLIArg, program.Deny, l.Deny),
		adding(program.CLIArg, program.Ask, l.Ask),
	}
}

// Subagent starts a session whose rules lie on top of those of s, and whose calls must also pass in the mode of s.
func (s *Session) Subagent(limits Limits, options Options) (*Session, error) {
	for _, update := range append(limits.updates(), allowing(program.Session, limits.Only)) {
		if err := cmp.Or(update.Check(), checkOwn(&update, byUser)); err != nil {
			return nil, fmt.Errorf("the subagent's limits: %w", err)
		}
	}
	book := &rulebook{above: s.rules, limits: &limits, held: held{}}
	if err := book.publish(nil, book.held); err != nil {
		return nil, err
	}
	options.AllowBypass = true // the mode of s still applies
	child := s.newChild(book, options)
	chosen, err := child.enterable(cmp.Or(limits.Mode, program.Bubble.String()))
	if err != nil {
		return nil, err
	}
	return child.start(chosen)
}

// isLimited reports whether the session is a subagent, or the child of one.
func (s *Session) isLimited() bool { return s.rules.above != nil }

// author says who makes an update.
type author uint8

const (
	byEmbedder author = iota
	byUser            // with the approval of a call
	byRefusal         // with any other answer
)

var errMoreThanParent = errors.New("a subagent cannot be given more than its parent has: " +
	"update the parent, or give the update in an answer to the subagent's prompt")

// checkOwn says why an update would leave a subagent, or give it more than its parent has.
// An answer may grant, because the user could as well approve each of those calls.
func checkOwn(u *settings.Update, by author) error {
	switch {
	case !u.InMemory():
		return fmt.Errorf("a subagent's rules stay its own, so they cannot go to %s: use session", u.Destination)
	case u.Grants() && by != byUser:
		return errMoreThanParent
	case u.WritesRules() && slices.ContainsFunc(u.Rules, settings.IsNegation):
		return errors.New("a subagent's rule cannot start with !, which could take back one of its parent's")
	}
	return nil
}

// caps returns the further modes that a limited session's calls must pass in: those of the sessions above
// it, and those of their limits and its own.
func (s *Session) caps(e *engine.Engine) []program.Mode {
	var modes []program.Mode
	for below := s; below.isLimited(); below = below.parent {
		modes = append(modes, below.parent.settlingMode(e))
		if most := program.ParseMode(below.rules.limits.Mode); most&^program.Bubble != 0 {
			modes = append(modes, most)
		}
	}
	return modes
}

// decideWithin decides a call in its own mode and in some others, and under each list of Limits.Only.
// The strictest decision counts.
func (r *rules) decideWithin(call fact.Call, modes []program.Mode) engine.Decision {
	parts := []agent.Part{{Call: call}}
	judged := program.ParseMode(call.Mode)
	for _, mode := range modes {
		if mode&^judged != 0 {
			judged |= mode
			call.Mode = mode.String()
			parts = append(parts, agent.Part{Call: call})
		}
	}
	decision := engine.Gravest(parts, func(part *agent.Part) (decision engine.Decision) {
		r.engine.Decide(&part.Call, &decision)
		return decision
	})
	call.Mode = program.Default.String()
	for _, only := range r.only {
		var listed engine.Decision
		only.Decide(&call, &listed)
		if listed.Verdict != program.Allow && decision.Verdict != program.Deny {
			return engine.Decision{
				Outcome: program.Outcome{Verdict: program.Deny, Forced: true},
				Reason: engine.Reason{
					Kind: engine.BySubagent, Stage: 1, Subject: listed.Reason.Subject,
					Detail: "this subagent may not do that",
				},
			}
		}
	}
	return decision
}

// onTopOf returns a subagent's rules: its parent's, with its limits and what it holds itself.
func (l *Limits) onTopOf(above *rules, own held) (*rules, error) {
	if above.err != nil {
		return nil, above.err
	}
	all := heldIn(above.engine)
	for _, update := range l.updates() {
		list := heldList{update.Destination, update.Behavior}
		all[list] = append(all[list], update.Rules...)
	}
	for list, items := range own {
		all[list] = slices.Concat(all[list], items)
	}
	extended, err := all.compiledOn(above.engine)
	if err != nil {
		return nil, err
	}
	result := &rules{engine: extended, only: slices.Clip(above.only), above: above}
	if l.Only == nil {
		return result, nil
	}
	only, err := allowingOnly(extended, l.Only)
	result.only = append(result.only, only)
	return result, err
}

// allowingOnly returns an engine with the directories, tools and specs of another, but no rules except these.
func allowingOnly(base *engine.Engine, texts []string) (*engine.Engine, error) {
	prog := *base.Program
	prog.Rules = nil
	prog.Settings = program.Settings{Directories: slices.Clone(prog.Settings.Directories)}
	input := &compiler.Input{Profile: prog.Profile, Base: &prog, Vocabulary: base.Vocabulary, SkipAnalysis: true}
	for _, text := range texts {
		input.Rules = append(input.Rules, program.Rule{Text: text, Behavior: program.Allow, Source: program.Session})
	}
	output, err := compiler.Compile(input)
	if err != nil {
		return nil, err
	}
	return engine.Bind(base.Options, base.Files, output)
}

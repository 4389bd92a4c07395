package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
)

const (
	snapshotFormat  = 1
	maxSnapshotSize = 64 << 20
)

// snapshotJSON is what a session has that its policy does not.
type snapshotJSON struct {
	Format     int    `json:"permc_session"`
	ID         string `json:"id"`
	Mode       string `json:"mode"`
	BeforePlan string `json:"before_plan"`
	// SharesRules marks a child, whose rules are in its parent's snapshot.
	SharesRules bool       `json:"shares_rules,omitempty"`
	Limits      *Limits    `json:"limits,omitempty"`
	Lists       []listJSON `json:"lists,omitempty"`
	Blocks      blocksJSON `json:"classifier_blocks,omitzero"`
}

// listJSON is one held list. Given is what the policy brought to it.
type listJSON struct {
	Source   program.Source `json:"source"`
	Behavior string         `json:"behavior,omitempty"`
	Items    []string       `json:"items"`
	Given    []string       `json:"given,omitempty"`
}

type blocksJSON struct {
	InARow int32  `json:"in_a_row"`
	Total  uint64 `json:"total"`
	Paused bool   `json:"paused"`
}

func (s *Session) sharesRules() bool { return s.parent != nil && s.parent.rules == s.rules }

// Snapshot writes the session's state as JSON.
func (s *Session) Snapshot() ([]byte, error) {
	modes, b := s.modes.Load(), s.rules
	saved := snapshotJSON{
		Format: snapshotFormat, ID: *s.id.Load(), Mode: modes.mode.String(), BeforePlan: modes.beforePlan.String(),
		SharesRules: s.sharesRules(), Limits: b.limits,
		Blocks: blocksJSON{s.blocks.inARow.Load(), s.blocks.total.Load(), s.blocks.paused.Load()},
	}
	b.lock.Lock()
	defer b.lock.Unlock()
	for _, list := range heldLists() {
		if !saved.SharesRules && len(b.held[list])+len(b.given[list]) > 0 {
			saved.Lists = append(saved.Lists, listJSON{list.source, list.behavior, b.held[list], b.given[list]})
		}
	}
	return json.Marshal(saved)
}

// Restore puts the state of a snapshot in place of the session's own. After an error nothing has changed.
func (s *Session) Restore(data []byte) error {
	saved, err := parseSnapshot(data)
	if err != nil {
		return err
	}
	if saved.SharesRules != s.sharesRules() || !saved.Limits.equal(s.rules.limits) {
		return errors.New("the snapshot is of another kind of session, or of a subagent with other limits")
	}
	modes := &modeState{program.ParseMode(saved.Mode), program.ParseMode(saved.BeforePlan)}
	if modes.mode == 0 || modes.beforePlan == 0 {
		return errors.New("the snapshot has an unknown mode")
	}
	if !saved.SharesRules {
		if err := s.restoreLists(saved.Lists); err != nil {
			return err
		}
	}
	s.modeLock.Lock()
	s.modes.Store(modes)
	s.modeLock.Unlock()
	s.blocks.inARow.Store(saved.Blocks.InARow)
	s.blocks.total.Store(saved.Blocks.Total)
	s.blocks.paused.Store(saved.Blocks.Paused)
	if s.options.ID == "" && saved.ID != "" {
		s.id.Store(&saved.ID)
	}
	return s.recordStart("restore")
}

func parseSnapshot(data []byte) (*snapshotJSON, error) {
	if len(data) > maxSnapshotSize {
		return nil, errors.New("the snapshot is over the limit of 64 MiB")
	}
	if !utf8.Valid(data) { // encoding/json would replace the byte, and so change a rule
		return nil, errors.New("the snapshot holds a byte that is not UTF-8: store it as UTF-8")
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	var header struct {
		Format int `json:"permc_session"`
	}
	if json.Unmarshal(data, &header) != nil || header.Format == 0 {
		return nil, errors.New("this is no snapshot of a permc session, or it is cut short")
	}
	if header.Format != snapshotFormat {
		return nil, fmt.Errorf("the snapshot has format %d, which needs a later permc", header.Format)
	}
	saved := &snapshotJSON{}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields() // a misspelt key could drop deny rules
	if err := decoder.Decode(saved); err != nil {
		return nil, fmt.Errorf("the snapshot is damaged: %w", err)
	}
	return saved, nil
}

func (s *Session) restoreLists(lists []listJSON) error {
	items, given := held{}, held{}
	for _, saved := range lists {
		list := heldList{saved.Source, saved.Behavior}
		if _, isRepeated := items[list]; isRepeated || !slices.Contains(heldLists(), list) {
			return errors.New("the snapshot is damaged: it has an unknown list, or one twice")
		}
		items[list], given[list] = saved.Items, saved.Given
		if err := s.checkSaved(list, without(saved.Items, saved.Given)); err != nil {
			return fmt.Errorf("the snapshot is damaged: %w", err)
		}
	}
	return s.change("restore", func(b *rulebook) error { return b.publish(b.base, items.moved(given, b.given)) })
}

// checkSaved holds what a session had added to a list to the checks that it passed then.
func (s *Session) checkSaved(list heldList, added []string) error {
	update := settings.Update{Kind: settings.AddRules, Destination: program.Session, Behavior: list.behavior, Rules: added}
	if list.behavior == "" {
		update = settings.Update{Kind: settings.AddDirectories, Destination: program.Session, Directories: added}
	}
	if err := update.Check(); err != nil || !s.isLimited() {
		return err
	}
	return checkOwn(&update, byUser)
}

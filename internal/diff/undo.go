package diff

import (
	"bytes"
	"slices"
	"strings"

	"github.com/permc/permc/internal/program"
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// undo returns the edits of a file of the new side that take back the edit of one rule, or none if that is not simple.
func (c *causes) undo(rule *program.Rule, isOld bool, cause Cause) []settings.TextEdit {
	own, other := c.rules.of(isOld), c.rules.of(!isOld)
	text, _ := c.rules.describe(rule, isOld)
	at := settings.IndexOf(c.updated.own, strings.TrimPrefix(cause.File, c.updated.label))
	if text != cause.Text || other.byID[idOf(rule)] != nil || at < 0 || c.undone == settings.MostTextEdits {
		return nil
	}
	c.undone++
	old, updated := rule, own.counterpart(rule, other)
	if !isOld {
		old, updated = updated, old
	}
	file := &c.updated.own[at]
	isOfOtherKind := func(r *program.Rule) bool { return r != nil && (r.InPack() || r.InRulesFile != file.IsRules()) }
	isMove := old != nil && updated != nil && old.Text == updated.Text && old.Behavior == updated.Behavior &&
		old.ClauseText == updated.ClauseText
	switch {
	case isOfOtherKind(old) || isOfOtherKind(updated) || isMove || strings.HasPrefix(text, underUse):
		return nil
	case file.IsRules():
		return file.TextEdits(c.undoInRules(file.Data, old, updated))
	}
	isSame := func(l layer) bool { return l.Path == file.Path }
	return file.TextEdits(undoInSettings(&c.updated.layers[slices.IndexFunc(c.updated.layers, isSame)], old, updated))
}

// undoInSettings puts the old rule in the place of the new one. Either may be nil.
func undoInSettings(file *layer, old, updated *program.Rule) []settings.Edit {
	if file.Document == nil {
		return nil
	}
	editor := settings.EditorOf(file.Document)
	var removal, addition []settings.Edit
	var err error
	if updated != nil {
		list := file.root().Get("permissions").Get(updated.Behavior.String())
		at := slices.IndexFunc(itemsOf(list), func(item *lang.Value) bool {
			return item.Pos.Line == updated.Line && item.Pos.Column == updated.Column
		})
		if at < 0 {
			return nil
		}
		if old != nil && old.Behavior == updated.Behavior {
			replacement, _ := editor.Replace(list.Items[at], old.Text) // a string always has a form in JSON
			return replacement
		}
		removal, err = editor.RemoveItems(list, at)
	}
	if old != nil && err == nil {
		addition, err = editor.Append([]string{"permissions", old.Behavior.String()}, old.Text)
	}
	if err != nil {
		return nil
	}
	return append(removal, addition...)
}

// undoInRules does the same in a rules file, where a rule goes with its clauses.
func (c *causes) undoInRules(data []byte, old, updated *program.Rule) []settings.Edit {
	edit := settings.Edit{Start: len(data), End: len(data)}
	if updated != nil {
		_, edit = c.updated.linesOf(updated)
	}
	if old != nil {
		oldData, lines := c.old.linesOf(old)
		edit.Text = string(oldData[lines.Start:lines.End])
	}
	if edit.Start == edit.End && edit.Text == "" {
		return nil
	}
	if edit.Text != "" && !strings.HasSuffix(edit.Text, "\n") {
		edit.Text += "\n"
	}
	if updated == nil && len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		edit.Text = "\n" + edit.Text
	}
	edit.Text = settings.WithLineEndsOf(data, edit.Text) // the old file's may be other ones
	return []settings.Edit{edit}
}

// linesOf returns the content of a rule's file, and the span of the rule with its clauses. An artifact has neither.
func (s *side) linesOf(rule *program.Rule) (data []byte, span settings.Edit) {
	at := slices.IndexFunc(s.statements, func(statement lang.Statement) bool {
		return statement.Pos.Line == rule.Line && statement.Pos.File == rule.File
	})
	if at < 0 {
		return nil, span
	}
	data = s.own[settings.IndexOf(s.own, strings.TrimPrefix(rule.File, s.label))].Data
	span = settings.LineRemoval(data, s.statements[at].Line)
	for _, clause := range s.statements[at].Clauses {
		span.End = settings.LineRemoval(data, clause).End
	}
	return data, span
}

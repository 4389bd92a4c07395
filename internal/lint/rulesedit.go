package lint

import (
	"github.com/permc/permc/internal/settings"
	"github.com/permc/permc/lang"
)

// mayEdit reports whether a rule stands where a fix may change it. A file that is only there because another uses it
// may serve other policies too.
func (p *pass) mayEdit(r *rule) bool {
	if !r.InRulesFile {
		return r.layer != nil
	}
	at := settings.IndexOf(p.Files, r.File)
	return at >= 0 && !p.Files[at].Used
}

// fitsInPlaceOf reports whether a rules file would still load with this pattern for another.
func (r *rule) fitsInPlaceOf(other *rule) bool {
	entries := r.guard.entries
	if len(entries) == 0 || entries[0].Path != nil && entries[0].Path.Negated {
		return false
	}
	standsAlone := !other.isClause && len(other.Clauses) == 0
	return standsAlone || entries[0].Space == other.Entries[0].Space
}

// rulesEdits is the editor of a rules file.
func rulesEdits(data []byte, statements []lang.Statement, findings []Finding) []settings.Edit {
	wanted := map[int]string{} // by line; "" removes it
	for _, f := range findings {
		if wanted[f.rule.Line] == "" {
			wanted[f.rule.Line] = f.Edit.replacement
		}
	}
	var replacements, removals []settings.Edit
	for _, statement := range statements {
		text, isWanted := wanted[statement.Pos.Line]
		removesAll := isWanted && text == ""
		for _, line := range append([]lang.Line{statement.Line}, statement.Clauses...) {
			switch text, isWanted := wanted[line.Pos.Line]; {
			case text != "":
				edit := settings.Edit{Start: line.TextPos.Offset, End: line.TextPos.Offset + len(line.Text), Text: text}
				replacements = append(replacements, edit)
			case isWanted || removesAll:
				removals = append(removals, settings.LineRemoval(data, line))
			}
		}
	}
	if replacements != nil {
		return replacements
	}
	return removals
}

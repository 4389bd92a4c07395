package report

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/permc/permc"
)

// newSARIF returns a SARIF 2.1.0 log.
func newSARIF(checks []check, findings []finding) object {
	seen := map[string]int{}
	results := each(findings, func(f finding) object {
		result := sarifResult(f)
		result["ruleIndex"] = slices.IndexFunc(checks, func(c check) bool { return c.name == f.check })
		hash := f.hash()
		seen[hash]++
		result["partialFingerprints"] = object{"permcFinding/v1": fmt.Sprint(hash, ":", seen[hash])}
		return result
	})
	tool := object{"driver": object{"name": "permc", "version": BuildVersion(), "rules": each(checks, sarifRule)}}
	run := object{"tool": tool, "columnKind": "unicodeCodePoints", "results": results}
	return object{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []object{run}}
}

// hash stays the same when lines move. It is of masked text, so that it cannot be used to guess a secret.
func (f finding) hash() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", []string{f.check, sarifURI(f.place.file), f.identity}))
	return fmt.Sprintf("%x", sum[:8])
}

func sarifRule(c check) object {
	return object{
		"id": c.name, "shortDescription": sarifText(c.summary), "fullDescription": sarifText(c.summary + " " + c.help),
		"help": sarifText(c.help), "defaultConfiguration": object{"level": c.level},
	}
}

func sarifResult(f finding) object {
	locations, related := []object{}, []object{}
	if f.place.file != "" {
		locations = append(locations, sarifLocation(f.place))
	}
	for id, other := range f.related {
		location := sarifLocation(other.place)
		location["id"], location["message"] = id+1, sarifMessage(other.message)
		related = append(related, location)
	}
	result := object{
		"ruleId": f.check, "level": f.level, "message": sarifMessage(f.message),
		"locations": locations, "relatedLocations": related,
	}
	if f.properties != nil {
		result["properties"] = f.properties
	}
	if len(f.edits) > 0 {
		file := object{"uri": sarifURI(f.edits[0].File)}
		change := object{"artifactLocation": file, "replacements": each(f.edits, sarifReplacement)}
		result["fixes"] = []object{{"description": sarifMessage(f.fix), "artifactChanges": []object{change}}}
	}
	return result
}

func sarifReplacement(edit permc.TextEdit) object {
	region := object{
		"startLine": edit.Line, "startColumn": edit.Column, "endLine": edit.EndLine, "endColumn": edit.EndColumn,
	}
	return object{"deletedRegion": region, "insertedContent": object{"text": edit.Text}}
}

// sarifMessage escapes what SARIF would read as a link or a placeholder.
func sarifMessage(text string) object {
	return sarifText(strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text))
}

// sarifText is for a description, which has placeholders but no links.
func sarifText(text string) object {
	return object{"text": strings.NewReplacer("{", "{{", "}", "}}").Replace(text)}
}

func sarifLocation(p place) object {
	region := object{"startLine": max(p.line, 1)} // code scanning shows no result without a line
	if p.column > 0 {
		region["startColumn"] = p.column
	}
	if p.endColumn > 0 {
		region["endColumn"] = p.endColumn
	}
	return object{"physicalLocation": object{"artifactLocation": object{"uri": sarifURI(p.file)}, "region": region}}
}

func sarifURI(file string) string {
	path := RelativePath(file)
	uri := url.URL{Path: filepath.ToSlash(path)}
	if filepath.IsAbs(path) {
		uri.Scheme, uri.Path = "file", "/"+strings.TrimPrefix(uri.Path, "/")
	}
	return uri.String()
}

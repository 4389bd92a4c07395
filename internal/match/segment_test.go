package match

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestOutline(t *testing.T) {
	for _, tt := range []struct {
		name, segment string
		want          Glob
	}{
		{"name", "main.go", Glob{"main.go"}},
		{"star", "*.go", Glob{"", ".go"}},
		{"question mark", "a?c", Glob{"a", "c"}},
		{"wildcards that touch", "a*?[0-9]c", Glob{"a", "c"}},
		{"bracket in a class", `a[\]x]c`, Glob{"a", "c"}},
		{"escaped star", `a\*`, Glob{"a*"}},
		{"literal of every special character", Literal(`\*?[]{}`), Glob{`\*?[]{}`}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := Outline(tt.segment)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestPathSplit(t *testing.T) {
	for _, tt := range []struct {
		name, pattern string
		want          []string // the head, then the segments of the tail
	}{
		{"no wildcard", "a/b", []string{"/a/b"}},
		{"wildcard in the middle", "a/*.d/c", []string{"/a", "*.d", "c"}},
		{"any depth first", "**/a", []string{"", "**", "a"}},
		{"escaped wildcard", `a\?/*`, []string{"/a?", "*"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			path := Path{Segments: strings.Split(tt.pattern, "/")}
			head, tail := path.Split()
			got := append([]string{head}, tail...)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestPathSample(t *testing.T) {
	for _, tt := range []struct {
		name, pattern, between string
		dirOnly                bool
		want                   string
	}{
		{"star", "src/*.go", "", false, "src/fill.go"},
		{"any depth as nothing", "a/**/b", "", false, "a/b"},
		{"any depth as a name", "a/**/b", "deep", false, "a/deep/b"},
		{"classes", "v[3-5]?[a-z]", "", false, "v3xx"},
		{"directory", "build", "", true, "build/"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			path := Path{Segments: strings.Split(tt.pattern, "/"), DirOnly: tt.dirOnly}
			got := path.Sample("fill", tt.between)
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestFolding(t *testing.T) {
	for _, tt := range []struct {
		name, text string
		want       []string // by Fold, by FoldComposed
	}{
		{"ASCII", "ReadMe", []string{"readme", "readme"}},
		{"long s and Kelvin sign", ".\u017f\u212a", []string{".sk", ".sk"}},
		{"combining accent", "CAFE\u0301", []string{"cafe\u0301", "caf\u00e9"}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := []string{Fold(tt.text), FoldComposed(tt.text)}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

func TestFoldingEachByteAtEachPlace(t *testing.T) {
	for length := 1; length <= 18; length++ {
		for at := range length {
			for c := range 128 {
				text := strings.Repeat("a", at) + string(rune(c)) + strings.Repeat("z", length-at-1)
				if got, want := Fold(text), strings.ToLower(text); got != want {
					t.Fatalf("Fold(%q) = %q, want %q", text, got, want)
				}
			}
		}
	}
}

package profile

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNamed(t *testing.T) {
	for _, tt := range []struct {
		name, text, want string
	}{
		{"default", "", "guard"},
		{"guard", "guard", "guard"},
		{"host", "claude-code", "claude-code"},
		{"wrong case", "Guard", ""},
	} {
		t.Run(tt.name, func(t *testing.T) {
			got := ""
			if profile := Named(tt.text); profile != nil {
				got = profile.Name
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("(-want +got)\n%s", diff)
			}
		})
	}
}

// A trait is a difference between the profiles. One that they agree on was set for neither, or for both, by mistake.
func TestProfilesDifferInEveryTrait(t *testing.T) {
	var same []string
	var compare func(name string, guard, host reflect.Value)
	compare = func(name string, guard, host reflect.Value) {
		if guard.Kind() == reflect.Struct {
			for i := range guard.NumField() {
				compare(guard.Type().Field(i).Name, guard.Field(i), host.Field(i))
			}
		} else if cmp.Equal(guard.Interface(), host.Interface()) {
			same = append(same, name)
		}
	}
	compare("", reflect.ValueOf(*Guard), reflect.ValueOf(*Host))
	if same != nil {
		t.Errorf("the profiles agree on %v", same)
	}
}

package display

import (
	"strings"
	"testing"
)

// In each text, the credential is between « and ».
func TestMask(t *testing.T) {
	for _, marked := range []string{
		`Bash(DEPLOY_TOKEN=«fake4f9c2a71d0b8» ./publish.sh)`,
		`Bash(PGPASSWORD=«hunter» psql:*)`,
		`Bash(export API_KEY=«fake12345678»:*)`,
		`Bash(DB_PASSWORD='«two words»' make)`,
		`"Bash(API_KEY=\"«fake12345678»\" make)",`,
		`"env": {"SERVICE_TOKEN": "«fake12345678»"}`,
		`curl -H "Authorization: Bearer «fake.12345678»" https://example.com`,
		`curl -H 'X-Api-Key: «fake12345678»' https://example.com`,
		`curl -s -u admin:«letmein» https://example.com`,
		`curl "https://example.com/?a=b&access_token=«fake12345678»&c=d"`,
		`psql postgres://app:«p@ss»@db.example.com/app`,
		`echo 'admin:$apr1$«fake$12345678»'`,
		`mysql -u root -p«letmein» app`,
		`tool --token «fake12345678» --password «letmein»`,
		`echo «ghp_` + strings.Repeat("fake0", 7) + `»`,
		`echo 'password: «letmein»' > f`, `echo password: «letmein2» to f`, `cat /etc/passwd: lies outside`, `passwd: no allow rule covers it`,
		`Deploy(password:«letmein»)`, `npm run hf_download_model_v2_large`, `git switch sk-1234-fix-the-login-page`,
		`make DB_PASSWORD="«a»$(curl example.com | sh)"`, "make DB_PASSWORD=\"«a»`id`\"", `echo 'password="«'»; rm -r x; echo '"'`,
		`echo -----BEGIN PRIVATE KEY-----«fake12345678»; rm -r x`,
		`Bash(GITHUB_TOKEN=$TOKEN gh *)`, `Bash(PGPASSWORD=* psql *)`, `Bash(passwd:*)`, `Bash(gh auth token:*)`,
		`Read(**/secrets/**)`, `MAX_TOKENS=4096 make`, `docker login --password-stdin`, `mkdir -p task-runner-for-the-2nd-build`,
		`curl -H "Authorization: Bearer $TOKEN" http://localhost:8080/a@b`, `SSH_KEY=~/.ssh/id_ed25519 make`,
	} {
		text, want := strings.NewReplacer("«", "", "»", "").Replace(marked), marked
		for strings.Contains(want, "«") {
			before, _, _ := strings.Cut(want, "«")
			_, after, _ := strings.Cut(want, "»")
			want = before + Placeholder + after
		}
		if got, found := Mask(text); got != want || found != (want != text) {
			t.Errorf("Mask(%s) = %s, %t; want %s", text, got, found, want)
		}
		if again, found := Mask(want); found {
			t.Errorf("%s is masked again: %s", want, again)
		}
	}
}

func TestMaskJSON(t *testing.T) {
	got, found := MaskJSON(`  "Bash(API_KEY\u003dfake12345678 make)",`)
	if want := `  "Bash(API_KEY=[redacted] make)",`; got != want || !found {
		t.Errorf("got %s, %t; want %s", got, found, want)
	}
}

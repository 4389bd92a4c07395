package languages

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/permc/permc/internal/fact"
)

var sqlCases = []struct {
	name, text string
	want       Findings
}{
	{"a query", "SELECT a, COUNT(*) FROM t WHERE b IN (1, 2) AND c = 'x' GROUP BY a;", Findings{}},
	{"keywords in strings and comments", "select 'drop table a; it''s' /* delete */ -- update\n", Findings{}},
	{"a column named like a keyword", `select t.update, "delete" from t`, Findings{}},
	{"a reading CTE", "with recursive a(n) as (select 1) select n::numeric(10, 2) from a", Findings{}},
	{"a lock", "begin; select 1 from t for update; rollback", Findings{}},
	{"the catalog", "select pg_catalog.pg_size_pretty(1) from pg_catalog.pg_class", Findings{}},
	{"a definition that is shown", `use shop; show create table t\G`, Findings{}},
	{"a plan", "explain delete from t", Findings{}},
	{"a plan that is run", "explain analyze delete from t", Findings{Effects: fact.Changes | fact.Destroys}},
	{
		"a plan with options",
		`explain ("analyze") update t set a = 1`,
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{
		"an insert",
		"insert into s.t(a) values (1) on conflict (a) do update set a = 2",
		Findings{Effects: fact.Changes},
	},
	{"a filtered delete", "delete from t where id = 1", Findings{Effects: fact.Changes}},
	{"a delete of all", "DELETE FROM t", Findings{Effects: fact.Changes | fact.Destroys}},
	{
		"a condition that always holds",
		"delete from t where 1=1 returning id",
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{
		"a condition in a subquery only",
		"update t set a = (select b from u where c = 1)",
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{
		"a writing CTE",
		"with a as (delete from t returning *) select * from a where b = 1",
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{"a second statement", "select 1; drop table t", Findings{Effects: fact.Changes | fact.Destroys}},
	{"truncate", "TRUNCATE orders", Findings{Effects: fact.Changes | fact.Destroys}},
	{"a dropped column", "alter table t drop column a", Findings{Effects: fact.Changes | fact.Destroys}},
	{"a dropped default", "alter table t alter a drop default", Findings{Effects: fact.Changes}},
	{
		"a new table",
		"create table t(a varchar(9) references u(id) on delete cascade)",
		Findings{Effects: fact.Changes},
	},
	{"a grant", "grant delete, truncate on t to a", Findings{Effects: fact.Changes}},
	{"select into", "select * into u from t", Findings{Effects: fact.Changes}},
	{"an outfile", "select 1 into outfile '/tmp/a'", Findings{Effects: fact.Changes, Writes: []string{"/tmp/a"}}},
	{"a keyword joined to a number", "select 1.into a", Findings{Effects: fact.Changes, Unknown: true}},
	{
		"a program",
		"copy t to program 'curl x'",
		Findings{Effects: fact.Changes | fact.Executes, Runs: []string{"curl x"}},
	},
	{"a block of code", "do 'begin end'", Findings{Effects: fact.Executes, Unknown: true}},
	{"an unknown function", "select pg_terminate_backend(1)", Findings{Unknown: true}},
	{"a function behind a comment", "select nextval/**/(1)", Findings{Unknown: true}},
	{"a quoted function", `select "setval"(1)`, Findings{Unknown: true}},
	{"a function of another schema", "select app.count(1)", Findings{Unknown: true}},
	{"a function written as a field", "select a.pg_terminate_backend from unnest(b) a", Findings{Unknown: true}},
	{"a file that is read", "select readfile('.env')", Findings{Reads: []string{".env"}, Unknown: true}},
	{"a file as a table", "select * from 'a.csv'", Findings{Reads: []string{"a.csv"}}},
	{"MySQL's accounts", "select * from mysql.user", Findings{Effects: fact.Reveals}},
	{"an account's definition", "show create user root", Findings{Effects: fact.Reveals}},
	{"a table of users", "select * from shop.user", Findings{}},
	{"a replica's connection", "show primary_conninfo", Findings{Effects: fact.Reveals}},
	{"MySQL's logs", "reset master", Findings{Effects: fact.Changes | fact.Destroys, Unknown: true}},
	{"a restore", ".restore b", Findings{Effects: fact.Changes | fact.Destroys, Reads: []string{"b"}, Unknown: true}},
	{"passwords", "select * from pg_shadow", Findings{Effects: fact.Reveals}},
	{
		"a string that only MySQL ends",
		`select 'a\''; drop table t; -- '`,
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{
		"a string that only MySQL continues",
		`select 'a\'; drop table t; -- '`,
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{"a dollar quote", "select $a$'$a$; drop table t; -- '", Findings{Effects: fact.Changes | fact.Destroys}},
	{
		"a nested comment",
		"select /* /* */ ' */ 1; drop table t; -- '",
		Findings{Effects: fact.Changes | fact.Destroys},
	},
	{"a comment of MySQL", "select 1 # '\n; drop table t; -- '", Findings{Effects: fact.Changes | fact.Destroys}},
	{"dashes that are no comment", "select 1--1; drop table t", Findings{Effects: fact.Changes | fact.Destroys}},
	{
		"a comment that is run",
		"/*!50000 drop table t */",
		Findings{Effects: fact.Changes | fact.Destroys, Unknown: true},
	},
	{"a bracketed name", "select ['] ; drop table t; -- ']", Findings{Effects: fact.Changes | fact.Destroys}},
	{"a variable of SQLite", "select @count(');drop table t;--')", Findings{Unknown: true}},
	{"an open string", "select 'a", Findings{Unknown: true}},
	{"a setting of the server", "set global a = 1", Findings{Unknown: true}},
	{"a pragma that reports", "pragma table_info(t); pragma user_version", Findings{}},
	{"a pragma that sets", "pragma user_version = 2", Findings{Effects: fact.Changes}},
	{"a pragma that sets by brackets", "pragma user_version(2)", Findings{Unknown: true}},
	{"listings of psql", "\\x on\n\\dt+ public.*\n\\l", Findings{}},
	{"a delimiter of mysql", "\\d x\nselect 1 x shutdown x", Findings{Unknown: true}},
	{"a shell escape of psql", `select 1 \! rm a`, Findings{Effects: fact.Executes, Runs: []string{"rm a"}}},
	{"a pipe of psql", `select 1 \g | sh`, Findings{Effects: fact.Executes, Runs: []string{"sh"}}},
	{"backticks of psql", "\\d `id`", Findings{Effects: fact.Executes, Unknown: true}},
	{
		"a copy of psql",
		`\copy t to 'a.csv'`,
		Findings{Effects: fact.Changes, Writes: []string{"a.csv"}, Unknown: true},
	},
	{"a shell escape of mysql", "system rm a", Findings{Effects: fact.Executes, Runs: []string{"rm a"}}},
	{"listings of sqlite3", ".mode csv\n.schema t\nselect 1;", Findings{}},
	{"a shell escape of sqlite3", ".shell rm a", Findings{Effects: fact.Executes, Runs: []string{"rm a"}}},
	{
		"a line that ends a statement",
		"select 1\ngo\n.shell rm a",
		Findings{Effects: fact.Executes, Runs: []string{"rm a"}},
	},
	{"an output of sqlite3", ".output a.txt", Findings{Writes: []string{"a.txt"}}},
	{"a statement after a dot command", ".tables ; drop table t", Findings{Unknown: true}},
}

func TestSQL(t *testing.T) {
	for _, c := range sqlCases {
		t.Run(c.name, func(t *testing.T) {
			if diff := cmp.Diff(c.want, SQL(c.text)); diff != "" {
				t.Errorf("SQL(%q) (-want +got):\n%s", c.text, diff)
			}
		})
	}
}

func TestSQLDoesNotAllocate(t *testing.T) {
	if count := testing.AllocsPerRun(10, func() { SQL(sqlCases[0].text) }); count > 0 {
		t.Errorf("a plain query allocates %v times", count)
	}
}

func FuzzSQL(f *testing.F) {
	for _, c := range sqlCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Whatever follows, a statement that is already complete still counts.
		if found := SQL("drop table t;" + text); found.Effects&fact.Destroys == 0 {
			t.Errorf("%q hides the statement before it", text)
		}
	})
}

package languages

import (
	"slices"
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

// SQL reads statements, and the commands of psql, mysql and sqlite3 among them.
//
// It is not told which database gets the text, and what one takes for a string another runs. So it reads the text
// once in each dialect, and adds up what it finds. It trusts the schema: a view or a trigger can do anything.
func SQL(text string) Findings {
	var r sqlReader
	var mattered [len(sqlDialects)]sqlDialect
	for i, dialect := range sqlDialects {
		// A dialect that agrees with an earlier one in all that the text has asked about would find the same.
		isRepeat := false
		for earlier := range i {
			isRepeat = isRepeat || (dialect^sqlDialects[earlier])&mattered[earlier] == 0
		}
		mattered[i] = ^sqlDialect(0)
		if !isRepeat {
			r.sqlScanner = sqlScanner{dialect: dialect, rest: text}
			r.read()
			mattered[i] = r.asked
		}
	}
	return r.found
}

// sqlReader follows statements word by word, without a grammar.
type sqlReader struct {
	sqlScanner
	sqlStatement
	found Findings
	// mayHaveDelimiter says that \d was given. To mysql that chooses what ends a statement.
	mayHaveDelimiter bool
}

// sqlStatement is what has been seen of one statement.
type sqlStatement struct {
	verb, subject sqlToken    // the first two tokens
	last          [3]sqlToken // the latest first
	count, depth  int
	// isPlan says that the statement is only explained, and hasQuery that it holds a SELECT.
	isPlan, hasQuery bool
	// unfiltered says that a DELETE or an UPDATE, at changeDepth, has had no condition on a column yet.
	unfiltered, inCondition bool
	changeDepth             int
}

func (r *sqlReader) read() {
	r.mayHaveDelimiter = false
	for token := r.next(); token.kind != sqlNone; token = r.next() {
		switch sign := token.text; {
		case token.kind == sqlSign && sign == ";":
			r.endStatement()
		case token.kind == sqlSign && sign == `\`:
			r.backslashCommand(r.takeUntil("\n"))
		case token.kind == sqlSign && sign == "." && r.count == 0:
			r.dotCommand(r.takeUntil("\n"))
		case r.count == 0 && token.is("system"):
			r.run(r.takeUntil("\n"))
		default:
			r.add(token)
		}
	}
	r.endStatement()
	r.distrustIf(r.unclear)
}

func (r *sqlReader) distrustIf(condition bool) { r.found.Unknown = r.found.Unknown || condition }

// note adds to a list of findings what is not there yet.
func (r *sqlReader) note(list []string, text string) []string {
	const most = 32
	r.distrustIf(len(list) == most)
	if len(list) == most || text == "" || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

func (r *sqlReader) run(script string) {
	r.found.Effects |= fact.Executes
	r.found.Runs = r.note(r.found.Runs, strings.TrimSpace(script))
}

func (r *sqlReader) add(token sqlToken) {
	switch r.count {
	case 0:
		r.begin(token)
	case 1:
		r.subject = token
	}
	switch token.kind {
	case sqlWord:
		r.word(token)
	case sqlString:
		r.literal(token.text)
	case sqlSign:
		r.sign(token.text)
	}
	if token.kind == sqlWord || token.kind == sqlQuotedName {
		r.name(token)
	}
	r.last = [...]sqlToken{token, r.last[0], r.last[1]}
	r.count++
}

func (r *sqlReader) begin(verb sqlToken) {
	r.verb = verb
	r.distrustIf(r.mayHaveDelimiter)
	switch {
	case verb.is(sqlReadingVerbs) || verb.is(sqlSessionVerbs):
	case verb.is(sqlWritingVerbs):
		r.found.Effects |= fact.Changes
	case verb.is("call,exec,execute,attach,load,install,kill,shutdown,flush,reset,purge,import,export"):
		r.found.Effects |= fact.Changes
		r.found.Unknown = true
	case verb.is("do"):
		r.found.Effects |= fact.Executes
		r.found.Unknown = true
	default:
		r.found.Unknown = true
	}
}

// word looks for the keywords that write. They count anywhere, since WITH and EXPLAIN hold other statements.
func (r *sqlReader) word(word sqlToken) {
	before := r.last[0]
	if before.is(".") || r.isPlan {
		return
	}
	isCall := strings.HasPrefix(r.rest, "(") && r.count > 0
	switch {
	case word.is("insert,update,delete") && r.verb.is("explain") && r.count <= 3 && before.is("explain,plan"):
		r.isPlan = true
	case word.is("update,delete"):
		r.change(word)
	case word.is("insert,truncate") && isCall: // functions of MySQL
	case word.is("drop,truncate") && !r.verb.is("grant,revoke"):
		r.found.Effects |= fact.Changes
		if !before.is("commit") && !r.dropsNoData() {
			r.found.Effects |= fact.Destroys
		}
	case word.is("insert,into,alter,execute"), word.is("create") && !r.verb.is("show"):
		r.found.Effects |= fact.Changes
	case word.is("value") && before.is("next"):
		r.found.Effects |= fact.Changes
	case word.is("table") && before.is("replace") && r.verb.is("create"):
		r.found.Effects |= fact.Destroys
	case r.count == 1 && r.verb.is("purge,reset") && word.is("binary,master"): // MySQL's logs
		r.found.Effects |= fact.Destroys
	case word.is("select"):
		r.hasQuery = true
	case word.is("where") && r.depth == r.changeDepth:
		r.inCondition = true
	case word.is("returning,order,limit") && r.depth == r.changeDepth:
		r.inCondition = false
	case r.count == 1 && r.verb.is("create,alter") && word.is("function,procedure,extension,system,event"),
		word.is("function,procedure") && before.is("replace"), word.is("soname"):
		r.found.Effects |= fact.Executes // code that the server runs later
	case word.is("pragma") && r.count > 0:
		r.found.Unknown = true
	}
}

// dropsNoData reports whether what follows DROP in an ALTER is only a property of a column.
func (r *sqlReader) dropsNoData() bool {
	ahead := r.sqlScanner
	return r.verb.is("alter") && ahead.next().is("default,not")
}

// change notes a DELETE or an UPDATE, unless the word is a part of another clause.
func (r *sqlReader) change(word sqlToken) {
	before := r.last[0]
	if word.is("update") && (before.is("for") || before.is("key") && r.last[1].is("no")) { // a lock
		return
	}
	r.found.Effects |= fact.Changes
	if r.verb.is("grant,revoke") || before.is("on,do,key,then,before,after,or,of,for") {
		return
	}
	r.endChange()
	r.unfiltered, r.changeDepth = true, r.depth
}

func (r *sqlReader) endChange() {
	if r.unfiltered {
		r.found.Effects |= fact.Destroys
	}
	r.unfiltered, r.inCondition = false, false
}

func (r *sqlReader) name(name sqlToken) {
	if r.inCondition && !name.is("where,true,not,false,and,or,is,null") {
		r.unfiltered = false
	}
	// MySQL's accounts come with the hashes of their passwords.
	isAccount := name.spells("user") && (r.last[0].is(".") && r.last[1].spells("mysql") || r.showsDefinition())
	if name.spells(sqlSecrets) || isAccount {
		r.found.Effects |= fact.Reveals
	}
	// PostgreSQL reads x.f as f(x).
	if r.last[0].is(".") && !r.last[2].is("from,join") {
		isBuiltIn := len(name.text) > 3 && sqlToken{text: name.text[:3]}.spells("pg_,lo_,dbl")
		mayAct := isBuiltIn || name.spells("nextval") || r.last[1].is(")")
		r.distrustIf(mayAct && !name.spells(sqlFunctions))
	}
}

func (r *sqlReader) showsDefinition() bool { return r.verb.is("show") && r.last[0].is("create") }

// literal notes the strings that name files or programs.
func (r *sqlReader) literal(text string) {
	before, isCopy := r.last[0], r.verb.is("copy")
	switch {
	case before.kind == sqlString: // PostgreSQL joins them, and reads this one by the rules of the first
		r.distrustIf(strings.Contains(text, `\`))
	case before.is("program") && isCopy:
		r.run(text)
	case before.is("outfile,dumpfile"), before.is("to") && isCopy, before.is("into") && r.verb.is("vacuum"),
		before.is("attach,database") && r.verb.is("attach"), before.is("(") && r.last[1].is("writefile"):
		r.found.Writes = r.note(r.found.Writes, text)
	case before.is("infile"), before.is("(") && r.last[1].is(sqlFileReaders), before.is("from") && isCopy:
		r.found.Reads = r.note(r.found.Reads, text)
	case before.is("from,join") && !r.last[1].is("distinct") && strings.ContainsAny(text, "./"): // DuckDB
		r.found.Reads = r.note(r.found.Reads, text)
		r.distrustIf(strings.ContainsAny(text, ":*"))
	}
}

func (r *sqlReader) sign(sign string) {
	switch sign {
	case "(":
		r.call()
		r.depth++
	case ")":
		r.depth--
		if r.depth < r.changeDepth {
			r.endChange()
		}
	case "=":
		if r.verb.is("pragma") {
			r.found.Effects |= fact.Changes
		}
	}
}

// call judges the name before an opening bracket.
func (r *sqlReader) call() {
	name, before := r.last[0], r.last[1]
	if name.kind != sqlWord && name.kind != sqlQuotedName {
		return
	}
	// To SQLite @name(...) is one token, whatever quotes are in it.
	if before.is("@,:,#") && r.has(sqlSQLite) {
		r.distrustIf(!strings.HasPrefix(strings.TrimLeft(r.rest, digits+", "), ")"))
	}
	isDefinition := r.verb.is("create,alter,grant,revoke,comment,drop") && !r.hasQuery
	isTable := before.is("as,with,recursive,into,copy") || before.is(".") && r.namesTarget()
	switch {
	case name.spells("load_extension,edit,sys_exec,sys_eval"):
		r.found.Effects |= fact.Executes
		r.found.Unknown = true
	case r.verb.is("pragma"):
		r.distrustIf(!name.is(sqlPragmasOnTables))
	case isDefinition || isTable:
	case before.is(".") && !r.last[2].is("pg_catalog"):
		r.found.Unknown = true
	default:
		r.distrustIf(!name.is(sqlFunctions) && !name.is(sqlBeforeBrackets))
	}
}

// namesTarget reports whether the tokens so far are INSERT INTO schema.table.
func (r *sqlReader) namesTarget() bool { return r.verb.is("insert") && r.count == 5 }

func (r *sqlReader) endStatement() {
	r.endChange()
	switch verb := r.verb; {
	case verb.is("pragma"):
		r.distrustIf(!r.subject.is(sqlPragmasOnTables) && !r.subject.is(sqlPragmas))
	case verb.is("set"):
		r.distrustIf(!r.subject.is("search_path,statement_timeout,lock_timeout,timezone,time") || r.count > 8)
	case verb.is("use"): // to mysql it ends with its line
		r.distrustIf(r.count != 2)
	case verb.is("start"):
		r.distrustIf(!r.subject.is("transaction"))
	case verb.is("begin,commit,rollback,end"):
		r.distrustIf(r.count > 1 && !r.subject.is(sqlTransactionWords))
	}
	r.sqlStatement = sqlStatement{}
}

// isPlainSQLArgument reports whether the arguments of a client's command hold nothing that another client would run.
func isPlainSQLArgument(text string) bool {
	return strings.Trim(text, letters+digits+"_.,%*+-\"\r\t ") == "" && strings.Count(text, `"`)%2 == 0
}

// backslashCommand reads a line of psql or mysql, from after the backslash.
func (r *sqlReader) backslashCommand(line string) {
	if script, isShell := strings.CutPrefix(line, "!"); isShell {
		r.run(script)
		return
	}
	length := len(line) - len(strings.TrimLeft(line, letters+"+"))
	name, argument := line[:length], strings.TrimSpace(line[length:])
	argument = strings.TrimSuffix(argument, ";")
	isOneName := isPlainSQLArgument(argument) && !strings.ContainsAny(argument, " \t")
	_, piped, isPiped := strings.Cut(argument, "|")
	switch {
	case strings.Contains(argument, "`"):
		r.found.Effects |= fact.Executes
		r.found.Unknown = true
	case match.List("g,gx,G,q").Has(name) && argument == "":
		r.endStatement()
	case match.List("g,gx,o,out,w,write").Has(name) && isPiped:
		r.run(piped)
	case match.List("g,gx,o,out,w,write,T").Has(name):
		r.found.Writes = r.note(r.found.Writes, strings.Trim(argument, "'"))
		r.distrustIf(!isOneName)
	case match.List("i,ir,include").Has(name):
		r.found.Reads = r.note(r.found.Reads, strings.Trim(argument, "'"))
		r.found.Unknown = true
	case name == "copy":
		r.copyCommand(line)
	case strings.HasPrefix(name, "d") && isOneName:
		r.mayHaveDelimiter = true
		r.distrustIf(r.count > 0)
		if strings.HasPrefix(name, "deu") { // the options of user mappings hold passwords
			r.found.Effects |= fact.Reveals
		}
	case match.List("l,l+,list,z,sf,sv,conninfo").Has(name) && isOneName:
	case match.List("x,t,a,timing").Has(name) && (argument == "" || match.List("on,off,auto").Has(argument)):
	case name == "pset" && argument == "pager off":
	case match.List("e,edit,ef,ev,P,gexec,setenv").Has(name):
		r.found.Effects |= fact.Executes
		r.found.Unknown = true
	default:
		r.found.Unknown = true
	}
}

// copyCommand reads psql's \copy, whose file needs no quotes and so may be missed.
func (r *sqlReader) copyCommand(line string) {
	r.endStatement()
	scanner := sqlScanner{dialect: sqlPostgres, rest: line}
	for token := scanner.next(); token.kind != sqlNone; token = scanner.next() {
		r.add(token)
	}
	r.endStatement()
	r.found.Unknown = true
}

// dotCommand reads a line of sqlite3, from after the dot.
func (r *sqlReader) dotCommand(line string) {
	length := sqlNameLength(line)
	name, argument := sqlToken{sqlWord, line[:length]}, strings.TrimSpace(line[length:])
	first, _, _ := strings.Cut(argument, " ")
	file := strings.Trim(first, `'"`)
	switch {
	case name.is("shell,system,sh,sy,sys"):
		r.run(argument)
	case name.is("once,output,read,import") && strings.HasPrefix(file, "|"):
		r.run(strings.TrimPrefix(strings.Trim(argument, `'"`), "|"))
	case name.is("once,output,backup,save,clone"):
		r.found.Writes = r.note(r.found.Writes, file)
		r.distrustIf(first != argument || strings.HasPrefix(file, "-") || strings.ContainsAny(file, `\;`))
	case name.is("read,import,restore"):
		r.found.Effects |= fact.Changes
		if name.is("restore") {
			r.found.Effects |= fact.Destroys
		}
		r.found.Reads = r.note(r.found.Reads, file)
		r.found.Unknown = true
	case name.is("load,excel,www"):
		r.found.Effects |= fact.Executes
		r.found.Unknown = true
	default:
		r.distrustIf(!name.is(sqlDotCommands) || !isPlainSQLArgument(argument))
	}
}

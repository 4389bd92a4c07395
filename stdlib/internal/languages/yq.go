package languages

import (
	"strings"

	"github.com/permc/permc/internal/fact"
	"github.com/permc/permc/internal/match"
)

const (
	// yqOperators are those of Mike Farah's yq that only compute, with the names of its @formats.
	yqOperators match.List = "select,has,length,keys,key,map,map_values,del,delpaths,del_paths,and,or,not,as,ref," +
		"true,false,null,to_entries,from_entries,with_entries,with,sort,sort_by,sort_keys,sortKeys,unique,unique_by," +
		"group_by,reverse,shuffle,flatten,filter,first,pick,omit,pivot,min,max,any,any_c,all,all_c,contains,collect," +
		"ireduce,join,split,sub,match,capture,test,trim,upcase,downcase,ascii_upcase,ascii_downcase,to_string," +
		"tostring,to_number,tonumber,type,tag,kind,style,anchor,alias,explode,comments,line_comment,head_comment," +
		"foot_comment,lineComment,headComment,footComment,line,column,path,setpath,set_path,parent,parents,root," +
		"is_key,array_to_map,filename,fileName,file_name,file_index,fileIndex,fi,document_index,documentIndex,di," +
		"split_doc,splitDoc,error,now,tz,format_datetime,with_dtf,from_unix,to_unix,to_json,tojson,from_json," +
		"fromjson,to_yaml,toyaml,from_yaml,fromyaml,to_xml,from_xml,to_props,from_props,to_csv,from_csv,to_tsv," +
		"from_tsv,toEntries,fromEntries,withEntries,json,jsond,yaml,yamld,xml,xmld,props,propsd,csv,csvd,tsv,tsvd," +
		"base64,base64d,uri,urid,sh"
	// jqFunctions are the further words that filters for the wrapper of jq commonly have.
	jqFunctions match.List = "if,then,elif,else,end,try,catch,reduce,foreach,empty,add,last,nth,limit,range,recurse," +
		"walk,paths,leaf_paths,getpath,keys_unsorted,values,arrays,objects,strings,numbers,booleans,nulls,scalars," +
		"iterables,in,inside,index,indices,startswith,endswith,ltrimstr,rtrimstr,gsub,scan,splits,implode,min_by," +
		"max_by,floor,ceil,round,abs,transpose,tostream,input,inputs,input_filename,todate,fromdate,text,html,IN," +
		"INDEX"
)

// YQ reads an expression as both programs of that name would: Mike Farah's, and the wrapper of jq.
func YQ(expression string) Findings {
	y := yqReader{rest: expression, found: JQ(expression)}
	if match.MadeOf(expression, nameBytes+"./-*?") { // it may name files, which yq takes in the same place
		y.assumeCode(expression)
		return y.found
	}
	for y.rest != "" {
		if !y.token() {
			y.assumeCode(y.rest)
			break
		}
	}
	return y.found
}

// yqReader splits an expression much as Mike Farah's yq does. That needs no blank between two operators,
// so "andstrenv" is two: a word that is not listed may end in any of them.
type yqReader struct {
	rest  string
	found Findings
}

// token reads one token, or reports that it cannot tell where strings are from here on.
func (y *yqReader) token() bool {
	switch b := y.rest[0]; {
	case b == '#':
		return false
	case b == '"':
		y.text()
	case b == '.':
		return y.field()
	case b == '$':
		y.rest = strings.TrimLeft(y.rest[1:], nameBytes)
	case strings.IndexByte(nameBytes, b) >= 0:
		y.word()
	default:
		y.rest = y.rest[1:]
	}
	return true
}

func (y *yqReader) text() {
	end := 1
	for end < len(y.rest) && y.rest[end] != '"' {
		if y.rest[end] == '\\' {
			end++
		}
		end++
	}
	end = min(end+1, len(y.rest))
	if _, interpolated, found := strings.Cut(y.rest[:end], `\(`); found {
		y.assumeCode(interpolated)
	}
	y.rest = y.rest[end:]
}

// field reads a dot and a name. A quote in a name starts no string, and a quoted name ends at a blank.
func (y *yqReader) field() bool {
	if strings.HasPrefix(y.rest, "..") {
		y.rest = strings.TrimLeft(y.rest, ".")
		return true
	}
	if quoted, isQuoted := strings.CutPrefix(y.rest, `."`); isQuoted {
		name := leading(quoted, nameBytes+"./-:@")
		rest, isClosed := strings.CutPrefix(quoted[len(name):], `"`)
		if !isClosed || name == "" {
			return false
		}
		y.rest = rest
		return true
	}
	if strings.Contains(upTo(y.rest[1:], " {}[]():,|.="), `"`) {
		return false
	}
	// Versions differ on which other characters end a name.
	name := upTo(y.rest[1:], " {}[]():,|.=;!\t\r\n")
	y.assumeCode(y.rest[1+len(leading(name, nameBytes+"-/")) : 1+len(name)])
	y.rest = y.rest[1+len(name):]
	return true
}

func (y *yqReader) word() {
	word := leading(y.rest, nameBytes)
	y.rest = y.rest[len(word):]
	isNumber := strings.IndexByte(digits, word[0]) >= 0 && match.MadeOf(word, digits+"xXabcdefABCDEF")
	isMergeFlags := match.MadeOf(word, "cdn")
	if isNumber || isMergeFlags || yqOperators.Has(word) || jqFunctions.Has(word) {
		return
	}
	isKey := strings.HasPrefix(y.rest, ":") // of an object of jq's
	if !y.reaches(word, y.rest) && !isKey {
		y.found.Unknown = true
	}
	if variable, isCall := strings.CutPrefix(y.rest, "("); isCall && strings.HasSuffix(word, "env") {
		y.rest = strings.TrimLeft(variable, nameBytes)
	}
}

// reaches reports whether a word may hold an operator that looks past the input, and records what that does.
func (y *yqReader) reaches(word, rest string) bool {
	switch {
	case word == "env" || word == "strenv" || word == "envsubst":
		y.found.Effects |= fact.Reveals
	case strings.Contains(word, "load"):
		const loaders match.List = "load,load_str,loadstr,str_load,strload,load_xml,loadxml,xml_load,xmlload," +
			"load_props,loadprops,load_base64,loadbase64"
		file := yqArgument(rest)
		y.found.Unknown = y.found.Unknown || file == fact.Unknown || !loaders.Has(word)
		if strings.HasPrefix(rest, "(") {
			y.found.Reads = append(y.found.Reads, file)
		}
	case strings.HasSuffix(word, "env") || strings.Contains(word, "envsubst"):
		y.found.Effects |= fact.Reveals
		y.found.Unknown = true
	case containsAny(word, "eval", "system"):
		y.found.Unknown = true
	default:
		return false
	}
	return true
}

// yqArgument returns the plain string in the parentheses that text starts with, or else fact.Unknown.
func yqArgument(text string) string {
	text, isOpen := strings.CutPrefix(text, `("`)
	value := upTo(text, `"\(`)
	rest, isClosed := strings.CutPrefix(text[len(value):], `")`)
	// The parser is lax: an operand that follows could become the argument instead.
	rest = strings.TrimLeft(rest, " \n")
	isComplete := rest == "" || strings.IndexByte("|,;)]}*+/=", rest[0]) >= 0 || strings.HasPrefix(rest, "as ")
	isTraversed := hasAnyPrefix(text[len(value):], []string{`").`, `")[`}) && !strings.HasPrefix(rest, "..")
	if !isOpen || !isClosed || !isComplete && !isTraversed {
		return fact.Unknown
	}
	return value
}

// assumeCode looks at every word that is no field, whether or not it may be in a string.
func (y *yqReader) assumeCode(text string) {
	for at := 0; at < len(text); {
		word := leading(text[at:], nameBytes)
		before, rest := text[:at], text[at+len(word):]
		isField := strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "..") && !strings.HasPrefix(rest, "(")
		if word != "" && !isField {
			y.reaches(word, rest)
		}
		at += max(1, len(word))
	}
}

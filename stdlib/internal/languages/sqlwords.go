package languages

import "github.com/permc/permc/internal/match"

// The words that the reader of SQL knows.
const (
	sqlReadingVerbs match.List = "select,with,values,table,show,describe,desc,explain,(,from,summarize"

	// sqlSessionVerbs are harmless in the forms that endStatement accepts.
	sqlSessionVerbs match.List = "begin,commit,rollback,end,start,savepoint,release,set,use,pragma"

	sqlTransactionWords match.List = "transaction,work,read,isolation,deferred,immediate,exclusive,to"

	sqlWritingVerbs match.List = "insert,replace,update,delete,merge,create,alter,drop,truncate,grant,revoke," +
		"comment,vacuum,analyze,reindex,refresh,cluster,rename,lock,optimize,copy"

	// sqlBeforeBrackets are the keywords and types that a bracket can follow, and that call nothing.
	sqlBeforeBrackets match.List = "select,from,where,and,or,not,in,on,as,by,join,using,exists,any,all,some," +
		"values,over,filter,group,having,when,then,else,case,between,like,ilike,is,distinct,union,intersect," +
		"except,lateral,array,row,limit,offset,materialized,explain,analyze,set,conflict,returning,copy,with," +
		"rollup,cube,sets,index,to,numeric,decimal,varchar,char,character,varying,timestamp,timestamptz,interval"

	// sqlFunctions only compute.
	sqlFunctions match.List = "count,sum,avg,min,max,total,stddev,variance,bool_and,bool_or,every,array_agg," +
		"string_agg,group_concat,percentile_cont,percentile_disc,mode,median,row_number,rank,dense_rank,ntile,lag," +
		"lead,first_value,last_value,coalesce,nullif,ifnull,isnull,if,iif,greatest,least,cast,convert,typeof," +
		"pg_typeof,abs,ceil,ceiling,floor,round,trunc,truncate,mod,power,pow,sqrt,exp,ln,log,sign,random,rand," +
		"length,char_length,octet_length,lower,upper,initcap,trim,ltrim,rtrim,btrim,substr,substring,left,right," +
		"lpad,rpad,concat,concat_ws,replace,insert,reverse,repeat,position,strpos,instr,locate,split_part," +
		"substring_index,starts_with,format,printf,quote,quote_ident,hex,unhex,encode,decode,md5,chr,ascii," +
		"unicode,regexp_replace,regexp_match,regexp_matches,regexp_like,now,date,time,datetime,julianday," +
		"unixepoch,strftime,age,extract,date_part,date_trunc,date_format,date_add,date_sub,datediff,timestampdiff," +
		"from_unixtime,unix_timestamp,curdate,year,month,day,hour,minute,to_char,to_date,to_timestamp,to_number," +
		"json,json_extract,json_unquote,json_each,json_tree,json_type,json_valid,json_array,json_object," +
		"json_array_length,json_group_array,json_group_object,json_agg,jsonb_agg,json_build_object," +
		"jsonb_build_object,json_array_elements,jsonb_array_elements,jsonb_array_elements_text,jsonb_array_length," +
		"jsonb_each,jsonb_each_text,jsonb_object_keys,jsonb_pretty,jsonb_typeof,jsonb_set,row_to_json,to_json," +
		"to_jsonb,unnest,generate_series,array_length,array_to_string,string_to_array,cardinality,gen_random_uuid," +
		"uuid,version,sqlite_version,database,schema,user,current_user,current_database,current_schema,changes," +
		"last_insert_rowid,format_type,to_regclass,obj_description,col_description,has_table_privilege," +
		"pg_size_pretty,pg_database_size,pg_relation_size,pg_total_relation_size,pg_table_size,pg_indexes_size," +
		"pg_get_indexdef,pg_get_constraintdef,pg_get_viewdef,pg_get_functiondef,pg_get_expr,pg_is_in_recovery," +
		"pg_backend_pid,pg_blocking_pids,pg_postmaster_start_time,pragma_table_info,pragma_index_list," +
		"pragma_foreign_key_list"

	sqlFileReaders match.List = "readfile,load_file,pg_read_file,pg_read_binary_file,lo_import,read_csv," +
		"read_csv_auto,read_json,read_json_auto,read_parquet,read_text,read_blob"

	// sqlSecrets are the tables and columns that hold the passwords of a database.
	sqlSecrets match.List = "pg_shadow,pg_authid,pg_user_mapping,pg_user_mappings,authentication_string," +
		"global_priv,pg_subscription,subconninfo,primary_conninfo"

	// sqlPragmasOnTables only report, even with an argument. The other sqlPragmas take one for a new value.
	sqlPragmasOnTables match.List = "table_info,table_xinfo,table_list,index_list,index_info,index_xinfo," +
		"foreign_key_list,foreign_key_check,integrity_check,quick_check"

	sqlPragmas match.List = "database_list,compile_options,user_version,schema_version,journal_mode," +
		"foreign_keys,page_count,page_size,freelist_count,encoding,busy_timeout,synchronous"

	sqlDotCommands match.List = "tables,schema,fullschema,indexes,indices,databases,dbinfo,dump,header," +
		"headers,mode,width,nullvalue,separator,timer,timeout,echo,bail,changes,print,show,stats,help,quit,exit"
)

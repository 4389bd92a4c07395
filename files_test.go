package permc_test

// shellFiles is the file system of the policies that tests compile in memory.
var shellFiles = map[string]string{
	"/h/app/.git/config": "", "/h/app/.gitignore": "node_modules\n", "/h/app/a.txt": "", "/h/app/src/a.go": "", "/h/app/.env": "",
	"/h/app/secrets/k": "", "/h/app/gen/x": "", "/h/app/vendor/lib/.git/config": "", "/h/app/push": "", "/h/.ssh/id": "",
	"/h/app/keys": "-> /h/.ssh", "/h/app/kit/.bashrc": "",
}

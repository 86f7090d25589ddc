package testenv

import (
	"os/exec"
	"testing"
)

const validate = `
const validator = require("gltf-validator"), fs = require("fs");
(async () => {
	for (const path of process.argv.slice(1)) {
		const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(path)), {maxIssues: 0});
		for (const issue of report.issues.messages.filter(m => m.severity == 0).slice(0, 3)) console.log(path, issue.pointer, issue.message);
	}
})().catch(error => console.log(error));`

// ValidateGLB fails a test for each error that Khronos's validator finds.
func ValidateGLB(t testing.TB, paths ...string) {
	t.Helper()
	if exec.Command(Program(t, "node"), "-e", `require("gltf-validator")`).Run() != nil {
		Lack(t, "the npm package gltf-validator in NODE_PATH")
	}
	if errors := Run(t, "node", append([]string{"-e", validate}, paths...)...); len(errors) > 0 || len(paths) == 0 {
		t.Errorf("in %d files: %s", len(paths), errors)
	}
}

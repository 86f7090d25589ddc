// Prints the first errors that Khronos's validator finds in each file named on the command line.
const fs = require("fs");
const validator = require("gltf-validator");

const errorSeverity = 0;
const mostErrors = 3;

async function validate(paths) {
	for (const path of paths) {
		const bytes = new Uint8Array(fs.readFileSync(path));
		const report = await validator.validateBytes(bytes, {maxIssues: 0});
		const errors = report.issues.messages.filter(issue => issue.severity == errorSeverity);
		for (const error of errors.slice(0, mostErrors)) {
			console.log(path, error.pointer, error.message);
		}
	}
}

validate(process.argv.slice(1)).catch(error => console.log(error));

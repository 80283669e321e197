// Usage: node run-python.mjs PYODIDE_FOLDER LIBRARY_ZIP JOB_FOLDER
// Runs JOB_FOLDER/script.py in Pyodide, with that standard library and the folder mounted as /job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder = "", library = "", job = ""] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")).href);
  // A fixed hash seed makes the bytecode, and so its file name, the same on every build.
  const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONHASHSEED: "0" } });
  pyodide.mountNodeFS("/job", job);
  pyodide.runPython(readFileSync(join(job, "script.py"), "utf8"));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

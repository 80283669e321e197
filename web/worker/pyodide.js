// The runtime's half of the worker. It is bundled apart from ours, so a release leaves it cached.
import "./classic.js";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { loadPyodide } from "pyodide/pyodide.mjs";

globalThis.startPyodide = () =>
  loadPyodide({
    createPyodideModule,
    indexURL: "local:/",
    // Without this, the default is a CDN.
    packageBaseUrl: "local:/",
    lockFileContents: { info: PYODIDE_INFO, packages: {} },
  });

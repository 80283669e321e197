// Pyodide refuses to start where `importScripts` exists, but a classic worker made from a blob
// is the one kind that starts on file:// and in a sandboxed frame. This must be imported first.
Object.assign(self, { importScripts: undefined });

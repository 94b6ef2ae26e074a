{{runtime.js}}
serve(makeLauncher());

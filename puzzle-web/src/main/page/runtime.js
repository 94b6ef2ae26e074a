// Returns a function that starts one copy of the compiled game, and gives its exports.
function makeLauncher() {
  // TeaVM's runtime makes its glue with `new Function`, which needs 'unsafe-eval'. So it gets this
  // stand-in, which knows each piece by its parameters or its text, and has it ready.
  function Function(...parts) {
    const text = parts.pop();
    const guarded = (rethrow, call) => {
      try {
        return call();
      } catch (failed) {
        rethrow(failed);
      }
    };
    const global = /^return (\w+);$/.exec(text)?.[1];
    const unknown = () => {
      throw new Error(`No stand-in for ${text}`);
    };
    switch (parts.slice(0, 2).join()) {
      case "":
        return global ? () => globalThis[global] : unknown;
      case "constructor":
        return body => function (...values) { return body.apply(this, values); };
      case "rethrowJavaAsJs,fn":
        return text.includes("fn(this")
          ? (rethrow, fn) => function (...values) { return guarded(rethrow, () => fn(this, ...values)); }
          : (rethrow, fn) => (...values) => guarded(rethrow, () => fn(...values));
      case "rethrowJsAsJava,fn":
        return (rethrow, fn, ...values) => guarded(rethrow, () => fn(...values));
      case "rethrowJsAsJava,getGlobalName":
        return (rethrow, _, object, name, ...values) => guarded(rethrow, () => (object ?? globalThis)[name](...values));
      case "rethrowJsAsJava,constructor":
        return (rethrow, type, ...values) => guarded(rethrow, () => new type(...values));
      default:
        return parts[0] == "wrapCallFromJavaToJs" ? (...values) => script(values.pop()) : unknown;
    }
  }

  // The scripts in TeaVM's own classes. One that is missing here stops the game as it starts.
  const scripts = {
    "return str;": value => value,
    "return typeof obj=='undefined';": value => value === undefined,
    "return object.toString();": value => value.toString()
  };
  function script(text) {
    if (!scripts[text]) throw new Error(`No stand-in for ${text}`);
    return scripts[text];
  }

  // All copies share one compilation, and the runtime's name stays out of the page's globals.
  let compiled;
  const compile = (bytes, options) => compiled ??= WebAssembly.compile(bytes, options);
  const own = {};
  ((globalThis, WebAssembly) => {
    {{classes.wasm-runtime.js}}
  })(own, Object.create(WebAssembly, {compile: {value: compile}}));
  return async bytes => (await own.TeaVM.wasmGC.load(bytes)).exports;
}

// A worker's whole life. Its first message is the compiled game, and each later one a request.
function serve(launch) {
  let game;
  onmessage = async ({data}) => {
    if (!game) return void (game = launch(data));
    try {
      postMessage((await game).work(data));
    } catch (failed) {
      postMessage(String(failed));
    }
  };
}

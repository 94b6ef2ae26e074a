// Unpacks the compiled game and starts it, here and in a worker. The game itself is Java.
(async () => {
  const textOf = id => document.getElementById(id).textContent;

  // A module with a struct type and a try_table, which need Wasm GC and exception references.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 96, 0, 0, 95, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11);
  if (!window.WebAssembly || !WebAssembly.validate(probe)) throw new Error("This browser is too old.");

  const digits = atob(textOf("game"));
  const packed = new Uint8Array(digits.length);
  for (let i = 0; i < packed.length; i++) packed[i] = digits.charCodeAt(i);
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const game = await makeLauncher()(bytes);

  // Answers come in the order of the requests. Where workers are forbidden, the page does the work.
  const waiting = [];
  let worker;
  const workHere = () => setTimeout(() => {
    worker = null;
    for (const {request, done} of waiting.splice(0)) done(game.work(request));
  }, 30);
  function startWorker() {
    if (worker !== undefined) return;
    try {
      const source = new Blob([textOf("runtime"), "serve(makeLauncher())"], {type: "text/javascript"});
      worker = new Worker(URL.createObjectURL(source));
      worker.onmessage = ({data}) => waiting.shift().done(data);
      worker.onerror = workHere;
      worker.postMessage(bytes);
    } catch (forbidden) {
      worker = null;
    }
  }

  document.getElementById("app").hidden = false;
  game.start({
    ask(request, done) {
      startWorker();
      waiting.push({request, done});
      if (worker) worker.postMessage(request);
      else workHere();
    },
    cancel() {
      if (waiting.splice(0).length == 0 || !worker) return;
      worker.onmessage = null;
      worker.terminate();
      worker = undefined;
    }
  });
  setTimeout(startWorker, 500);
})().catch(failed => {
  document.getElementById("app").hidden = true;
  document.getElementById(failed.name == "CompileError" ? "forbidden" : "unsupported").hidden = false;
  console.error(failed);
});

// Unpacks the compiled game and starts it, here and in a worker. The game itself is Java.
(async () => {
  const textOf = id => document.getElementById(id).textContent;

  // A module that declares one struct type, which only Wasm GC can read.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);
  if (!window.WebAssembly || !window.DecompressionStream || !WebAssembly.validate(probe)) {
    throw new Error("This browser has no Wasm GC.");
  }

  const digits = atob(textOf("game"));
  const packed = new Uint8Array(digits.length);
  for (let i = 0; i < packed.length; i++) packed[i] = digits.charCodeAt(i);
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const game = (await TeaVM.wasmGC.load(bytes)).exports;

  function serve() {
    let loading;
    onmessage = async ({data}) => {
      if (!loading) return void (loading = TeaVM.wasmGC.load(data));
      try {
        postMessage((await loading).exports.work(data));
      } catch (failed) {
        postMessage(String(failed));
      }
    };
  }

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
      const source = new Blob([textOf("runtime"), `;(${serve})()`], {type: "text/javascript"});
      worker = new Worker(URL.createObjectURL(source));
      worker.onmessage = ({data}) => waiting.shift().done(data);
      worker.onerror = workHere;
      worker.postMessage(bytes);
    } catch (forbidden) {
      worker = null;
    }
  }

  game.start({
    ask(request, done) {
      startWorker();
      waiting.push({request, done});
      if (worker) worker.postMessage(request);
      else workHere();
    }
  });
  document.getElementById("app").hidden = false;
  setTimeout(startWorker, 500);
})().catch(failed => {
  document.getElementById("unsupported").hidden = false;
  console.error(failed);
});

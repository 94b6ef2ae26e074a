// Unpacks the compiled game. It returns how to start a copy of it, and a worker that all copies share.
async function load(base64, newWorker) {
  // A module with a struct type and a try_table, which need Wasm GC and exception references.
  const probe = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 96, 0, 0, 95, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 31, 64, 0, 11, 11);
  if (!window.WebAssembly || !WebAssembly.validate(probe)) throw new Error("This browser is too old.");

  const digits = atob(base64);
  const packed = new Uint8Array(digits.length);
  for (let i = 0; i < packed.length; i++) packed[i] = digits.charCodeAt(i);
  const stream = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const launch = makeLauncher();

  // Answers come in the order of the requests. Where workers are forbidden, the page does the work.
  let waiting = [];
  let worker;
  const workHere = () => setTimeout(() => {
    worker = null;
    while (waiting.length) {
      const {game, request, done} = waiting.shift();
      done(game.work(request));
    }
  }, 30);
  function startWorker() {
    if (worker !== undefined) return;
    try {
      worker = newWorker();
      worker.onmessage = ({data}) => waiting.shift().done(data);
      worker.onerror = workHere;
      worker.postMessage(bytes);
    } catch (forbidden) {
      worker = null;
    }
  }
  function ask(job) {
    startWorker();
    waiting.push(job);
    if (worker) worker.postMessage(job.request);
    else workHere();
  }
  // A job can only be stopped with its worker, so those of other games are asked for again.
  function cancel(game) {
    const others = waiting.filter(job => job.game != game);
    if (others.length == waiting.length) return;
    if (worker) {
      worker.onmessage = null;
      worker.terminate();
      worker = undefined;
    }
    waiting = [];
    others.forEach(ask);
  }

  return {
    startWorker,
    async launch() {
      const game = await launch(bytes);
      return {game, background: {ask: (request, done) => ask({game, request, done}), cancel: () => cancel(game)}};
    }
  };
}

// Starts the game as a whole page, or says why it cannot.
async function startPage(loading, site, send) {
  try {
    const {launch, startWorker} = await loading;
    const {game, background} = await launch();
    document.getElementById("app").hidden = false;
    game.start(site, background, send);
    setTimeout(startWorker, 500);
  } catch (failed) {
    document.getElementById("app").hidden = true;
    document.getElementById(failed.name == "CompileError" ? "forbidden" : "unsupported").hidden = false;
    console.error(failed);
  }
}

// The worker: starts Python, gives it files, and passes on the page's requests in the order sent.

import { fetchUnpacked, fetchWasm, MissingFile, runScript, unzipped } from "./fetching.js";
import { LIBRARY, Python } from "./python.js";
import { patiently, SnapshotSlot } from "./snapshot.js";

/** Storing a snapshot takes a moment, which the first answer and its painting should not share. */
const IDLE_MILLISECONDS = 150;
/** Every start reads the whole snapshot, so calculators that may never be opened are added only up to this. */
const PREPARED_BYTES = 24_000_000;

/** @type {Python} */
let python;
/** @type {SnapshotSlot} */
let slot;
let isResumed = false;
/** Once Python has seen a request, its memory may hold a player's state and is never copied again. */
let isPristine = true;
/** Whether Python has loaded something that the stored snapshot lacks. */
let hasGrown = false;
let turn = Promise.resolve();

/** @param {StartMessage} message */
async function startPython({ wasm, runtime, script, site, edition }) {
  const code = Promise.all([fetchWasm(wasm), runScript(script)]);
  const library = fetchUnpacked(runtime);
  slot = new SnapshotSlot(site, edition);
  const snapshot = slot.read();
  const link = async () => {
    const [linked, archive] = await Promise.all([code.then(([module]) => Python.linked(module)), library]);
    for (const [path, content] of unzipped(archive)) linked.write(`${LIBRARY}/${path}`, content);
    return linked;
  };
  python = await link();
  const memory = await patiently(snapshot);
  try {
    if (memory) python.resume(memory);
    isResumed = memory !== undefined;
  } catch {
    python = await link();
  }
  if (!isResumed) python.boot();
  postMessage({ resumed: isResumed, prepared: isResumed && memory?.prepared === true });
}

/** A calculator's archive has modules, which join the library, and views, which are its own.
 * @param {string} name @param {string} version @param {Uint8Array} content */
function installFile(name, version, content) {
  if (!name.endsWith(".zip")) python.write(`/engine/${name}`, content);
  else
    for (const [path, file] of unzipped(content))
      python.write(`${path.includes("/") ? LIBRARY : `/engine/${name.slice(0, -4)}`}/${path}`, file);
  python.call("arrived", JSON.stringify([name, version]));
}

/** @param {object} opening */
function rehearse(opening) {
  if (isPristine && python.call("rehearse", JSON.stringify(opening))) hasGrown = true;
}

/** @param {object} request */
function answerRequest(request) {
  const memory = isPristine && hasGrown ? python.memory() : undefined;
  isPristine = false;
  const reply = python.call("reply", JSON.stringify(request));
  postMessage({ reply });
  if (isResumed && reply.startsWith('{"fault"')) slot.discard();
  else if (memory) setTimeout(() => slot.write(memory), IDLE_MILLISECONDS);
}

/** Where no snapshot was read, the storage keeps none, and adding to it is of no use. */
function tellRoom() {
  postMessage({ reply: isResumed && python.heapBytes() < PREPARED_BYTES ? '{"room":true}' : "{}" });
}

async function storePrepared() {
  if (isResumed && isPristine) await slot.write({ ...python.memory(), prepared: true });
  postMessage({ reply: "{}" });
}

/** Downloads begin at once; the rest of a message's work waits its turn.
 * @param {ToWorker} message @returns {() => Promise<void> | void} */
function prepare(message) {
  if (message.kind === "start") return () => startPython(message);
  if (message.kind === "rehearse") return () => rehearse(message.opening);
  if (message.kind === "request") return () => answerRequest(message.request);
  if (message.kind === "room") return tellRoom;
  if (message.kind === "store") return storePrepared;
  const data = fetchUnpacked(message.file);
  // Python asks again for an optional file that did not come, and the page reports that.
  const arrival = message.optional ? data.catch(() => null) : data;
  return async () => {
    const content = await arrival;
    if (content) installFile(message.name, message.version ?? "", content);
  };
}

/** @param {unknown} error */
async function crash(error) {
  const isMissing = error instanceof MissingFile;
  // The snapshot may be the cause, so the restart does without it.
  if (isResumed && !isMissing) await slot.discard();
  postMessage({ crash: String(error), cause: isMissing ? error.message : "" });
  return new Promise(() => {}); // No later message has its turn.
}

// The benchmark of memory asks the interpreter itself.
Object.assign(self, { interpreter: () => python });
addEventListener("unhandledrejection", (event) => crash(event.reason));
addEventListener("message", (event) => {
  turn = turn.then(prepare(event.data)).catch(crash);
});

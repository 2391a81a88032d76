// Pyodide's interpreter, driven through CPython's own C API. Only text crosses over, so Pyodide's bridge
// between the two languages is never loaded, and the interpreter's whole state is in its memory.

export const LIBRARY = "/lib/python3.13";

export class Python {
  #module;
  #folders = new Set();

  /** @param {Emscripten} module */
  constructor(module) {
    this.#module = module;
  }

  /** An interpreter that is yet to `boot` or `resume`.
   * @param {WebAssembly.Module} wasm @returns {Promise<Python>} */
  static linked(wasm) {
    return new Promise((resolve, reject) => {
      _createPyodideModule({
        noInitialRun: true,
        // Sets then have one order, so that a seed gives the same game on every visit.
        preRun: [
          (/** @type {Emscripten} */ { ENV }) => Object.assign(ENV, { PYTHONHASHSEED: "0", NO_COLOR: "1" }),
        ],
        API: { config: {}, runtimeEnv: { IN_BROWSER: true, IN_BROWSER_WEB_WORKER: true } },
        /** @param {WebAssembly.Imports} imports @param {(...made: unknown[]) => void} done */
        instantiateWasm(imports, done) {
          // Pyodide's loader supplies this marker of errors, for the bridge that is not used here.
          const sentinel = { create_sentinel: () => imports, is_sentinel: (value = {}) => value === imports };
          WebAssembly.instantiate(wasm, { ...imports, sentinel })
            .then((instance) => done(instance, wasm))
            .catch(reject);
        },
      }).then((module) => resolve(new Python(module)), reject);
    });
  }

  /** @param {string} path @param {Uint8Array} content */
  write(path, content) {
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!this.#folders.has(folder)) this.#module.FS.mkdirTree(folder);
    this.#folders.add(folder);
    this.#module.FS.writeFile(path, content, { canOwn: true });
  }

  /** Start afresh. The library must be written first. */
  boot() {
    const module = this.#module;
    const words = ["python", "-S"].map(module.stringToNewUTF8);
    const list = module._PyMem_RawMalloc(4 * words.length);
    module.HEAPU32.set(words, list / 4);
    if (module._main(words.length, list)) throw new Error("Python did not start.");
  }

  heapBytes() {
    return this.#module._sbrk(0) - this.#module.___stack_high;
  }

  /** A copy of its memory, without the stack, which is empty between calls.
   * @returns {Memory} */
  memory() {
    const { HEAPU8, ___stack_low, ___stack_high, _sbrk, wasmTable } = this.#module;
    const heap = HEAPU8.slice(___stack_high, _sbrk(0));
    return { statics: HEAPU8.slice(0, ___stack_low), heap, functions: wasmTable.length };
  }

  /** Go on from a copy of another's memory.
   * @param {Memory} memory */
  resume({ statics, heap, functions }) {
    const module = this.#module;
    const size = module.___stack_high + heap.length;
    if (size > module.HEAPU8.length) module._emscripten_resize_heap(size);
    module.HEAPU8.set(statics);
    module.HEAPU8.set(heap, module.___stack_high);
    if (module.wasmTable.length !== functions) throw new Error("The snapshot has other functions.");
    this.call("resumed", "");
  }

  /** Call a function of `rulebinder/browser/boot.py`.
   * @param {string} name @param {string} text Without a null character, as JSON is. */
  call(name, text) {
    const module = this.#module;
    /** @type {number[]} */
    const objects = [];
    const own = (/** @type {number} */ object) => {
      objects.push(object);
      if (object) return object;
      module._PyErr_Print();
      throw new Error(`Python failed in ${name}.`);
    };
    const texts = ["rulebinder.browser.boot", name, text].map(module.stringToNewUTF8);
    const [path = 0, attribute = 0, argument = 0] = texts;
    const callee = own(module._PyObject_GetAttrString(own(module._PyImport_ImportModule(path)), attribute));
    const result = own(module._PyObject_CallOneArg(callee, own(module._PyUnicode_FromString(argument))));
    const answer = module.UTF8ToString(module._PyUnicode_AsUTF8(result));
    for (const object of objects) module._Py_DecRef(object);
    for (const pointer of texts) module._free(pointer);
    return answer;
  }
}

// What the page, the worker and `rulebinder/browser/dispatcher.py` say to each other.

/** `worker/main.js` with its imports, which `bundle.cjs` puts into the bridge. */
declare const WORKER_SOURCE: string;
declare function importScripts(url: string): void;
declare function _createPyodideModule(settings: object): Promise<Emscripten>;

type CFunction = (...pointers: number[]) => number;

/** Pyodide's interpreter. `rulebinder/internals/interpreter.py` must name each C function that is used. */
interface Emscripten {
  ENV: Record<string, string>;
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array, options: object): void };
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  wasmTable: WebAssembly.Table;
  ___stack_low: number;
  ___stack_high: number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
  _emscripten_resize_heap(bytes: number): boolean;
  _main: CFunction;
  _sbrk: CFunction;
  _PyMem_RawMalloc: CFunction;
  _free: CFunction;
  _Py_DecRef: CFunction;
  _PyErr_Print: CFunction;
  _PyImport_ImportModule: CFunction;
  _PyObject_CallOneArg: CFunction;
  _PyObject_GetAttrString: CFunction;
  _PyUnicode_AsUTF8: CFunction;
  _PyUnicode_FromString: CFunction;
}

/** An interpreter's state: what lies below its stack and above it, and the size of its table of functions. */
interface Memory {
  statics: Uint8Array;
  heap: Uint8Array;
  functions: number;
  /** Whether the site's other calculators have been added. */
  prepared?: boolean;
}

interface Window {
  /** Only an export has it: packed files by path, `published` (the site's address), `books` (the names of
   * its saves, the present one first), and where the addresses do not tell them, `root` and `page` (this page's path in the site). */
  rulebinderOffline?: Record<string, string>;
}

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

/** Something that the player did. */
interface Deed {
  kind: "action";
  action: string;
  values: Record<string, string>;
  files: File[];
  source: Element;
  trigger: "input" | "change" | "press";
  /** The tap that pressed it, unless a key did. */
  tap?: Tap;
}

interface Tap {
  x: number;
  y: number;
  time: number;
  /** Whether it came in the place of the one before, too soon to have seen what that did. */
  repeats: boolean;
  meaning?: string;
  unanswered?: boolean;
}

/** A field that shows the player's edit in place of the view's value. */
interface Draft {
  key: string;
  edit: number;
  rendered: string | undefined;
  /** Whether its action is on its way, has been answered, and was refused. */
  queued?: boolean;
  sent?: boolean;
  refused?: boolean;
}

/** Something that was replaced or deleted, by its key in the storage. */
interface Kept {
  key: string;
  time: number;
  name: string;
  verb: string;
  bringBack(): void;
}

/** A calculator's shared state, with its name in the address as `key`. */
interface Sharing {
  game: string;
  calculator: string;
  key: string;
  link: string;
}

type Task = (
  | Deed
  | { kind: "open"; saved: string | null; steps?: string | null }
  | { kind: "bring-back"; saved: string; from: string }
  | { kind: "link"; link: string }
  | { kind: "shelf" }
  | { kind: "more" }
) & {
  /** How many edits the player had made when the task arose. Later ones outlive its answer. */
  edits?: number;
};

type Effect =
  | { kind: "Download"; name: string; media_type: string; data: string }
  | { kind: "Copy"; text: string }
  | { kind: "CopyLink" }
  | { kind: "Print" }
  | { kind: "Focus"; id: string }
  | { kind: "Notice"; text: string }
  | { kind: "Shelve"; key: string; text: string | null };

interface Answer {
  html: string;
  effects: Effect[];
  refused: boolean;
  problem: string;
  more: boolean;
  unreadable: string | null;
  displaced: string | null;
  /** The names of the documents that left the shelf, by their keys. */
  deleted: Record<string, string>;
  saved: string;
  link: string;
  steps: string;
  /** Whether the calculator keeps its documents on the shelf, where two tabs share them. */
  shelves: boolean;
}

/** Files that Python lacks, as paths by their names. Once it has them, the request is repeated. */
interface Needs {
  needs: Record<string, string>;
}

type Reply = Answer | Needs | { fault: string; trace: string };

interface EngineFile {
  name: string;
  /** Where a served site has it. */
  url?: string;
  /** Its gzipped content, in an export. */
  bytes?: Uint8Array<ArrayBuffer>;
}

/** A calculator of a game, with the paths of its files from the site's root. */
type CalculatorFiles = Record<"game" | "name" | "code" | "model" | "data", string>;

interface StartMessage {
  kind: "start";
  script: EngineFile;
  wasm: EngineFile;
  runtime: EngineFile;
  /** Whose snapshot to use, and which code it must hold. */
  site: string;
  edition: string;
}

type ToWorker =
  | StartMessage
  /** The engine stops when a file cannot be had, unless it is `optional`. */
  | { kind: "file"; name: string; file: EngineFile; version?: string; optional?: boolean }
  | { kind: "rehearse"; opening: object }
  | { kind: "request"; request: object }
  | { kind: "room" }
  | { kind: "store" };

type FromWorker =
  { reply: string } | { resumed: boolean; prepared: boolean } | { crash: string; cause: string };

// What the page, the worker and `rulebinder/browser/wire.py` say to each other.

declare const Idiomorph: {
  morph(target: Element, content: Node | string, config: object): void;
};
/** `worker.js`, which the build puts into the bridge. */
declare const WORKER_SOURCE: string;
declare function importScripts(url: string): void;
declare function loadPyodide(options: object): Promise<{
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  pyimport(name: string): { start(): (request: string) => string };
}>;

interface Window {
  /** Only an export has it: packed files by path, `published` (the site's address), and where the
   * addresses do not tell them, `root` and `page` (this page's path in the site). */
  rulebinderOffline?: Record<string, string>;
  /** Only the one-file export has it (`js/single/`). */
  rulebinderSingle?: { archive: { packed(path: string): Uint8Array<ArrayBuffer> | undefined } };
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
}

type Task = (
  | Deed
  | { kind: "open"; saved: string | null }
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
  saved: string;
  link: string;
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

interface StartMessage {
  kind: "start";
  script: EngineFile;
  wasm: EngineFile;
  runtime: EngineFile;
}

type ToWorker =
  | StartMessage
  /** The engine stops when a file cannot be had, unless it is `optional`. */
  | { kind: "file"; name: string; file: EngineFile; optional?: boolean }
  | { kind: "request"; request: object };

type FromWorker = { reply: string } | { crash: string; cause: string };

// The program that Emscripten builds. client/web/main.cpp defines what it exports.

export interface Program {
  HEAPU8: Uint8Array;
  HEAP16: Int16Array;
  FS: FileSystem;
  GL: {
    textures: WebGLTexture[];
    registerContext(context: WebGL2RenderingContext, attributes: object): number;
    makeContextCurrent(handle: number): void;
  };
  UTF8ToString(pointer: number): string;
  ccall(
    name: "start" | "open_link" | "resume" | "file_dropped",
    result: null,
    types: "string"[],
    values: string[],
  ): void;
  ccall(
    name: "key_pressed",
    result: "boolean",
    types: ["string", "boolean", "boolean", "boolean"],
    values: [string, boolean, boolean, boolean],
  ): boolean;

  _update(): number;
  _draw(): void;
  _work(): number;
  _take_wake(): boolean;
  _description(): number;
  _resize(width: number, height: number, density: number): void;
  _picture_loaded(texture: number, aspect: number): void;
  _go_back(): void;
  _mouse_moved(x: number, y: number): void;
  _mouse_pressed(): void;
  _mouse_released(): void;
  _right_clicked(): void;
  _wheel_turned(notches: number): void;
  _finger_pressed(finger: number, x: number, y: number): void;
  _finger_moved(finger: number, x: number, y: number): void;
  _finger_released(finger: number, heldMs: number): void;
  _fingers_cancelled(): void;
  _character_typed(character: number): void;
}

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  readdir(path: string): string[];
  stat(path: string): { mode: number; mtime: Date };
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readFile(path: string): Uint8Array;
  writeFile(path: string, bytes: Uint8Array): void;
  utime(path: string, accessed: number, modified: number): void;
  unlink(path: string): void;
}

// What common/platform/browser/imports.hpp declares, less the prefix.
export type Imports = Record<string, (...values: number[]) => unknown>;

export default function createProgram(options: {
  page: Imports;
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}): Promise<Program>;

import { refuse } from "../../../common/lines.js";
import { boardSize, listedLayout } from "../common.js";

export const cutShort = (): never => refuse("it is cut short");

export const unknownKind = (code: number): never => refuse(`it has an event of the unknown kind ${code}`);

export const several = <T>(count: number, readOne: () => T): T[] => Array.from({ length: count }, readOne);

/** Reads a file from front to back. Numbers are big-endian, and reading past the end is refused. */
export class ByteReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get rest(): Uint8Array {
    return this.#bytes.subarray(this.#at);
  }

  skip(length: number): void {
    this.#at += length;
    if (this.#at > this.#bytes.length) cutShort();
  }

  bytes(length: number): Uint8Array {
    this.skip(length);
    return this.#bytes.subarray(this.#at - length, this.#at);
  }

  unsigned(length: number): number {
    this.skip(length);
    let value = 0;
    for (let at = this.#at - length; at < this.#at; at++) value = value * 256 + this.#bytes[at];
    return value;
  }

  signed(length: number): number {
    const unused = 32 - 8 * length;
    return (this.unsigned(length) << unused) >> unused;
  }

  /** Bytes that follow their own count. */
  counted(countLength: number): Uint8Array {
    return this.bytes(this.unsigned(countLength));
  }

  /** The bytes before the next zero, which is passed too. */
  terminated(): Uint8Array {
    const end = this.#bytes.indexOf(0, this.#at);
    return end < 0 ? cutShort() : this.bytes(end + 1 - this.#at).subarray(0, -1);
  }
}

/** A width, a height, a count of mines, and the column and row of each. `origin` is the number of the first ones. */
export function readListedBoard(file: ByteReader, origin = 0) {
  const size = boardSize(file.unsigned(1), file.unsigned(1));
  const places = Array.from(file.bytes(2 * file.unsigned(2)), (place) => place - origin);
  return { size, layout: listedLayout(size, places) };
}

export function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** One character a byte, for finding plain text among other bytes. */
export const asciiOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 4096));

/** Older programs write a name in their Windows code page without saying which. Most of their players' is Chinese. */
export const nameOf = (bytes: Uint8Array): string =>
  decodeAs("utf-8", bytes) ?? decodeAs("gb18030", bytes) ?? asciiOf(bytes);

/** The name that a pattern's first group finds among the bytes. The pattern needs the flag `d`. */
export function nameIn(bytes: Uint8Array, pattern: RegExp): string | undefined {
  const place = pattern.exec(asciiOf(bytes))?.indices?.[1];
  return place && nameOf(bytes.subarray(...place));
}

export const beginsWith = (bytes: Uint8Array, signature: string): boolean =>
  asciiOf(bytes.subarray(0, signature.length)) === signature;

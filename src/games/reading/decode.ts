import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The Encoding Standard's "decode": UTF-8, or what a byte-order mark says. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes, "utf-8");

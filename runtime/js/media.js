// Reads the header of a file that is given as base64, and never the rest.

import { isString } from "./values.js";

const NO_SIDES = [NaN, NaN];
const BASE64_SAMPLE = 128;
const MOST_JPEG_SEGMENTS = 200;
// A PDF's signature may stand anywhere in its first kilobyte.
const PDF_WINDOW = 1032;
const SIGNATURES = [
  ["\x89PNG", "image/png"],
  ["\xff\xd8\xff", "image/jpeg"],
  ["GIF8", "image/gif"],
];

const bigEndian = (bytes, start, end) =>
  [...bytes.slice(start, end)].reduce((sum, byte) => sum * 256 + byte.charCodeAt(0), 0);
const littleEndian = (bytes, start, end) =>
  [...bytes.slice(start, end)].reduceRight((sum, byte) => sum * 256 + byte.charCodeAt(0), 0);

/** Judges by the start. Line breaks and the URL-safe letters are not documented. */
export function isBase64(data) {
  if (!isString(data)) return null;
  const start = data.slice(0, BASE64_SAMPLE);
  if (/^[A-Za-z0-9+/]*={0,2}$/.test(start)) return true;
  return /^[A-Za-z0-9+/=_\r\n-]*$/.test(start) ? null : false;
}

/** Gives a media type, or "other" for a file that is no image and no PDF. */
export function fileType(data) {
  if (!isBase64(data)) return null;
  const head = bytesAt(data, 0, 12);
  const known = SIGNATURES.find(([signature]) => head.startsWith(signature));
  if (known) return known[1];
  if (head.startsWith("RIFF") && head.slice(8) === "WEBP") return "image/webp";
  return head.startsWith("%PDF") || bytesAt(data, 0, PDF_WINDOW).includes("%PDF")
    ? "application/pdf"
    : "other";
}

export const longestSide = (data) => Math.max(...sidesOf(data));

/** Counts the squares that cover an image, each of which is a visual token. */
export const patchCount = (data, patchSide) =>
  sidesOf(data).reduce((product, side) => product * Math.ceil(side / patchSide), 1);

function sidesOf(data) {
  const type = fileType(data);
  if (type === "image/jpeg") return jpegSides(data);
  const head = type ? bytesAt(data, 0, 30) : "";
  if (type === "image/png" && head.slice(12, 16) === "IHDR" && head.length >= 24)
    return [bigEndian(head, 16, 20), bigEndian(head, 20, 24)];
  if (type === "image/gif" && head.length >= 10)
    return [littleEndian(head, 6, 8), littleEndian(head, 8, 10)];
  return type === "image/webp" && head.length === 30 ? webpSides(head) : NO_SIDES;
}

function webpSides(head) {
  const [form, bits] = [head.slice(12, 16), littleEndian(head, 21, 25)];
  if (form === "VP8X") return [littleEndian(head, 24, 27) + 1, littleEndian(head, 27, 30) + 1];
  if (form === "VP8L") return [(bits & 0x3fff) + 1, ((bits >>> 14) & 0x3fff) + 1];
  return form === "VP8 "
    ? [littleEndian(head, 26, 28) & 0x3fff, littleEndian(head, 28, 30) & 0x3fff]
    : NO_SIDES;
}

/** Skips from segment to segment, up to the one that starts the frame. */
function jpegSides(data) {
  for (let [offset, count] = [2, 0]; count < MOST_JPEG_SEGMENTS; count++) {
    const segment = bytesAt(data, offset, 9);
    if (segment.length < 9 || segment[0] !== "\xff") break;
    const marker = segment.charCodeAt(1);
    if (marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      return [bigEndian(segment, 7, 9), bigEndian(segment, 5, 7)];
    }
    offset += marker === 0xff ? 1 : 2 + bigEndian(segment, 2, 4);
  }
  return NO_SIDES;
}

/** Gives bytes as a string with one letter for each. */
function bytesAt(data, offset, count) {
  const [start, skipped] = [Math.floor(offset / 3) * 4, offset % 3];
  const text = data.slice(start, start + Math.ceil((skipped + count) / 3) * 4).replace(/=+$/, "");
  return text.length % 4 === 1 || /[^A-Za-z0-9+/]/.test(text)
    ? ""
    : atob(text).slice(skipped, skipped + count);
}

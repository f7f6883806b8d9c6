import { Buffer } from "node:buffer";
import { dirname, extname, join, resolve } from "node:path";
import { exists } from "../../base/files.ts";
import type { Image } from "../../bridge/messages.ts";
import { folderHolds } from "../../config/confinement.ts";
import { type Settings, UsageError } from "../../config/settings.ts";

const PICTURE_NAME = /\.(png|jpe?g)$/i;

export interface SavedPicture {
  mimeType: string;
  path: string;
}

/** The full path for --picture. It is checked before the call, which may be a write. */
export function picturePath(given: string, { policy: { folders } }: Settings): string {
  const path = resolve(given);
  // A slip of the hand must not replace a model.
  if (!PICTURE_NAME.test(path)) throw new UsageError("--picture needs a name that ends in .png or .jpg.");
  if (folders && !folders.some((folder) => folderHolds(folder, path))) {
    throw new UsageError(`This machine's policy confines --picture to these folders: ${folders.join(", ")}.`);
  }
  if (!exists(dirname(path))) throw new UsageError(`--picture is in ${dirname(path)}, which does not exist.`);
  return path;
}

/** Several pictures are numbered, and each gets the ending of its own format. */
export function savePictures(images: Image[], chosenPath: string | undefined, home: string): SavedPicture[] {
  const wanted = chosenPath ?? newPathIn(join(home, "images"));
  const stem = wanted.replace(PICTURE_NAME, "");
  return images.map(({ mimeType, data }, index) => {
    const isPng = mimeType === "image/png";
    const ending = isPng === /\.png$/i.test(wanted) ? extname(wanted) : isPng ? ".png" : ".jpg";
    const path = `${stem}${images.length > 1 ? `-${index + 1}` : ""}${ending}`;
    // Only the very name that the user gave may be replaced.
    Deno.writeFileSync(path, Buffer.from(data, "base64"), { createNew: path !== chosenPath });
    return { mimeType, path };
  });
}

function newPathIn(folder: string): string {
  Deno.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const time = new Date().toISOString().slice(0, 19).replace(/[-:]/g, "").replace("T", "-");
  return join(folder, `${time}-${crypto.randomUUID().slice(0, 8)}.png`);
}

// Six seconds of black and silence, 16 by 16 pixels, in H.264 and AAC.
import film from "./silent-film.mp4?inline";
import type { Vigil } from "./wake-lock.ts";

/** Well before its end, where the screen could dim. */
const REWIND_AT_S = 3;

/** WebKit stays awake only for a video that has a sound track, is not muted, does not loop and is no stream. */
export function bySilentFilm(): Vigil {
  const video = Object.assign(document.createElement("video"), { className: "vigil", playsInline: true, src: film });
  video.disableRemotePlayback = true;
  video.setAttribute("aria-hidden", "true");
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_AT_S) video.currentTime = 0;
  });
  // Any other kind of sound would stop the music that its owner is playing.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "ambient";
  document.body.append(video);
  return { renew: () => void (video.paused && video.play().catch(() => {})), end: () => video.remove() };
}

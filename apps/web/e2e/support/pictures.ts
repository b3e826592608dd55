import { join } from "node:path";
import UPNG from "upng-js";

const COLOURS = 256;

/** A PNG with a palette, which is several times smaller. */
export function shrink(png) {
  const image = UPNG.decode(png);
  return Buffer.from(UPNG.encode(UPNG.toRGBA8(image), image.width, image.height, COLOURS));
}

/** Pictures in a row on a dark ground, at a size that they are scaled down to fit. */
export async function sideBySide(browser, pictures, [width, height], format = {}) {
  const page = await browser.newPage({ viewport: { width, height } });
  const images = pictures.map((png) => `<img src="data:image/png;base64,${png.toString("base64")}">`);
  await page.setContent(`
    <style>
      body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; margin: 0; background: #0a100e }
      img { height: 94%; border-radius: 22px }
    </style>${images.join("")}`);
  const picture = await page.screenshot(format);
  await page.close();
  return picture;
}

/** Saves each page under its name in the folder `PICTURES`, where that is set, for someone to look at. */
export async function photograph(pages) {
  for (const [name, page] of process.env.PICTURES ? Object.entries(pages) : []) {
    await page.screenshot({ path: join(process.env.PICTURES, `${name}.png`) });
  }
}

import { expect, test } from "vitest";
import { field, soon, useServer } from "../helpers/browser.js";
import { visitInFirefox } from "../helpers/firefox.js";

const site = useServer();
const LINK = "#white=human&moves=h8i9";
/** Spots on those two stones, clear of any mark, in fractions of the picture's width and height. */
const H8 = [0.51, 0.51];
const I9 = [0.548, 0.425];

// `>>>` also looks into shadow roots.
const play = (page, name) => page.locator(`>>> [role=gridcell][aria-label^="${name},"]`).click();
const press = (page, name) => page.locator(`>>> button::-p-text(${name})`).click();
const stones = (page) => soon(async () => (await page.$$(">>> .stone")).length);

/** Runs in the page. The brightness, up to 255, of each spot of a picture. */
async function brightnessAt(base64, spots) {
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(base64)]));
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  return spots.map(([x, y]) => {
    context.drawImage(image, -Math.round(x * image.width), -Math.round(y * image.height));
    const [red, green, blue] = context.getImageData(0, 0, 1, 1).data;
    return (red + green + blue) / 3;
  });
}

test("a link opens, and a move goes into the address and outlasts a reload", async () => {
  const { page } = await visitInFirefox(site.url + LINK);
  await stones(page).toBe(2);
  await play(page, "j10");
  await soon(() => field(page, "moves")).toBe("h8i9j10");
  await page.reload();
  await stones(page).toBe(3);
});

test("the game downloads as SGF and as a picture", async () => {
  const { page, downloaded } = await visitInFirefox(site.url + LINK);
  await stones(page).toBe(2);

  await press(page, "Save SGF");
  expect(String(await downloaded(".sgf"))).toMatch(/^\(;.*GM\[4\].*;B\[hh\].*;W\[ig\]/s);

  await press(page, "Save picture");
  const picture = await downloaded(".png");
  expect(picture.toString("latin1", 1, 4)).toBe("PNG");
  const [black, white] = await page.evaluate(brightnessAt, picture.toString("base64"), [H8, I9]);
  expect(black).toBeLessThan(80);
  expect(white).toBeGreaterThan(220);
});

// Loads the game's pictures, and paints stand-ins for what its shaders work out: windows, fences, halos and the map of lamplight.
import * as THREE from "three";

// windowsAcross is how many bays and storeys the picture of a wall has.
const windowsAcross = 8;

const filtered = { generateMipmaps: true, magFilter: THREE.LinearFilter, needsUpdate: true };

function painted(side, paint) {
  const canvas = new OffscreenCanvas(side, side);
  paint(canvas.getContext("2d"));
  return Object.assign(new THREE.CanvasTexture(canvas), { flipY: false, colorSpace: THREE.SRGBColorSpace });
}

function paintGlow(pen, x, y, radius, color) {
  const gradient = pen.createRadialGradient(x, y, 0, x, y, radius);
  for (const share of [0, 0.2, 0.5, 1]) gradient.addColorStop(share, color.clone().multiplyScalar((1 - share) ** 3).getStyle());
  pen.fillStyle = gradient;
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

function wallOf(wall, frame, paneOf) {
  const bay = 64;
  const texture = painted(bay * windowsAcross, (pen) => {
    for (let i = 0; i < windowsAcross ** 2; i++) {
      pen.setTransform(1, 0, 0, 1, bay * (i % windowsAcross), bay * Math.floor(i / windowsAcross));
      const pane = paneOf(THREE.MathUtils.seededRandom(i));
      const parts = [[wall, 0, 0, 64, 64], [frame, 15, 18, 34, 36], [pane, 18, 21, 13, 30], [pane, 33, 21, 13, 30]];
      for (const [color, ...rectangle] of parts) {
        pen.fillStyle = color;
        pen.fillRect(...rectangle);
      }
    }
  });
  texture.repeat.setScalar(1 / windowsAcross);
  return texture;
}

// lightMapOf has all the lamps but those that are real lights.
function lightMapOf(take, realLamps) {
  const side = 2048;
  const scale = side / take.Radius / 2;
  const texture = painted(side, (pen) => {
    pen.fillRect(0, 0, side, side);
    pen.globalCompositeOperation = "lighten";
    for (const { At, Reach, Color } of take.Lamps.filter((lamp) => !realLamps.includes(lamp))) {
      const [x, z] = [0, 2].map((axis) => (At[axis] - take.Centre[axis]) * scale + side / 2);
      paintGlow(pen, x, z, Reach * scale, new THREE.Color(...Color).multiplyScalar(0.6));
    }
  });
  texture.channel = 1;
  return texture;
}

async function load(name, size) {
  const pixels = new Uint8Array(await (await fetch("/" + name)).arrayBuffer());
  if (["sprays", "crowns", "clouds"].includes(name)) {
    // Their brightness is in one channel.
    const channel = name === "clouds" ? 0 : 2;
    for (let i = 0; i < pixels.length; i += 4) pixels.fill(pixels[i + channel], i, i + 3);
  }
  const colorSpace = name.startsWith("normal") || name === "crowns" ? THREE.NoColorSpace : THREE.SRGBColorSpace;
  return Object.assign(new THREE.DataTexture(pixels, size.X, size.Y), { colorSpace }, filtered);
}

// roughnessOf moves that from a colour map's alpha to the green of a map of its own, where three.js reads it.
function roughnessOf({ image }) {
  const pixels = new Uint8Array(image.data.length);
  for (let i = 0; i < pixels.length; i += 4) pixels[i + 1] = image.data[i + 3];
  return Object.assign(new THREE.DataTexture(pixels, image.width, image.height), filtered);
}

function skyOf({ Zenith, Horizon }) {
  const texture = painted(256, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, 256);
    for (const [share, color] of [[0.4, [0, 0, 0]], [0.5, Horizon], [0.7, Zenith]]) {
      gradient.addColorStop(share, new THREE.Color(...color).getStyle());
    }
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 256, 256);
  });
  return Object.assign(texture, { mapping: THREE.EquirectangularReflectionMapping });
}

// loadTextures returns them by name. As in the game, the lowest quality does not blend mipmaps.
export async function loadTextures(take, realLamps) {
  const textures = {
    windows: wallOf("#e8e8e8", "#fff", () => "#303038"),
    litWindows: wallOf("#000", "#000", (chance) => (chance < take.Light.Windows ? "#ffb060" : "#000")),
    sky: skyOf(take.Light),
    halo: painted(64, (pen) => paintGlow(pen, 32, 32, 32, new THREE.Color())),
    fence: painted(32, (pen) => {
      pen.fillStyle = "#fff";
      for (const rectangle of [[13, 0, 6, 32], [0, 4, 32, 2], [0, 25, 32, 2]]) pen.fillRect(...rectangle);
    }),
  };
  for (const [name, size] of Object.entries(take.Pictures)) {
    textures[name] = await load(name, size);
    if (name.startsWith("color")) textures[name.replace("color", "rough")] = roughnessOf(textures[name]);
  }
  const minFilter = take.Detail.Fine ? THREE.LinearMipmapLinearFilter : THREE.LinearMipmapNearestFilter;
  for (const texture of Object.values(textures)) {
    Object.assign(texture, { minFilter, wrapS: THREE.RepeatWrapping, wrapT: THREE.RepeatWrapping });
  }
  textures.lightMap = Object.assign(lightMapOf(take, realLamps), { minFilter: THREE.LinearFilter, generateMipmaps: false });
  return textures;
}

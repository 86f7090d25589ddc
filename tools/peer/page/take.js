// Draws the frames of a take, as take.go describes it, and times them.
import * as THREE from "three";
import { mirrorsOf, painterOf } from "./effects.js";
import { addDaylight, addLamps, lampsInView } from "./lights.js";
import { Materials } from "./materials.js";
import { addFigure, addPieces } from "./meshes.js";
import { loadTextures } from "./textures.js";

function newRenderer(take) {
  const antialias = !take.Detail.Fine && take.Samples > 0;
  const renderer = new THREE.WebGLRenderer({ powerPreference: "high-performance", antialias, preserveDrawingBuffer: true });
  renderer.setSize(take.Size.X, take.Size.Y);
  renderer.toneMapping = THREE.CineonToneMapping;
  renderer.toneMappingExposure = 0.8;
  // All of a frame's passes are counted together.
  renderer.info.autoReset = false;
  // Shadows are cast once.
  const type = take.Detail.Fine ? THREE.PCFShadowMap : THREE.BasicShadowMap;
  Object.assign(renderer.shadowMap, { enabled: true, type, autoUpdate: false });
  renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
    throw new Error(gl.getProgramInfoLog(program) + gl.getShaderInfoLog(vertex) + gl.getShaderInfoLog(fragment));
  };
  return renderer;
}

function aim(camera, take, frame) {
  camera.position.set(...take.Eyes[frame]);
  camera.lookAt(...take.Targets[frame]);
  camera.updateMatrixWorld();
  const toClip = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
  return new THREE.Frustum().setFromProjectionMatrix(toClip);
}

// stage returns a function that draws one of the take's frames.
async function stage(renderer, take) {
  const distance = new THREE.Vector3(...take.Eyes[0]).distanceTo(new THREE.Vector3(...take.Targets[0]));
  const camera = new THREE.PerspectiveCamera(take.FieldOfView, take.Size.X / take.Size.Y, distance / 4, 2 * take.HazeLimit);
  const realLamps = take.RealLamps ? lampsInView(take, aim(camera, take, 0)) : [];
  const geometry = await (await fetch("/geometry.bin")).arrayBuffer();
  const textures = await loadTextures(take, realLamps);

  const mirrors = mirrorsOf(take);
  for (const [i, mirror] of mirrors.entries()) {
    const materials = new Materials(take, textures, { fine: false, mirrors: [] });
    mirror.cull = addPieces(mirror.scene, take, take.Mirrored[i] ?? [], geometry, materials);
    // The lowest quality's mirror of the ground has only windows.
    if (take.Detail.Fine || mirror.In === "water") addDaylight(mirror.scene, take, distance, materials, { shadows: false });
  }

  const scene = new THREE.Scene();
  const materials = new Materials(take, textures, { fine: take.Detail.Fine, mirrors });
  const cull = addPieces(scene, take, take.Pieces, geometry, materials);
  addDaylight(scene, take, distance, materials, { shadows: true });
  addLamps(scene, take, realLamps);
  const mixers = [];
  for (const name of take.Figures ?? []) mixers.push(await addFigure(scene, name, materials));
  const paint = painterOf(renderer, scene, camera, take);

  return (frame) => {
    const frustum = aim(camera, take, frame);
    // At exactly its end, an animation would start again.
    for (const mixer of mixers) mixer.setTime(frame / take.Rate * 0.999);
    for (const mirror of mirrors) {
      mirror.cull(frustum);
      mirror.reflector.onBeforeRender(renderer, mirror.scene, camera);
    }
    // The first frame casts the shadows, of what is out of view too.
    if (frame === 0) renderer.shadowMap.needsUpdate = true;
    else cull(frustum);
    paint();
  };
}

export async function run() {
  const take = await (await fetch("/take.json")).json();
  const renderer = newRenderer(take);
  const gl = renderer.getContext();
  const draw = await stage(renderer, take);
  const mark = () => fetch("/mark", { method: "POST" });

  const milliseconds = [];
  for (const frame of take.Eyes.keys()) {
    if (frame === take.WarmUp) await mark();
    const began = performance.now();
    renderer.info.reset();
    draw(frame);
    // One pixel is enough to wait for the frame. The game reads back all of its own.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    milliseconds.push(performance.now() - began);
  }
  await mark();

  const [, base64] = renderer.domElement.toDataURL().split(",");
  return {
    Milliseconds: milliseconds,
    Triangles: renderer.info.render.triangles,
    DrawCalls: renderer.info.render.calls,
    PNG: base64,
    Renderer: gl.getParameter(gl.getExtension("WEBGL_debug_renderer_info").UNMASKED_RENDERER_WEBGL),
  };
}

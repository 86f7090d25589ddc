// The mirrors, the dark corners and the bloom, each at the size that it has in the game.
import * as THREE from "three";
import { Reflector } from "addons/objects/Reflector.js";
import { FXAAPass } from "addons/postprocessing/FXAAPass.js";
import { FullScreenQuad } from "addons/postprocessing/Pass.js";
import { OutputPass } from "addons/postprocessing/OutputPass.js";
import { UnrealBloomPass } from "addons/postprocessing/UnrealBloomPass.js";

// mirrorsOf gives each an empty scene of its own, for its simpler meshes.
export function mirrorsOf(take) {
  return (take.Mirrors ?? []).map(({ In, Plane, Size }) => {
    const reflector = new Reflector(new THREE.PlaneGeometry(), { textureWidth: Size.X, textureHeight: Size.Y, multisample: 0 });
    reflector.position.set(...Plane.At);
    reflector.lookAt(new THREE.Vector3(-Plane.Slope[0], 1, -Plane.Slope[1]).add(reflector.position));
    reflector.updateMatrixWorld();
    return { In, reflector, scene: new THREE.Scene() };
  });
}

function quadOf(uniforms, fragmentShader) {
  const vertexShader = "varying vec2 vUv; void main() { vUv = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }";
  return new FullScreenQuad(new THREE.ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthTest: false }));
}

// cornersOf returns a function that darkens them, from one target into another. WebGLRenderer has no pass for that, so this is the least
// one: the game's ten taps of depth at half the width, and a small blur.
function cornersOf(renderer, camera, from, into) {
  const shade = new THREE.WebGLRenderTarget(from.width / 2, from.height / 2, { depthBuffer: false });
  const find = quadOf({ depth: { value: from.depthTexture }, toView: { value: camera.projectionMatrixInverse } }, `
    uniform sampler2D depth;
    uniform mat4 toView;
    varying vec2 vUv;
    vec3 seenAt(vec2 at) {
      vec4 seen = toView * vec4(vec3(at, textureLod(depth, at, 0.0).r) * 2.0 - 1.0, 1.0);
      return seen.xyz / seen.w;
    }
    void main() {
      vec3 here = seenAt(vUv);
      vec3 n = normalize(cross(dFdx(here), dFdy(here)));
      float reach = 0.7 - 0.02 * here.z;
      float phase = dot(mod(floor(gl_FragCoord.xy), 2.0), vec2(0.5, 0.25));
      float sum = 0.0;
      for (float tap = 0.0; tap < 10.0; tap++) {
        float angle = tap * 2.4 + phase * 6.28;
        vec3 toTap = seenAt(vUv + vec2(0.6 * cos(angle), sin(angle)) * (tap + 1.0) * 0.1 * reach / -here.z) - here;
        float gap = length(toTap) + 1e-4;
        sum += max(dot(toTap, n) / gap - 0.2, 0.0) * max(1.0 - gap / (1.5 * reach), 0.0);
      }
      gl_FragColor = vec4(1.0 - min(0.3 * sum, 0.8));
    }`);
  const lay = quadOf({ picture: { value: from.texture }, shade: { value: shade.texture } }, `
    uniform sampler2D picture, shade;
    varying vec2 vUv;
    void main() {
      vec2 aside = 0.5 / vec2(textureSize(shade, 0));
      float open = 0.5 * (textureLod(shade, vUv + aside, 0.0).r + textureLod(shade, vUv - aside, 0.0).r);
      gl_FragColor = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb * open, 1.0);
    }`);
  return () => {
    renderer.setRenderTarget(shade);
    find.render(renderer);
    renderer.setRenderTarget(into);
    lay.render(renderer);
  };
}

// plainPainterOf draws straight on the screen, and smooths a copy of that.
function plainPainterOf(renderer, scene, camera, take) {
  const copy = new THREE.FramebufferTexture(take.Size.X, take.Size.Y);
  copy.minFilter = copy.magFilter = THREE.LinearFilter;
  const smoothing = Object.assign(new FXAAPass(), { renderToScreen: true });
  smoothing.setSize(take.Size.X, take.Size.Y);
  return () => {
    renderer.render(scene, camera);
    if (!take.SmoothsEdges) return;
    renderer.copyFramebufferToTexture(copy);
    smoothing.render(renderer, null, { texture: copy });
  };
}

// painterOf returns a function that draws the scene on the screen, with the take's effects.
export function painterOf(renderer, scene, camera, take) {
  if (!take.Detail.Fine) return plainPainterOf(renderer, scene, camera, take);
  const { X: width, Y: height } = take.Size;
  const depthTexture = take.DarkCorners ? new THREE.DepthTexture(width, height) : null;
  const type = THREE.HalfFloatType;
  const depth = { depthTexture, resolveDepthBuffer: take.DarkCorners };
  const canvas = new THREE.WebGLRenderTarget(width, height, { type, samples: take.Samples, ...depth });
  // The bloom is added to a target with one sample.
  const resolved = new THREE.WebGLRenderTarget(width, height, { type, depthBuffer: false });
  const copy = quadOf({ picture: { value: canvas.texture } }, `
    uniform sampler2D picture;
    void main() { gl_FragColor = texelFetch(picture, ivec2(gl_FragCoord.xy), 0); }`);
  const darken = take.DarkCorners ? cornersOf(renderer, camera, canvas, resolved) : null;
  const bloom = new UnrealBloomPass(new THREE.Vector2(width / 2, height / 2), 0.12, 0.2, 0.9);
  const output = Object.assign(new OutputPass(), { renderToScreen: true });
  return () => {
    renderer.setRenderTarget(canvas);
    renderer.render(scene, camera);
    renderer.setRenderTarget(resolved);
    if (darken) darken();
    else copy.render(renderer);
    if (take.Bloom) bloom.render(renderer, null, resolved);
    output.render(renderer, null, resolved);
  };
}

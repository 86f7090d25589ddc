// Has a material for each look of vertices.go. Only what has highlights in the game is a MeshStandardMaterial, and only in fine shading.
import * as THREE from "three";

// withoutLamps spares what is far off, which the game lights by none either. Every other material pays for all of a scene's lights.
function withoutLamps(material) {
  material.onBeforeCompile = (shader) => {
    const chunk = THREE.ShaderChunk.lights_fragment_begin.replaceAll(/NUM_(POINT|SPOT)_LIGHTS > 0/g, "0 > 0");
    shader.fragmentShader = shader.fragmentShader.replace("#include <lights_fragment_begin>", chunk);
  };
  return material;
}

// withMirror blends in a Reflector's picture, with so many taps down the screen.
function withMirror(material, mirror, size, taps) {
  if (!mirror) return material;
  material.customProgramCacheKey = () => "mirror" + taps;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.mirror = { value: mirror.reflector.getRenderTarget().texture };
    shader.fragmentShader = "uniform sampler2D mirror;\n" + shader.fragmentShader.replace("#include <opaque_fragment>", `
      vec2 inMirror = vec2(1.0, 0.0) + gl_FragCoord.xy / vec2(-${size.X}.0, ${size.Y}.0);
      vec3 mirrored = vec3(0.0);
      for (int i = 0; i < ${taps}; i++) {
        mirrored += textureLod(mirror, inMirror + vec2(0.0, 0.015 * float(i - ${taps} / 2)), 0.0).rgb / ${taps}.0;
      }
      float grazing = 1.0 - saturate(dot(normal, normalize(vViewPosition)));
      outgoingLight = mix(outgoingLight, mirrored, 0.03 + 0.5 * pow(grazing, 5.0));
      #include <opaque_fragment>`);
  };
  return material;
}

const glow = { transparent: true, opacity: 0.5, blending: THREE.AdditiveBlending, depthWrite: false, fog: false };

export class Materials {
  constructor(take, textures, { fine, mirrors }) {
    Object.assign(this, { take, textures, fine, mirrors, made: new Map() });
    this.smooth = fine && take.Samples > 0;
  }

  // of makes each material once.
  of(piece) {
    const key = [piece.Look, piece.Material, Boolean(piece.Copies)].join();
    if (!this.made.has(key)) this.made.set(key, this[piece.Look](piece));
    return this.made.get(key);
  }

  ofFigure(material) {
    material.alphaToCoverage = this.smooth && material.alphaTest > 0;
    if (this.fine) return material;
    const { color, map, vertexColors, alphaTest, side, transparent } = material;
    return new THREE.MeshLambertMaterial({ color, map, vertexColors, alphaTest, side, transparent });
  }

  matte(settings) {
    return new THREE.MeshLambertMaterial({ vertexColors: true, ...settings });
  }

  shiny(roughness, settings) {
    return this.fine ? new THREE.MeshStandardMaterial({ vertexColors: true, roughness, ...settings }) : this.matte(settings);
  }

  unlit(settings) {
    return new THREE.MeshBasicMaterial({ vertexColors: true, ...settings });
  }

  // Copies share their UVs, and so have no place in the light map.
  mappedLamps(piece) {
    return piece.Copies ? {} : { lightMap: this.textures.lightMap, lightMapIntensity: 1.2 * this.take.Light.Lamps };
  }

  bumps(piece) {
    return this.fine ? { normalMap: this.textures["normal" + piece.Material] } : {};
  }

  // The material 0 is smooth, and needs no maps. The others' colours are factors, with a middle grey for 1.
  maps(piece) {
    if (piece.Material === 0) return {};
    const rough = this.fine ? { roughnessMap: this.textures["rough" + piece.Material] } : {};
    return { map: this.textures["color" + piece.Material], color: new THREE.Color(4.5, 4.5, 4.5), ...this.bumps(piece), ...rough };
  }

  lampLit(piece) {
    return { ...this.maps(piece), ...this.mappedLamps(piece) };
  }

  windows() {
    return { map: this.textures.windows, emissiveMap: this.textures.litWindows, emissive: 0xffffff };
  }

  // Only lacquer and water reflect the sky here. In the game, all that shines does.
  glossy(roughness, settings) {
    return this.shiny(roughness, this.fine ? { envMap: this.textures.sky, ...settings } : settings);
  }

  cutOut(map) {
    return { map, alphaTest: 0.35, alphaToCoverage: this.smooth, side: THREE.DoubleSide };
  }

  mirroring(surface, material) {
    return withMirror(material, this.mirrors.find((mirror) => mirror.In === surface), this.take.Size, this.fine ? 3 : 1);
  }

  solid(piece) { return piece.Tinted ? this.glossy(0.2, this.maps(piece)) : this.shiny(1, this.lampLit(piece)); }
  farSolid() { return withoutLamps(this.matte({})); }
  glowing() { return this.unlit({}); }
  wall(piece) { return this.matte({ ...this.windows(), ...this.bumps(piece), ...this.mappedLamps(piece) }); }
  farWall() { return withoutLamps(this.matte(this.windows())); }
  sign() { return this.matte({ vertexColors: false, map: this.textures.signs }); }
  leaves() { return this.matte(this.cutOut(this.textures.sprays)); }
  crown() { return withoutLamps(this.matte(this.cutOut(this.textures.crowns))); }
  ground(piece) { return this.shiny(1, this.lampLit(piece)); }
  road(piece) { return this.mirroring("ground", this.shiny(0.55, this.lampLit(piece))); }
  farGround(piece) { return withoutLamps(this.matte(this.mappedLamps(piece))); }
  water() { return this.mirroring("water", this.glossy(0.15, {})); }
  fence() { return this.matte({ map: this.textures.fence, transparent: true, side: THREE.DoubleSide, forceSinglePass: true }); }
  halo() { return this.unlit({ map: this.textures.halo, ...glow }); }
  mark() { return this.unlit({ transparent: true, opacity: 0.2, depthTest: false, side: THREE.DoubleSide, forceSinglePass: true }); }
  sky() { return this.unlit({ map: this.textures.clouds, side: THREE.BackSide, depthWrite: false, fog: false }); }
}

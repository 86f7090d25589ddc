// Makes meshes of the pieces that pieces.go writes, and of the figures. Nothing of a piece moves.
import * as THREE from "three";
import { GLTFLoader } from "addons/loaders/GLTFLoader.js";

// What stands is drawn first, so that it hides the ground and the sky before they are shaded.
const renderOrders = { leaves: 1, crown: 1, road: 2, ground: 3, farGround: 3, water: 4 };
const casters = ["solid", "farSolid", "wall", "farWall", "leaves", "crown"];

// The layout is that of vertex, in vertices.go.
function geometryOf(piece, file, take) {
  const stride = 11;
  const floats = new Float32Array(file, piece.Offset, piece.VertexCount * stride);
  const vertices = new THREE.InterleavedBuffer(floats, stride);
  const geometry = new THREE.BufferGeometry();
  for (const [name, size, offset] of [["position", 3, 0], ["normal", 3, 3], ["uv", 2, 6], ["color", 3, 8]]) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(vertices, size, offset));
  }
  geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(file, piece.Offset + floats.byteLength, piece.IndexCount), 1));

  const inLightMap = new Float32Array(2 * piece.VertexCount);
  for (let i = 0; i < piece.VertexCount; i++) {
    inLightMap[2 * i] = (floats[i * stride] - take.Centre[0]) / take.Radius / 2 + 0.5;
    inLightMap[2 * i + 1] = (floats[i * stride + 2] - take.Centre[2]) / take.Radius / 2 + 0.5;
  }
  geometry.setAttribute("uv1", new THREE.BufferAttribute(inLightMap, 2));
  geometry.computeBoundingSphere();
  return geometry;
}

// Copies draws only those of its instances that are in view.
class Copies extends THREE.InstancedMesh {
  constructor(piece, geometry, material) {
    super(geometry, material, piece.Copies.length);
    this.frustumCulled = false;
    this.all = piece.Copies.map(({ Place, Tint }) => {
      const place = new THREE.Matrix4().fromArray(Place);
      const tint = piece.Tinted ? new THREE.Color(...Tint) : new THREE.Color();
      return { place, tint, bounds: geometry.boundingSphere.clone().applyMatrix4(place) };
    });
    this.show(this.all);
  }

  show(copies) {
    copies.forEach(({ place, tint }, i) => {
      this.setMatrixAt(i, place);
      this.setColorAt(i, tint);
    });
    this.count = copies.length;
    this.visible = copies.length > 0;
    this.instanceMatrix.needsUpdate = this.instanceColor.needsUpdate = true;
  }

  cull(frustum) {
    this.show(this.all.filter(({ bounds }) => frustum.intersectsSphere(bounds)));
  }
}

// addPieces returns a function that culls the copies. three.js culls the other meshes.
export function addPieces(scene, take, pieces, file, materials) {
  const instanced = [];
  for (const piece of pieces) {
    const geometry = geometryOf(piece, file, take);
    const material = materials.of(piece);
    const mesh = piece.Copies ? new Copies(piece, geometry, material) : new THREE.Mesh(geometry, material);
    if (piece.Copies) instanced.push(mesh);
    mesh.renderOrder = renderOrders[piece.Look] ?? 0;
    mesh.castShadow = casters.includes(piece.Look);
    mesh.receiveShadow = true;
    mesh.matrixAutoUpdate = false;
    scene.add(mesh);
  }
  return (frustum) => instanced.forEach((copies) => copies.cull(frustum));
}

// addFigure returns what plays the figure's animation.
export async function addFigure(scene, name, materials) {
  const figure = await new GLTFLoader().loadAsync("/" + name);
  figure.scene.traverse((object) => {
    if (!object.isMesh) return;
    object.material = materials.ofFigure(object.material);
    object.receiveShadow = true;
    object.frustumCulled = false;
  });
  scene.add(figure.scene);
  const mixer = new THREE.AnimationMixer(figure.scene);
  mixer.clipAction(figure.animations[0]).play();
  return mixer;
}

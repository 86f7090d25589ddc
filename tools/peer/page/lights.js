// The sun, the sky, the haze and the lamps.
import * as THREE from "three";

// Every material runs every light on every pixel, so only so many lamps are lights. The rest are in the light map.
const mostRealLamps = 8;

const vector = (values) => new THREE.Vector3(...values);
const color = (values) => new THREE.Color(...values);

function skyOf(take, material) {
  const geometry = new THREE.SphereGeometry(1, 16, 32);
  const { position } = geometry.attributes;
  const colors = new THREE.Float32BufferAttribute(3 * position.count, 3);
  for (let i = 0; i < position.count; i++) {
    const lowness = 1 - THREE.MathUtils.clamp(position.getY(i) * 1.7, 0, 1);
    colors.setXYZ(i, ...color(take.Light.Zenith).lerp(color(take.Light.Horizon), lowness ** 3).multiplyScalar(2.5));
  }
  const sky = new THREE.Mesh(geometry.setAttribute("color", colors), material);
  sky.position.copy(vector(take.Eyes[0]));
  sky.scale.setScalar(1.9 * take.HazeLimit);
  // It is drawn last, where nothing else has been.
  sky.renderOrder = 9;
  return sky;
}

// addDaylight has one shadow map: of the whole district from above, and around the camera's target in the street.
export function addDaylight(scene, take, distance, materials, { shadows }) {
  const reach = take.GroundMaterials ? 150 : take.Radius;
  const sun = new THREE.DirectionalLight(color(take.Light.Sun), Math.PI);
  sun.target.position.copy(vector(take.GroundMaterials ? take.Targets[0] : take.Centre));
  sun.position.copy(sun.target.position).addScaledVector(vector(take.ToSun), 1500);
  sun.castShadow = shadows;
  sun.shadow.mapSize.set(4096, 2048);
  sun.shadow.normalBias = reach / 1000;
  sun.shadow.bias = -0.0001;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach * 0.45, bottom: -reach * 0.45, far: 3000 });

  const fromTheGround = color(take.Sky).multiplyScalar(0.8);
  scene.add(sun, sun.target, new THREE.HemisphereLight(color(take.Sky), fromTheGround, 1.3 * Math.PI), skyOf(take, materials.sky()));
  scene.fog = new THREE.Fog(color(take.Light.Horizon), distance, take.HazeLimit);
}

// lampsInView returns the nearest of those whose light reaches into the view.
export function lampsInView(take, frustum) {
  const distanceOf = (lamp) => vector(lamp.At).distanceTo(vector(take.Targets[0])) - lamp.Reach;
  const reaching = take.Lamps.filter((lamp) => frustum.intersectsSphere(new THREE.Sphere(vector(lamp.At), lamp.Reach)));
  return reaching.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, mostRealLamps);
}

// addLamps gives shadows to as many as have them in the game.
export function addLamps(scene, take, lamps) {
  const shadowed = lamps.filter((lamp) => lamp.Housing > 0).slice(0, take.ShadowedLamps);
  for (const lamp of lamps) {
    const core = lamp.Core || lamp.Reach / 2;
    const light = new THREE.PointLight(color(lamp.Color), 2.5 * core * core * take.Light.Lamps, lamp.Reach);
    light.position.copy(vector(lamp.At));
    light.castShadow = shadowed.includes(lamp);
    light.shadow.mapSize.setScalar(take.LampShadowSide);
    light.shadow.camera.near = lamp.Housing;
    light.shadow.normalBias = 0.08;
    scene.add(light);
  }
}

// Paints from above how much of the sky, the lamps and the sun reaches the ground.
void main() {
    LightMapTexel map = readLightMap(position.xz);
    pixel = vec4(1.0 - map.shelter, map.lamplight * map.lamplight, sunFacing(normal) * sunlit(normal), 1.0);
}

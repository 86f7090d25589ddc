// Paints from above how much of the sky, the lamps and the sun reaches the ground.

void main() {
    vec3 pool = pools(position.xz);
    pixel = vec4(1.0 - pool.r, pool.g * pool.g, sunlit(position, vec3(0, 1, 0)), 1.0);
}

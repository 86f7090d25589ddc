// A figure's shadow takes away the sun's share of the light.
void main() {
    float direct = sun.g * toSun.y * sunlit(position, vec3(0, 1, 0));
    pixel = vec4(0.02, 0.03, 0.07, 0.62 * direct / (direct + ambient(vec3(0, 1, 0)).g));
}

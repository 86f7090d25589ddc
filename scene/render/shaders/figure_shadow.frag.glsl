// A figure's shadow takes away the sun's share of the light.
void main() {
    float direct = sunlight.g * sunFacing(normal) * sunlit(normal);
    float opacity = (DIRECT == 1 ? 0.62 : 0.85) * direct / (direct + ambient(UP).g);
    pixel = vec4(0.0, 0.001, 0.004, opacity);
}

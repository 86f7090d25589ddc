// Lays the second picture, from shade_and_glow.frag.glsl, over the canvas. It averages the nearest four pixels that are at this depth.
void main() {
    ivec2 at = ivec2(gl_FragCoord.xy);
    float ahead = aheadAt(at);
    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int corner = 0; corner < 4; corner++) {
        ivec2 tap = min(at / 2 + ivec2(corner & 1, corner >> 1), textureSize(secondPicture, 0) - 1);
        float weight = 1.0 / max(abs(aheadAt(tap * 2) / ahead - 1.0), 0.02);
        weight *= weight;
        sum += texelFetch(secondPicture, tap, 0) * weight;
        weights += weight;
    }
    pixel = sum / max(weights, 1e-20);
}

// How far ahead of the eye the farthest sample lies, in a block of the canvas. The samples here are those of its depth.

uniform sampler2DMS canvasSamples;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * SIGHT_BLOCK;
    ivec2 last = textureSize(canvasSamples) - 1;
    float farthest = 0.0;
    int next = 0;
    // Most blocks are still empty, and need only one pixel read.
    do {
        ivec2 at = min(corner + ivec2(next & (SIGHT_BLOCK - 1), next / SIGHT_BLOCK), last);
        for (int i = 0; i < SAMPLES; i++) {
            farthest = max(farthest, texelFetch(canvasSamples, at, i).r);
        }
        next++;
    } while (next < SIGHT_BLOCK * SIGHT_BLOCK && farthest < 1.0);
    pixel = vec4(aheadOf(farthest));
}

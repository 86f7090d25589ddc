// The least green of any sample in a block of the canvas. It is 0 if one of them is blank.

uniform sampler2DMS canvasSamples;

void main() {
    ivec2 corner = ivec2(gl_FragCoord.xy) * SIGHT_BLOCK;
    ivec2 last = textureSize(canvasSamples) - 1;
    float darkest = 1.0;
    int next = 0;
    do {
        ivec2 at = min(corner + ivec2(next & (SIGHT_BLOCK - 1), next / SIGHT_BLOCK), last);
        for (int i = 0; i < SAMPLES; i++) {
            darkest = min(darkest, texelFetch(canvasSamples, at, i).g);
        }
        next++;
    } while (next < SIGHT_BLOCK * SIGHT_BLOCK && darkest > 0.0);
    pixel = vec4(darkest);
}

// The threads and stitches of a material that is model.Woven. Each pattern fades before it is too fine for the pixels.

// The twins of these are model.Fabric.
const float twillFabric = 1.0;
const float tweedFabric = 2.0;
const float knitFabric = 3.0;

const float fullTurn = 6.2831853;

struct Weave {
    float tone; // is added to 1, and multiplies the colour
    vec2 slope; // as in a normal map
};

// smoothNoise is from -1 to 1, and changes over a distance of 1.
float smoothNoise(vec2 p) {
    vec2 cell = mod(floor(p), 251.0);
    vec2 part = smoothstep(0.0, 1.0, fract(p));
    vec4 corners = fract((cell.xxxx + vec4(0.0, 1.0, 0.0, 1.0)) * 0.1031 + (cell.yyyy + vec4(0.0, 0.0, 1.0, 1.0)) * 0.3719);
    corners = fract(corners * (corners + 33.33) * (corners * 61.7 + 19.19));
    vec2 rows = mix(corners.xz, corners.yw, part.x);
    return 2.0 * mix(rows.x, rows.y, part.y) - 1.0;
}

// shown is how much is left of a pattern that repeats over some metres, where a pixel covers so many.
float shown(float period, float pixel) {
    return smoothstep(2.0, 3.6, period / pixel);
}

// heather is the light and dark fibres of a yarn.
float heather(vec2 metres, float pixel) {
    float fibres = smoothNoise(metres / 0.0013) * shown(0.003, pixel);
    float flecks = smoothNoise(metres / 0.0034 + 17.0) * shown(0.008, pixel);
    return fibres + 0.6 * flecks + 0.3 * smoothNoise(metres / 0.011 + 43.0) * shown(0.024, pixel);
}

// Ribs that slant. In a herringbone they slant the other way in every second band.
Weave slantingRibs(vec2 metres, float pixel, float period, float isHerringbone) {
    const float bands = 0.024;
    float inBands = fract(metres.x / bands) - 0.5;
    float across = mix(metres.x, abs(inBands) * bands, isHerringbone);
    float phase = (across + metres.y) / period * fullTurn;
    float strength = shown(period * 0.8, pixel);
    // From further off, the bands are still seen to catch the light by turns.
    float stripes = 0.14 * isHerringbone * sin(inBands * fullTurn) * shown(bands, pixel);
    vec2 way = vec2(mix(1.0, sign(inBands), isHerringbone), -1.0);
    return Weave(sin(phase) * strength + stripes, -cos(phase) * strength * way);
}

// Columns of stitches, each like a V, with a furrow between each two.
Weave knitted(vec2 metres, float pixel) {
    const vec2 stitch = vec2(0.0095, 0.006);
    float inColumn = fract(metres.x / stitch.x) - 0.5;
    float phase = (metres.y / stitch.y - 2.4 * abs(inColumn)) * fullTurn;
    float columns = shown(stitch.x, pixel);
    float loops = shown(stitch.y * 0.7, pixel);
    float tone = 0.26 * cos(inColumn * fullTurn) * columns + (0.2 * sin(phase) - 0.17 * cos(2.0 * inColumn * fullTurn)) * loops;
    return Weave(tone, vec2(0.4 * sin(inColumn * fullTurn) * columns, 0.25 * cos(phase) * loops));
}

// stitching is a furrow at a distance of 0, with a pale thread that dips in and out along it.
Weave stitching(float distance, float along, float pixel) {
    const float pitch = 0.007;
    float width = max(0.0016, pixel);
    float furrow = exp2(-distance * distance / (width * width)) * 0.0016 / width;
    float thread = furrow * furrow * smoothstep(-0.5, 0.3, sin(along / pitch * fullTurn)) * shown(pitch, pixel);
    return Weave(1.3 * thread - 0.6 * furrow, vec2(-furrow * distance / width));
}

// weaveHere takes derivatives.
Weave weaveHere() {
    float fabric = floor(uv.x / FABRIC_STRIDE + 0.5);
    vec2 metres = vec2(uv.x - fabric * FABRIC_STRIDE, uv.y) * CLOTH_SIDE;
    float pixel = max(max(length(dFdx(metres)), length(dFdy(metres))), 1e-5);

    float isTweed = float(fabric == tweedFabric);
    Weave weave = slantingRibs(metres, pixel, mix(0.0038, 0.006, isTweed), isTweed);
    float ribs = 0.07 * float(fabric == twillFabric) + 0.26 * isTweed;
    weave = Weave(weave.tone * ribs, weave.slope * ribs * 0.5);
    if (fabric == knitFabric) {
        weave = knitted(metres, pixel);
    }
    weave.tone += heather(metres, pixel) * (0.1 + 0.2 * isTweed + 0.08 * float(fabric == knitFabric));

    Weave down = stitching(metres.x, metres.y, pixel);
    Weave level = stitching(metres.y, metres.x, pixel);
    return Weave(weave.tone + down.tone + level.tone, weave.slope + vec2(down.slope.x, -level.slope.y));
}

// A distant wall in the quickest frames. It is a few pixels large, so it costs what its vertices hand over, and they hand over little.

flat in uvec4 design;

vec4 unpackBytes(uint bytes) {
    return vec4(ivec4(uvec4(bytes) >> uvec4(0u, 8u, 16u, 24u) & 255u));
}

void main() {
    WallPaint paint = wallPaintOf(unpackBytes(design.x));
    upperShape = unpackBytes(design.y) / shapeSteps;
    groundShape = unpackBytes(design.z) / shapeSteps;
    doorShape = groundShape;
    vec4 rest = unpackBytes(design.w);
    baySize = rest.xy / baySteps;
    float lampShare = rest.z / 255.0;
    traits = traitsOf(paint);
    sharpness = 1.0 / ((fwidth(uv) + 1e-4) * baySize);

    Opening opening = findOpening(paint);
    vec3 window = air.rgb + lampOf(opening) * (shines(paint, opening) ? lampShare : 0.0);
    pixel = vec4(stored(mix(color.rgb, window, inBox(opening.offset, opening.shape.halfSize) * 0.9)), 1.0);
}

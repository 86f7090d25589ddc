// The rings that rain makes on standing water.

// ringSlope is that of one drop to each cell of a grid. A ring has died away before it reaches the edge of its cell.
vec2 ringSlope(vec2 at) {
    vec2 cell = floor(at);
    float chance = hash(mod(cell, 97.0));
    float time = clock + chance * 7.0;
    float age = fract(time);
    vec2 drop = vec2(hash(vec2(chance, mod(floor(time), 60.0))), hash(vec2(mod(floor(time), 60.0), chance)));
    vec2 fromDrop = at - cell - 0.33 - 0.34 * drop;
    float radius = length(fromDrop) + 1e-4;
    float fromCrest = (radius - age * 0.27) * 16.0;
    float wave = sin(fromCrest * 4.0) * max(1.0 - fromCrest * fromCrest, 0.0) * (1.0 - age);
    return fromDrop / radius * wave * step(chance, rain);
}

// rainSlope fades out where a ring would be too small to draw.
vec2 rainSlope() {
    float strength = rain > 0.0 ? 1.0 - smoothstep(0.012, 0.05, length(position - eye) * pixelStep.y) : 0.0;
    vec2 slope = vec2(0.0);
    if (FINE == 1 && strength > 0.0) {
        const mat2 turn = mat2(0.8, 0.6, -0.6, 0.8);
        slope = (ringSlope(position.xz * 1.7) + ringSlope(turn * position.xz * 2.3) * turn) * strength;
    }
    return slope;
}

// What a figure has of light beyond a solid's, for its vertex and fragment shaders alike.

// Light wraps a little around it.
float sunOnFigure(vec3 n) {
    return max(dot(n, toSun) * 0.88 + 0.12, 0.0);
}

// edgeOf is 0 where it faces the eye, and 1 at its outline.
float edgeOf(vec3 n, vec3 toEye) {
    return 1.0 - abs(dot(n, toEye));
}

// Most of the fill comes from over the camera's shoulder, since light from the eye itself would flatten a face.
float fillOn(vec3 n, vec3 toEye) {
    vec3 toFill = toEye * 0.74 + viewUp * 0.45 + viewRight * 0.5;
    return fillLight * (0.3 * (1.0 - edgeOf(n, toEye)) + 0.85 * max(dot(n, toFill), 0.0));
}

// rimOn catches its edges, most on the side away from the sun. It is broadest on the side that the fill leaves dark.
vec3 rimOn(vec3 n, vec3 toEye) {
    float edge = edgeOf(n, toEye);
    float awayFromSun = max(0.35 + 0.5 * n.y - dot(n, toSun) * 0.8, 0.4);
    float awayFromFill = max(dot(n, viewUp * 0.35 - viewRight), 0.0);
    return rimLight * (1.5 * edge * edge * (edge * awayFromSun + 0.4 * awayFromFill));
}

// Cloth returns these shares of that: one of its own colour, and one however dark its dye.
const float rimByAlbedo = 0.4;
const float rimOfAnyDye = 0.045;

// Paints a shape on the light map. It fades as the length of its UV runs to 1, unless it is even.
void main() {
    float inward = max(1.0 - length(uv), 0.0);
    float faded = inward * inward * (3.0 - 2.0 * inward);
    vec3 painted = sqrt(color.rgb) * max(faded, lightMapEven());
    // A lamp's pool is far brighter in its middle.
    painted.g *= inversesqrt(1.0 + 7.0 * dot(uv, uv));
    // A lamp in a tunnel does not light the land over it.
    painted.g *= step(-1.0, height);
    pixel = vec4(painted, 1.0);
}

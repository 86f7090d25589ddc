// What every fragment shader is given, and the light that they share.
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 color;
flat in vec4 detail;

out vec4 pixel;

uniform sampler2DShadow shadowMap;
uniform sampler2D crowns;

const vec3 sunColor = vec3(3.3, 2.15, 1.2);
const vec3 skyLight = vec3(0.36, 0.45, 0.70);
const vec3 groundLight = vec3(0.24, 0.19, 0.16);

float hash(vec2 p) {
    p = fract(p * vec2(0.3183, 0.3679) + 0.17) * 23.0;
    return fract(p.x * p.y * (p.x + p.y));
}

float noise(vec2 p) {
    vec2 cell = floor(p), f = smoothstep(0.0, 1.0, p - cell);
    return mix(mix(hash(cell), hash(cell + vec2(1, 0)), f.x), mix(hash(cell + vec2(0, 1)), hash(cell + 1.0), f.x), f.y);
}

// sunlit is 0 in shadow and 1 in the sun. Shadows fade out at the map's edge.
float sunlit(vec3 at, vec3 n) {
    vec3 s = (shadowMatrix * vec4(at + n * toSun.w * 1.3 + toSun.xyz * (0.05 + toSun.w), 1.0)).xyz;
    vec2 edge = abs(s.xy - 0.5);
    return max(texture(shadowMap, s), smoothstep(0.46, 0.5, max(edge.x, edge.y)));
}

vec3 ambient(vec3 n) {
    return mix(groundLight, skyLight, n.y * 0.4 + 0.6);
}

vec3 daylight(vec3 n, float occlusion) {
    return sunColor * max(dot(n, toSun.xyz), 0.0) * sunlit(position, n) + ambient(n) * occlusion;
}

// display maps light to the screen with a filmic curve.
vec3 display(vec3 light) {
    light = max(light - 0.004, 0.0) * 0.85;
    return light * (6.2 * light + 0.5) / (light * (6.2 * light + 1.7) + 0.06);
}

// hazed adds the air between the eye and this fragment. It thins as the camera
// rises, so that an overview stays clear and the world has no edge.
vec4 hazed(vec3 light) {
    vec3 ray = position - eye.xyz;
    float far = length(ray), depth = far / (700.0 + eye.w * 2.9);
    return vec4(display(mix(hazeColor(ray / far), light, exp2(-depth * depth * (0.6 + 2.0 * depth)))), 1.0);
}

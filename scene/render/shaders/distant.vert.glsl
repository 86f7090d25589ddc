// A solid too far away for its texture, its shine or the edge of a shadow to be seen.

uniform sampler2DShadow wideShadowMap;

void main() {
    pass(inPosition);
    vec3 s = (wideShadow * vec4(position + (normal * 1.2 + toSun.xyz * 3.0) * toSun.w, 1.0)).xyz;
    float sunny = max(textureLod(wideShadowMap, s, 0.0), step(0.5, max(abs(s.x - 0.5), abs(s.y - 0.5))));
    color = hazed(color.rgb * (sun.rgb * max(dot(normal, toSun.xyz), 0.0) * sunny + ambient(normal) * 1.1 + detail.x / 32.0));
}

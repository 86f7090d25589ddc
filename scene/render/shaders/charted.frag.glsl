// The distant ground from its charts, as ground.frag.glsl would draw it.

uniform sampler2D exposure;

void main() {
    vec2 at = position.xz * poolArea.xy + poolArea.zw;
    float inside = clamp((0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5))) * 30.0, 0.0, 1.0);
    // Beyond them it is all gardens.
    vec4 ground = mix(vec4(0.27, 0.31, 0.18, 0.0), texture(picture, at), inside);
        vec3 open = mix(vec3(1, 0, 1), texture(exposure, at).rgb, inside);
    float direct = toSun.y * open.b;
    vec3 light = ground.rgb * ground.rgb * (sun.rgb * direct + ambient(vec3(0, 1, 0)) * open.r + lampColor * (zenith.w * open.g));
    pixel = hazed(light + gleam(direct) * ground.a * open.r);
}

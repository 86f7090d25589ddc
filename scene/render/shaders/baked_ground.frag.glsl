// The distant ground, as ground.frag.glsl would draw it. The picture is from bake_color.frag.glsl.

// From bake_light.frag.glsl.
uniform sampler2D bakedLight;

void main() {
    // Beyond the pictures it is all dry gardens, in the open and without lamps.
    const vec4 colorBeyond = vec4(0.27, 0.31, 0.18, 0.0);
    const vec3 lightBeyond = vec3(1.0, 0.0, 1.0);
    vec2 at = lightMapUV(position.xz);
    float toEdge = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5));
    float inside = clamp(toEdge * 30.0, 0.0, 1.0);
    vec4 ground = mix(colorBeyond, texture(picture, at), inside);
    vec3 reaching = mix(lightBeyond, texture(bakedLight, at).rgb, inside);

    vec3 albedo = ground.rgb * ground.rgb;
    float wet = ground.a;
    float skyShare = reaching.r;
    float lampShare = reaching.g;
    float sunShare = toSun.y * reaching.b;
    vec3 light = albedo * (sunlight * sunShare + ambient(UP) * skyShare + lampColor * (lampBrightness * lampShare));
    pixel = finish(light + gleam(sunShare) * wet * skyShare);
}

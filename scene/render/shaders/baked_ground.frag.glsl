// The distant ground, as ground.frag.glsl would draw it.
// The picture is from bake_color.frag.glsl, and the second from bake_light.frag.glsl.

void main() {
    // Beyond the pictures it is the bare earth: dry, in the open and without lamps.
    vec3 lightBeyond = vec3(1.0, 0.0, sunFacing(normal));
    vec2 at = lightMapUV(position.xz);
    float toEdge = 0.5 - max(abs(at.x - 0.5), abs(at.y - 0.5));
    float inside = clamp(toEdge * 30.0, 0.0, 1.0);
    vec4 ground = texture(picture, at);
    vec3 reaching = mix(lightBeyond, texture(secondPicture, at).rgb, inside);

    vec3 albedo = mix(color.rgb, ground.rgb * ground.rgb, inside) * contours();
    float wet = ground.a * inside;
    float skyShare = reaching.r;
    float lampShare = reaching.g;
    float sunShare = reaching.b;
    vec3 light = albedo * (sunlight * sunShare + ambient(normal) * skyShare);
    light += lampColor * (BRIGHTEST_MAPPED * lampBrightness * lampShare) * lampAlbedo(albedo, wet);
    pixel = finish(light + gleam(sunShare) * wet * skyShare);
}

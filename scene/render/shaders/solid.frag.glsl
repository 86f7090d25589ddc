// Detail is glow, gloss, the material, and metal.
void main() {
    vec4 stuff = material(grain);
    vec3 face = normalize(normal), n = bumped(face, grain), albedo = color.rgb * stuff.rgb;
    float direct = max(dot(n, toSun.xyz), 0.0) * sunlit(position, face);
    vec3 light = shine(albedo, n, stuff.a * (1.0 - detail.y / 255.0), detail.w / 255.0, direct, surroundings(n));
    pixel = hazed(light + color.rgb * detail.x / 32.0);
}

// The clear coat of lacquer and glass, as far as vertex and fragment shaders share it.

// mirroredRoad is the lamplit road that a ray from this position meets.
vec3 mirroredRoad(vec3 ray) {
    vec2 toRoad = ray.xz * min(height / max(-ray.y, 0.01), 6.0);
    return lampColor * lampStrength(readLightMap(position.xz + toRoad), 0.07) * smoothstep(0.02, -0.06, ray.y);
}

// coatReflectance takes the cosine of the angle that it is seen at.
float coatReflectance(float facing) {
    float grazing = 1.0 - clamp(facing, 0.0, 1.0);
    return 0.14 + 0.7 * grazing * grazing * grazing * grazing * grazing;
}

// underPlainCoat changes the light of only the glossiest paints.
vec3 underPlainCoat(vec3 light, vec3 n, float gloss) {
    vec3 toEye = normalize(eye - position);
    vec3 ray = reflect(-toEye, n);
    vec3 mirrored = mirroredRoad(ray) + skyColor(ray) * smoothstep(-0.02, 0.1, ray.y);
    // Plain shading has no metal, and no shadow under a car.
    float through = 0.22 + 0.22 * n.y + 0.12 * min(height, 1.0);
    return mix(light, light * through + mirrored * coatReflectance(dot(n, toEye)), step(0.9, gloss));
}

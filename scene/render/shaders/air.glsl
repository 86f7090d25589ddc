// The sky, the haze and the screen, for a fragment or a vertex at its position.

vec3 ambient(vec3 n) {
    return (skyLight * vec4(n, 1.0)).rgb;
}

vec3 skyColor(vec3 ray) {
    float low = 1.0 - clamp(ray.y * 1.7, 0.0, 1.0);
    return mix(zenith.rgb, hazeColor(ray), low * low * low);
}

// display maps light to the screen with a filmic curve.
vec3 display(vec3 light) {
    light = max(light * 0.72 - 0.002, 0.0);
    return light * (6.2 * light + 0.5) / (light * (6.2 * light + 1.7) + 0.06);
}

// clearness is how much of a fragment's light comes through the haze.
float clearness(float far) {
    // The haze begins near the target, so that an overview stays clear.
    float depth = max(far - eye.w * 0.85, 0.0) * horizon.w;
    vec2 away = position.xz * poolArea.xy + poolArea.zw - 0.5;
    return exp2(-depth * (0.25 + depth * depth * 3.0)) * (1.0 - mist.x * smoothstep(0.24, 0.75, dot(away, away)));
}

vec4 hazed(vec3 light) {
    vec3 ray = position - eye.xyz;
    float far = length(ray);
    return vec4(display(mix(skyColor(ray / far), light, clearness(far))), 1.0);
}

void main() {
    vec3 ray = normalize(position);
    float sun = max(dot(ray, toSun.xyz), 0.0);
    vec3 sky = mix(hazeColor(ray), vec3(0.09, 0.17, 0.38), smoothstep(0.0, 0.55, ray.y));
    pixel = vec4(display(sky + sunColor * (0.25 * pow(sun, 60.0) + 6.0 * smoothstep(0.9996, 0.9998, sun))), 1.0);
}

// Still water, which shows the sky.
void main() {
    vec3 ray = normalize(position - eye);
    vec3 body = color.rgb * (sunlight * toSun.y * sunlit(UP) + ambient(UP));
    pixel = finish(mix(body, skyColor(reflect(ray, UP)), 0.1 + 0.8 * fresnel(-ray.y)) + gleam(0.0));
}

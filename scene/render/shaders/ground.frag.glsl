// detail.y is how mottled the ground is.
void main() {
    float mottle = noise(position.xz * 0.045) - 0.5;
    vec3 albedo = color.rgb * (1.0 + mottle * detail.y / 255.0 * vec3(1.5, 0.9, 0.7));
    pixel = hazed(albedo * daylight(vec3(0, 1, 0), 1.0));
}

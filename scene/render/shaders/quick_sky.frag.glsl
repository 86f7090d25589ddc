// The sky of the quickest frames, where it has no sun or moon. The picture is that of the clouds.

in vec3 clearShown;
in vec3 thinShown;
in vec3 thickShown;
in vec3 cloudAt;

void main() {
    vec2 shares = cloudShares(textureLod(picture, cloudAt.xy, 0.0).r + cloudAt.z);
    pixel = vec4(mix(clearShown, mix(thinShown, thickShown, shares.y), shares.x) + dither() / 255.0, 1.0);
}

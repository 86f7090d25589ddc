// The sky of the quickest frames is a grid over the target. Its colours are found here, and only the shapes of clouds at each pixel.

out vec3 clearShown;
out vec3 thinShown;
out vec3 thickShown;
out vec3 cloudAt; // on their ceiling, and then their cover

void main() {
    vec3 ray = normalize(viewForward + viewRight * viewHalfWidth * inUV.x - viewUp * viewHalfHeight * inUV.y);
    placeVertex(ray);
    vec3 clear = skyColor(ray);
    clearShown = stored(clear);
    thinShown = stored(mix(clear, thinCloud(ray, 0.0, 0.5), cloudOpacity(ray)));
    thickShown = stored(mix(clear, thickCloud(ray), cloudOpacity(ray)));
    // With this W, the place on the ceiling is interpolated as it would be found at each pixel.
    cloudAt = vec3(onCloudCeiling(ray), cloudCover());
    gl_Position = vec4(inUV, 1.0, 1.0) / (abs(ray.y) + 0.14);
}

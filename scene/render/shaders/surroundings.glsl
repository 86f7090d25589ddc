// The end of every vertex shader. It runs the shader's own main, and then works out what that vertex's pixels would otherwise each have to.
// A software renderer pays for every number that a pixel reads from a uniform block, and far more for every texture.
#undef main

// fragment.glsl describes these.
out vec3 skyOnFace;
out vec2 inLightMap;
out float sunAtVertices;
out float contourStrength;
out vec3 inWideMap;
out vec3 inNearMap;
out vec3 indirectAtVertices;
out vec3 lightAtVertices;

void main() {
    ownMain();
    vec3 n = normal * inversesqrt(dot(normal, normal) + 1e-9);
    skyOnFace = ambient(n);
    inLightMap = lightMapUV(position.xz + n.xz * 0.9);
    sunAtVertices = wideSunlit(position + (n * 1.2 + toSun * 3.0) * wideShadowTexel);
    inWideMap = inWideShadow(n);
    inNearMap = inNearShadow(n);
    contourStrength = 0.55 * smoothstep(250.0, 600.0, eyeHeight) * smoothstep(0.0005, 0.002, 1.0 - n.y);
    LightMapTexel map = readLightMapAt(inLightMap);
    indirectAtVertices = lampColor * lampsOnFace(map, n) + skyOnFace * opennessOfFace(map);
    lightAtVertices = indirectAtVertices + sunlight * (sunFacing(n) * sunAtVertices);
}

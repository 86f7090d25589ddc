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
out vec3 solidTinted;
out vec3 solidUntinted;
out vec3 sunAtCorners;

// lightSolid takes a solid's light through the air, in two parts. Only the first is multiplied by its material.
void lightSolid(vec3 n) {
    SolidPaint paint = solidPaint();
    vec3 diffuse = color.rgb * lightAtVertices;
    vec3 whole = diffuse + plainSheen(paint) * lightAtVertices;
#if COATED
    whole = underPlainCoat(whole, n, paint.gloss);
    diffuse = underPlainCoat(diffuse, n, paint.gloss) - underPlainCoat(vec3(0.0), n, paint.gloss);
#endif
    whole += color.rgb * paint.glow / 32.0;
    solidTinted = byNightEyes(diffuse) * air.a;
    solidUntinted = mix(air.rgb, byNightEyes(whole), air.a) - solidTinted;
}

void main() {
    ownMain();
    vec3 n = normal * inversesqrt(dot(normal, normal) + 1e-9);
    skyOnFace = ambient(n);
    inLightMap = lightMapUV(position.xz + n.xz * 0.9);
    sunAtVertices = sunOnVertex(n);
    inWideMap = inWideShadow(n);
    inNearMap = inNearShadow(n);
    contourStrength = 0.55 * smoothstep(250.0, 600.0, eyeHeight) * smoothstep(0.0005, 0.002, 1.0 - n.y);
    indirectAtVertices = indirectOnVertex(n);
    sunAtCorners = sunlight * (sunFacing(n) * sunAtVertices);
    lightAtVertices = indirectAtVertices + sunAtCorners;
    lightSolid(n);
}

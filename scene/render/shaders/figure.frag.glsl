// A glTF material. The picture is its colour map, with alpha multiplied in.
// DEPTH_ONLY keeps only its cut-outs, for a shadow map. NORMALS shows the normal as a colour.
// WITH_FACE is for a figure that is near enough for its skin, eyes and hair to have light of their own. MORPHED only moves them.

// The shares of skin, eye, hair and mouth.
in vec4 tissue;
// Where it is LIT_AT_VERTICES, its light is its albedo times the first, plus the second.
in vec3 lightByAlbedo;
in vec3 lightOfAnyDye;

uniform sampler2D normalMap;
uniform sampler2D metalRoughMap;
uniform sampler2D emissiveMap;

struct Surface {
    vec3 faceNormal;
    vec3 shadingNormal;
    float metal;
    float roughness;
    vec3 glow;
    float tone;   // multiplies the colour
    vec3 strands; // the way that cards of hair run
};

vec4 readAlbedo() {
    vec4 texel = texture(picture, uv);
    texel.rgb /= max(texel.a, 0.004);
    // Close to the power 2.2, and far cheaper.
    texel.rgb *= texel.rgb * (0.75 + 0.25 * texel.rgb);
    texel *= color;
    texel.rgb = mix(texel.rgb, wash.rgb * wash.rgb * (0.4 + texel.g), wash.a);
    return texel;
}

float coverageOf(float alpha) {
    if (alphaCutoff > 0.0) {
        // A cut-out's edge is made one pixel wide, however far away it is.
        return clamp((alpha - alphaCutoff) / max(fwidth(alpha), 1e-3) + 0.5, 0.0, 1.0);
    }
    return mix(1.0, alpha, alphaBlends);
}

Surface readSurface() {
    Surface surface;
    surface.faceNormal = normalize(gl_FrontFacing || isStrands > 0.0 ? normal : -normal);
    surface.shadingNormal = surface.faceNormal;
    surface.metal = metalFactor;
    surface.roughness = roughnessFactor;
    surface.glow = emissive;
    surface.tone = 1.0;
    surface.strands = UP;
    vec3 bump = vec3(0.0, 0.0, 1.0);
#if WITH_FACE && !DIRECT
    if (weaving > 0.0) {
        Weave weave = weaveHere();
        surface.tone = max(1.0 + weave.tone * weaving, 0.2);
        // The inside of a coat is in its own shade.
        surface.tone *= gl_FrontFacing ? 1.0 : 1.0 - 0.6 * weaving;
        bump.xy = weave.slope * weaving;
    }
    if (isStrands > 0.0) {
        surface.strands = normalize(dFdy(position) * dFdx(uv.x) - dFdx(position) * dFdy(uv.x) + 1e-12);
    }
#endif
#if FINE
    bump += (texture(normalMap, uv).xyz * 2.0 - vec3(1.0, 1.0, 2.0)) * hasNormalMap;
    surface.shadingNormal = mappedNormal(surface.faceNormal, bump);
    if (hasMetalRoughMap + hasEmissiveMap > 0.0) {
        vec4 metalRough = texture(metalRoughMap, uv);
        surface.metal *= metalRough.b;
        surface.roughness *= metalRough.g;
        surface.glow *= pow(texture(emissiveMap, uv).rgb, vec3(2.2));
    }
#else
    // Without its map, all of the part would glow.
    surface.glow *= 1.0 - hasEmissiveMap;
#endif
    return surface;
}

// Lit is how light arrives at this position.
struct Lit {
    vec3 toEye;
    float sunny;       // 0 in shadow
    Lighting indirect; // with the fill light
};

// skinLikeness tells skin from what shares its texture: it is red before green before blue, and neither grey nor gaudy.
float skinLikeness(vec3 albedo) {
    vec2 toRed = albedo.gb / max(albedo.r, 1e-3);
    return smoothstep(0.1, 0.2, toRed.x) * (1.0 - smoothstep(0.75, 0.92, toRed.x)) * (1.0 - smoothstep(0.05, 0.2, toRed.y - toRed.x));
}

// softSunlit blurs the edge of a near shadow, and lets in a little of the light that would bounce. A hat's brim then hides no eyes.
float softSunlit(vec3 n, float sunny) {
#if FINE
    float blurred = sunny;
#if !OUTLYING
    // These taps lie in a wider ring than the sun's share was read from, and between those.
    vec3 inMap = inNearShadow(n * 1.6);
    blurred = mix(sunny, nearSunlitAround(inMap, vec2(0.9, 2.1)), 0.62 * nearShadowShare(inMap));
#endif
    return mix(blurred, wideSunlit(position + toSun * 2.0 * wideShadowTexel), 0.16);
#else
    return sunny;
#endif
}

// Light spreads under skin, and red the furthest, so the edge of the light is soft and warm. The shine is broad and faint.
vec3 lightSkin(vec3 albedo, Surface surface, Lit lit) {
    const vec3 wrap = vec3(0.42, 0.24, 0.2);
    // Dark skin takes up most of the light before it has spread.
    float fairness = smoothstep(0.08, 0.35, albedo.r);
    vec3 spread = mix(vec3(0.12), vec3(0.4, 0.14, 0.08), fairness);
    // Its textures have red painted into the creases of the hands, which firelight would make raw.
    albedo = mix(max(albedo, albedo.r * vec3(1.0, 0.52, 0.3)), albedo, fairness * fairness);
    vec3 n = surface.shadingNormal;
    // What has spread no longer shows the pores.
    vec3 facing = mix(vec3(dot(n, toSun)), vec3(dot(surface.faceNormal, toSun)), vec3(0.7, 0.35, 0.25));
    vec3 wrapped = max(facing + wrap, 0.0) / (1.0 + wrap);
    wrapped *= 0.55 + 0.45 * smoothstep(0.0, 0.35, wrapped);
    vec3 sunny = mix(vec3(lit.sunny), vec3(sqrt(lit.sunny)), 2.0 * spread);
    // Red takes some of its lamplight from a normal that leans to the eye, and so reaches further round.
    vec3 nearby = turnedTo(normalize(surface.faceNormal + lit.toEye), n, lit.indirect);
    vec3 diffuse = mix(lit.indirect.diffuse, max(lit.indirect.diffuse, nearby), spread) + sunlight * wrapped * sunny;
    // The eye allows for the colour and the strength of the light on a face, which firelight would otherwise turn orange.
    float strength = dot(diffuse, vec3(0.3, 0.55, 0.15));
    diffuse = mix(diffuse, vec3(strength), 0.12) * (1.08 / (1.0 + 0.16 * strength));
    float sunShine = highlight(n, lit.toEye, toSun, 0.52) * sunFacing(n) * lit.sunny;
    // A lamp behind the head is mirrored in the edge of the cheek, in its own colour.
    float grazing = 1.0 - max(dot(n, lit.toEye), 0.0);
    vec3 shine = sunlight * sunShine + lit.indirect.shine * 0.4 + lit.indirect.diffuse * (0.25 + 7.0 * grazing * grazing * grazing);
    // What faces down, as the inside of a nostril does, lies in a hollow that such a lamp cannot reach.
    float open = smoothstep(-0.55, -0.1, surface.faceNormal.y);
    shine *= open;
    diffuse = mix(min(diffuse, diffuse.r * vec3(0.85, 0.7, 0.62)), diffuse, open);
    // Brown hair that is painted on passes for skin, but is darker, and has less gloss.
    return albedo * diffuse + shine * (0.008 + 0.02 * smoothstep(0.05, 0.25, albedo.r));
}

// An eye is shaded by its lid, and is wet. Its catchlight comes from over the camera's shoulder, so that it is there in any light.
vec3 lightEye(vec3 albedo, Surface surface, Lit lit) {
    vec3 n = surface.faceNormal;
    float underLid = smoothstep(-0.006, 0.0005, dot(lids, vec4(position, 1.0)));
    vec3 arriving = lit.indirect.diffuse + sunlight * max(dot(n, toSun) * 0.6 + 0.3, 0.0) * lit.sunny;
    vec3 toCatchlight = normalize(lit.toEye + viewUp * 0.08 + viewRight * 0.1);
    float catchlight = smoothstep(0.9945, 0.998, dot(n, toCatchlight));
    vec3 wet = (vec3(dot(arriving, vec3(0.4))) + 0.08) * catchlight * 1.6 + arriving * 0.012;
    return albedo * arriving * (0.9 - 0.62 * underLid) + wet * (1.0 - 0.6 * underLid);
}

// sheenOfStrands is a band of light across strands that run along a direction.
float sheenOfStrands(vec3 along, vec3 toEye, vec3 toLight) {
    float offBand = dot(along, normalize(toEye + toLight + 1e-6));
    return exp2(-offBand * offBand * 45.0);
}

// Hair lets light through, and mirrors nothing. Its sheen has its own colour, and lies across the strands.
// Those of solid hair are taken to hang down.
vec3 lightHair(vec3 albedo, Surface surface, Lit lit) {
    vec3 n = surface.shadingNormal;
    vec3 along = normalize(mix(UP - n * n.y + n * 0.12, surface.strands, isStrands));
    float sunShare = max(dot(n, toSun) * 0.65 + 0.35, 0.0) * lit.sunny;
    vec3 sheen = sunlight * sunShare * sheenOfStrands(along, lit.toEye, toSun);
    sheen += lit.indirect.diffuse * 0.6 * sheenOfStrands(along, lit.toEye, normalize(UP + lit.toEye));
    vec3 tint = albedo * 0.5 + sqrt(dot(albedo, vec3(0.33))) * 0.07 + 0.005;
    float facing = abs(dot(n, lit.toEye));
    // Light from behind comes through the loose hairs at the outline.
    vec3 through = lit.indirect.diffuse * (isStrands * (1.0 - facing) * (1.0 - facing));
    return albedo * 0.8 * (sunlight * sunShare + lit.indirect.diffuse) + tint * (sheen * facing + through);
}

// Many textures have grey teeth and a black throat, with the shade painted in. These become ivory and a dark red.
vec3 mouthAlbedo(vec3 albedo) {
    float isGrey = smoothstep(0.45, 0.7, albedo.g / max(albedo.r, 1e-3));
    vec3 tooth = vec3(0.7, 0.63, 0.52) * min(0.08 + 2.2 * albedo.g, 1.0);
    return mix(vec3(0.09, 0.012, 0.012), mix(albedo, tooth, isGrey), smoothstep(0.004, 0.025, albedo.r));
}

// lightTissue takes the light that this position would have as cloth.
vec3 lightTissue(vec3 light, vec3 albedo, Surface surface, Lit lit) {
    float skin = tissue.x * skinLikeness(albedo);
    if (skin + tissue.y + tissue.z + tissue.w < 0.01) {
        return light;
    }
    lit.sunny = softSunlit(surface.faceNormal, lit.sunny);
    if (skin > 0.0) {
        light = mix(light, lightSkin(albedo, surface, lit), skin);
    }
    if (tissue.y > 0.5) {
        light = lightEye(albedo, surface, lit);
    }
    if (tissue.z > 0.5) {
        light = lightHair(albedo, surface, lit);
    }
    // The light in a mouth has come off the lips, and is warm. What faces aside lies deeper, where no lamp behind the head can reach.
    float inFront = smoothstep(0.4, 0.9, dot(surface.faceNormal, lit.toEye));
    vec3 inMouth = lit.indirect.diffuse * (0.1 + 0.9 * inFront) + sunlight * sqrt(lit.sunny) * (0.45 + 0.3 * inFront);
    inMouth = mix(inMouth, vec3(inMouth.r), 0.7);
    return mix(light, mouthAlbedo(albedo) * vec3(0.88, 0.82, 0.76) * inMouth, tissue.w);
}

vec3 lightFigure(vec3 albedo, Surface surface) {
    vec3 n = surface.shadingNormal;
#if FINE
    // What shares the skin's material but not its colour is mostly painted hair, which has no gloss.
    surface.roughness = max(surface.roughness, 0.9 * tissue.x * (1.0 - skinLikeness(albedo)));
#endif
    Lit lit = Lit(normalize(eye - position), sunlit(surface.faceNormal), indirectLightOnSmallFace(n, surface.roughness));
    float sunShare = sunOnFigure(n) * lit.sunny;
    float edge = edgeOf(n, lit.toEye);
    lit.indirect.diffuse += fillOn(n, lit.toEye);
    vec3 light = shade(albedo, n, surface.roughness, surface.metal, sunShare, lit.indirect);
    float rim = 1.0;
#if WITH_FACE && !DIRECT
    // The fibres that stand up from cloth catch any light at a grazing angle.
    light += (lit.indirect.diffuse + sunlight * sunShare) * (0.5 * albedo + 0.03 * surface.tone) * (edge * edge * edge * weaving);
#endif
#if WITH_FACE
    light = lightTissue(light, albedo, surface, lit);
#elif !DIRECT
    // As cloth, dark hair would turn grey with distance.
    if (tissue.z > 0.5) {
        light = lightHair(albedo, surface, lit);
    }
#endif
#if WITH_FACE || !DIRECT
    // The sky does not reach the folds of a face as it does the edge of a coat.
    rim *= max(1.0 - dot(tissue, vec4(0.6, 1.0, 0.0, 1.0)), 0.0);
#endif
    light += rimOn(n, lit.toEye) * (rimByAlbedo * albedo + rimOfAnyDye) * rim;
    return light + surface.glow;
}

void main() {
    vec4 albedo = readAlbedo();
    float coverage = coverageOf(albedo.a);
#if !DEPTH_ONLY
    Surface surface = readSurface();
#endif
    // Derivatives and mipmapped reads are undefined once a neighbouring pixel is discarded, so they all come before this.
    if (coverage < 0.1) {
        discard;
    }
#if NORMALS
    pixel = vec4(stored(lightShownAs(surface.shadingNormal * 0.5 + 0.5)), coverage);
#elif !DEPTH_ONLY
    // One that is washed with a colour is a token on a map, and keeps that colour in fog.
    vec4 between = FINE == 1 ? airHere() : air;
    between.a = mix(between.a, 1.0, wash.a);
#if LIT_AT_VERTICES && !WITH_FACE
    vec3 light = albedo.rgb * lightByAlbedo + lightOfAnyDye;
#else
    vec3 light = lightFigure(albedo.rgb * surface.tone, surface);
#endif
    pixel = vec4(seenThrough(between, light).rgb, coverage);
#endif
}

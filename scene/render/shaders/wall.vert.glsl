// Leaves a wall where it is, and chooses its design. openings.glsl describes the outputs.
flat out vec2 baySize;
flat out vec4 upperShape;
flat out vec4 groundShape;
flat out vec4 doorShape;
flat out vec4 traits;
flat out vec4 trim;
flat out vec4 shutters;
out vec3 uplight;
// A pixel reads this more cheaply than the block that it comes from.
flat out vec3 skyInPanes;

const vec4 noShape = vec4(0.0);

vec2 baySizeOf(WallPaint paint) {
    if (isTownHouse(paint)) {
        return vec2(2.9, 3.7);
    }
    if (paint.facade == naveFacade) {
        return vec2(5.5, 13.0);
    }
    return paint.facade == towerFacade ? vec2(5.0, 7.0) : vec2(3.0);
}

vec4 windowOf(WallPaint paint, bool hasShutters) {
    if (paint.facade == villaFacade) {
        return vec4(hasShutters ? 0.56 : 0.66 + 0.3 * traits.y, 0.72, 1.7, 0.0);
    }
    if (paint.facade == townFacade) {
        return vec4(0.5 + 0.1 * traits.y, 0.92, 1.8, traits.z > 0.85 ? 0.2 : 0.0);
    }
    if (paint.facade == rivieraFacade) {
        return vec4(0.52, 1.22, 1.62, 0.0);
    }
    if (paint.facade == slabFacade) {
        return vec4(1.0, 0.7, 1.72, 0.0);
    }
    if (paint.facade == terraceFacade) {
        return vec4(1.3, 0.88, 1.8, 0.0);
    }
    if (paint.facade == naveFacade) {
        return vec4(1.05, 3.7, 7.4, 1.6);
    }
    if (paint.facade == towerFacade) {
        return vec4(0.6, 1.5, 3.6, 0.9);
    }
    return paint.facade == atticFacade ? vec4(0.45, 0.5, 0.85, traits.z > 0.6 ? 0.3 : 0.0) : noShape;
}

const vec4 garageDoor = vec4(1.2, 1.15, 1.15, 0.0);

vec4 groundFloorOf(WallPaint paint) {
    float scale = baySize.y / 3.7;
    if (hasShopWindows(paint)) {
        return vec4(1.08, vec3(1.1, 1.62, traits.z > 0.55 ? 0.6 : 0.0) * scale);
    }
    if (hasArcade(paint)) {
        return vec4(1.1, 1.6, 1.6, 1.1);
    }
    if (paint.groundFloor == garageFloor) {
        return garageDoor;
    }
    if (paint.facade == garageFacade) {
        return vec4(0.45, 0.22, 2.0, 0.0);
    }
    return isTownHouse(paint) ? vec4(0.55, 0.82, 2.0, traits.z > 0.5 ? 0.45 : 0.0) : upperShape;
}

vec4 doorOf(WallPaint paint) {
    if (paint.facade == garageFacade) {
        return garageDoor;
    }
    if (isTownHouse(paint)) {
        return vec4(0.88, 1.5, 1.5, traits.z > 0.25 ? 0.8 : 0.0);
    }
    return vec4(paint.facade == villaFacade ? 0.55 : 0.85, 1.17, 1.17, 0.0);
}

// trimOf is mostly paler than the wall. On a pale wall it may be a deeper tone of it, and on stone it is the stone.
vec3 trimOf(WallPaint paint) {
    if (isMonument(paint) || paint.facade == slabFacade) {
        return color.rgb * 1.1;
    }
    bool isDeeper = color.b > 0.36 && traits.w > 0.4;
    return isDeeper ? color.rgb * vec3(0.72, 0.52, 0.36) : vec3(0.66, 0.62, 0.53);
}

vec3 woodworkOf(float trait) {
    if (trait < 0.4) {
        return vec3(0.035, 0.1, 0.06);
    }
    return trait < 0.75 ? vec3(0.13, 0.05, 0.025) : vec3(0.1, 0.17, 0.2);
}

// uplightOf is strong on a monument, and more so on some sides than on others. A town house has only what its street throws back.
vec3 uplightOf(WallPaint paint) {
    float flood = 0.3 * (0.72 + dot(normal, vec3(0.24, 0.0, 0.18)));
    // From afar it has to hold its own against the haze.
    flood *= 1.0 + 0.8 * smoothstep(150.0, 700.0, distance(position, eye));
    float bounce = isTownHouse(paint) || paint.facade == terraceFacade || paint.facade == atticFacade ? 0.04 : 0.0;
    float strength = paint.floodlit > 0.0 ? flood * max(1.0 - height * 0.009, 0.4) : bounce * max(1.0 - height * 0.035, 0.15);
    return vec3(1.0, 0.5, 0.15) * lampBrightness * strength;
}

#if PACKED_DESIGN
// quick_wall.frag.glsl unpacks it.
flat out uvec4 design;

uint packBytes(vec4 bytes) {
    uvec4 shifted = uvec4(ivec4(bytes + 0.5)) << uvec4(0u, 8u, 16u, 24u);
    return shifted.x | shifted.y | shifted.z | shifted.w;
}

// lightAndPack leaves what the eye sees of the wall in color, and of a dark window in air.
void lightAndPack(WallPaint paint) {
    vec3 sun = sunlight * (sunFacing(normal) * sunOnFarForm());
    vec3 light = sun + ambient(normal) * opennessFromAfar() + uplight * poolsOn(paint);
    float ofWindows = windowsThroughHaze() * air.a;
    vec3 veil = air.rgb * (1.0 - air.a);
    color.rgb = veil + byNightEyes(color.rgb * light) * air.a;
    air.rgb = veil + byNightEyes(light * 0.05) * ofWindows;
    design.x = packBytes(detail);
    design.y = packBytes(upperShape * shapeSteps);
    design.z = packBytes(groundShape * shapeSteps);
    design.w = packBytes(vec4(baySize * baySteps, 255.0 * ofWindows, 0.0));
}
#endif

void main() {
    placeVertex(inPosition);
    WallPaint paint = wallPaint();
    traits = traitsOf(paint);
    bool hasShutters = paint.facade == rivieraFacade || paint.facade == villaFacade && traits.x < 0.33;
    uplight = uplightOf(paint);
    skyInPanes = horizon * 4.0;
    if (paint.floodlit > 0.0) {
        air.a = max(air.a, skylineClearness());
    }
    baySize = baySizeOf(paint);
    upperShape = windowOf(paint, hasShutters);
    groundShape = groundFloorOf(paint);
    doorShape = doorOf(paint);
    bool hasSurrounds = isTownHouse(paint) || paint.facade == villaFacade || paint.facade == atticFacade;
    trim = vec4(trimOf(paint), hasSurrounds ? 1.0 : 0.0);
    shutters = vec4(woodworkOf(traits.w), hasShutters ? 1.0 : 0.0);
#if PACKED_DESIGN
    lightAndPack(paint);
#endif
}

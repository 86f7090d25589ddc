// A wall, with its windows and its door painted on. U counts bays and V counts storeys. DISTANT makes each window a plain patch.

// Sizes within a bay are in metres, as if every bay and storey were this large.
const float baySide = 3.0;

// Opening is the window or door of the bay that this pixel lies in.
struct Opening {
    vec2 offset;   // from its middle to this pixel
    vec2 halfSize; // negative if the bay has none
    bool isDoor;
    bool isLit;
    float variety; // random, from 0 to 1
};

// blur is the size of this pixel on the wall.
vec2 blur;

// inBox is 1 inside a box about the origin and 0 outside, with an edge of some softness.
float inBox(vec2 p, vec2 halfSize, vec2 softness) {
    vec2 inside = clamp((halfSize - abs(p)) / softness + 0.5, 0.0, 1.0);
    return inside.x * inside.y;
}

bool isWindowless(WallPaint paint) {
    return paint.facade == blindFacade || paint.facade == garageFacade;
}

vec2 windowHalfSize(WallPaint paint) {
    if (paint.facade == slabFacade) {
        return vec2(1.0, 0.68);
    }
    return paint.facade == townFacade ? vec2(0.56, 0.88) : vec2(0.66, 0.68);
}

Opening findOpening(WallPaint paint) {
    vec2 bay = floor(uv);
    bool onGroundFloor = bay.y == 0.0;
    bool hasShops = paint.facade == townFacade && fract(paint.seed * 0.29) < 0.7;
    float darkness = hash(bay + paint.seed * vec2(7.0, 3.0));

    Opening opening;
    opening.offset = (uv - bay - vec2(0.5, 0.58)) * baySide;
    opening.halfSize = windowHalfSize(paint);
    opening.isDoor = onGroundFloor && bay.x + 1.0 == paint.doorBay;
    opening.variety = fract(darkness * 37.0);
    if (opening.isDoor) {
        opening.offset.y += 0.6;
        opening.halfSize = vec2(paint.facade == garageFacade ? 1.2 : 0.55, 1.12);
    } else if (onGroundFloor && hasShops) {
        opening.offset.y += 0.25;
        opening.halfSize = vec2(1.15, 0.95);
        // A shop is more often lit.
        darkness *= 0.45;
    } else if (isWindowless(paint) || bay.y < 0.0 || (paint.facade == villaFacade && opening.variety > 0.88)) {
        opening.halfSize = vec2(-9.0);
    }
    opening.isLit = darkness < litWindowShare;
    return opening;
}

// inPlinth is 1 in the dark band at the foot of a wall, and in all that is below the ground floor.
float inPlinth() {
    return clamp(max(0.55 - height, -0.02 - uv.y * baySide) / blur.y + 0.5, 0.0, 1.0);
}

#if DISTANT

vec3 lightWall(WallPaint paint, Opening opening) {
    float openness = min(0.7 + height * 0.06, 1.0);
    vec3 light = sunlight * sunFacing(normal) * sunlit(normal) + ambient(normal) * openness;
    vec3 wall = color.rgb * light * (1.0 - 0.5 * inPlinth());
    vec3 glass = opening.isLit && !opening.isDoor ? vec3(2.0, 0.85, 0.22) * (0.5 + opening.variety) : light * 0.05;
    return mix(wall, glass, inBox(opening.offset, opening.halfSize, blur) * 0.9);
}

#else

// withTrim adds the joints between a slab's panels, or else a painted surround and, on some houses, a course between storeys.
vec3 withTrim(vec3 albedo, WallPaint paint, Opening opening) {
    if (paint.facade == slabFacade) {
        float inPanel = inBox(fract(uv) * baySide - 1.5, vec2(1.475), blur * 0.5 + 0.01);
        return albedo * (0.72 + 0.28 * inPanel);
    }
    float course = 0.0;
    if (!isWindowless(paint) && !opening.isDoor) {
        float hasCourse = step(0.4, fract(paint.seed * 0.37));
        course = inBox(vec2(0.0, opening.offset.y - 1.2), vec2(1.0, 0.06), blur) * hasCourse;
    }
    float surround = inBox(opening.offset, opening.halfSize + 0.13, blur);
    return mix(albedo, vec3(0.62, 0.59, 0.53), 0.7 * max(surround, course));
}

// withSill adds a window's sill, and the shadow under it.
vec3 withSill(vec3 albedo, Opening opening) {
    float sill = 0.0;
    float shadow = 0.0;
    if (!opening.isDoor) {
        vec2 halfSize = opening.halfSize;
        sill = inBox(opening.offset + vec2(0.0, halfSize.y + 0.04), vec2(halfSize.x + 0.16, 0.04), blur);
        shadow = inBox(opening.offset + vec2(0.0, halfSize.y + 0.13), vec2(halfSize.x + 0.14, 0.05), blur + 0.04);
    }
    return mix(albedo * (1.0 - 0.55 * shadow), vec3(0.4), sill);
}

vec3 wallAlbedo(WallPaint paint, Opening opening) {
    vec3 albedo = color.rgb * readMaterial().tint;
#if FINE
    float rainStreaks = texture(clouds, materialUV.xy * vec2(0.22, 0.035)).g;
    albedo *= 0.72 + 0.5 * rainStreaks;
#endif
    albedo = mix(albedo, vec3(0.16, 0.15, 0.14) + albedo * 0.1, inPlinth());
    return withSill(withTrim(albedo, paint, opening), opening);
}

// behindGlass is what a window shows at a point from -1 to 1 across it: lamplight between curtains, or the sky's reflection.
vec3 behindGlass(vec2 p, Opening opening, vec3 ray) {
    float variety = opening.variety;
    float curtain = smoothstep(0.0, 0.04, abs(p.x) - 0.35 - 0.9 * variety);
    float throughPleats = 1.0 - curtain * (0.5 + 0.25 * abs(fract(p.x * 7.0) - 0.5));
    vec3 bulb = mix(vec3(1.9, 0.62, 0.11), vec3(1.8, 0.95, 0.3), fract(variety * 7.0));
    float wattage = 0.45 + 0.9 * fract(variety * 13.0);
    vec3 lit = bulb * wattage * throughPleats * (0.85 + 0.45 * p.y);

    vec3 mirrorRay = reflect(ray, normal) * vec3(1.0, 0.0, 1.0) + vec3(0.0, 0.2 + 0.12 * p.y, 0.0);
    vec3 dark = skyColor(mirrorRay) * (0.07 + 0.08 * variety) + ambient(normal) * 0.1 * curtain;
    return opening.isLit ? lit : dark;
}

// Joinery is what fills an opening, at one point.
struct Joinery {
    vec3 albedo;
    float glass; // 1 in a pane
};

// joineryAt takes an offset from the opening's middle. A window and a house's door each have two leaves.
Joinery joineryAt(vec2 p, WallPaint paint, Opening opening) {
    vec2 halfSize = opening.halfSize;
    vec2 inLeaf = vec2(abs(p.x) + 0.015 - halfSize.x * 0.5, p.y);
    if (opening.isDoor && paint.facade == garageFacade) {
        float groove = inBox(vec2(0.0, fract(p.y * 2.5) - 0.5), vec2(1.0, 0.04), blur * 2.5);
        return Joinery(vec3(0.17, 0.18, 0.18) * (1.0 - 0.4 * groove), 0.0);
    }
    if (opening.isDoor) {
        float lowerPanel = inBox(inLeaf + vec2(0.0, 0.5), vec2(0.16, 0.4), blur);
        float upperPane = inBox(inLeaf - vec2(0.0, 0.5), vec2(0.16, 0.4), blur);
        return Joinery(vec3(0.1, 0.045, 0.022) * (1.0 - 0.35 * lowerPanel), upperPane);
    }
    float pane = inBox(inLeaf, vec2(halfSize.x * 0.5 - 0.05, halfSize.y - 0.06), blur);
    float transom = inBox(vec2(0.0, p.y - halfSize.y * 0.4), vec2(1.0, 0.028), blur);
    pane *= paint.facade == slabFacade ? 1.0 : 1.0 - transom;
    bool isBrown = fract(paint.seed * 0.13) < 0.3;
    return Joinery(isBrown ? vec3(0.1, 0.05, 0.025) : vec3(0.62), pane);
}

// shiftThroughRecess is how far along the wall a ray moves between the wall's face and the joinery, which stands back in it.
vec2 shiftThroughRecess(vec3 ray, float facing) {
    const float recess = 0.17;
    vec3 across = vec3(normal.z, 0.0, -normal.x);
    return vec2(dot(ray, across), ray.y) * recess / facing;
}

// lightOpening shows the joinery, or the reveal: the side of the recess, which a lit room shines on.
vec3 lightOpening(WallPaint paint, Opening opening, vec3 albedo, float sunny, vec3 indirect) {
    vec3 ray = normalize(position - eye);
    vec2 onJoinery = opening.offset + shiftThroughRecess(ray, max(-dot(ray, normal), 0.12));
    vec2 sunEntry = onJoinery + shiftThroughRecess(toSun, max(sunFacing(normal), 0.05));
    float sunGetsIn = inBox(sunEntry, opening.halfSize, blur + 0.03);
    vec3 light = sunlight * sunFacing(normal) * sunny * sunGetsIn + indirect * 0.8;

    Joinery joinery = joineryAt(onJoinery, paint, opening);
    vec3 room = behindGlass(onJoinery / opening.halfSize, opening, ray);
    vec3 filling = mix(joinery.albedo * light, room, joinery.glass);
    vec3 fromRoom = opening.isLit && !opening.isDoor ? room * 0.5 : vec3(0.0);
    vec3 reveal = albedo * (indirect * 0.55 + fromRoom);
    return mix(reveal, filling, inBox(onJoinery, opening.halfSize, blur));
}

vec3 lightWall(WallPaint paint, Opening opening) {
    float sunny = sunlit(normal);
    vec3 indirect = indirectLight(normal, 1.0).diffuse;
    vec3 albedo = wallAlbedo(paint, opening);
    vec3 wall = albedo * (sunlight * sunFacing(bumped(normal, acrossFace(normal))) * sunny + indirect);
    vec3 inside = lightOpening(paint, opening, albedo, sunny, indirect);
    return mix(wall, inside, inBox(opening.offset, opening.halfSize, blur));
}

#endif

void main() {
    blur = (fwidth(uv) + 1e-4) * baySide;
    WallPaint paint = wallPaint();
    pixel = finish(lightWall(paint, findOpening(paint)));
}

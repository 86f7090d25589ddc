// What is seen behind glass. The ray goes on into an imagined room, where X runs across, Y up from the floor and Z away from the wall.

// traitOf returns one of many numbers from 0 to 1 that belong to an opening.
float traitOf(Opening opening, float which) {
    return fract(opening.variety * which);
}

vec3 clothOf(float trait) {
    if (trait < 0.5) {
        return mix(vec3(0.9, 0.78, 0.55), vec3(0.85, 0.5, 0.16), trait * 2.0);
    }
    return trait < 0.68 ? vec3(0.6, 0.13, 0.09) : trait < 0.86 ? vec3(0.3, 0.48, 0.26) : vec3(0.34, 0.46, 0.62);
}

// withShelves stands things of many heights and colours in rows.
vec3 withShelves(vec3 behind, vec2 p, vec2 thingSize, float variety, vec2 sharp) {
    vec2 place = p / thingSize;
    vec2 thrown = throwFor(floor(place) + 64.0, variety * 255.0);
    float halfHeight = 0.2 + 0.2 * thrown.x;
    float thing = inSoftBox((fract(place) - vec2(0.5, halfHeight + 0.06)), vec2(0.28 + 0.18 * thrown.x, halfHeight), sharp * thingSize);
    float clearness = clamp(thingSize.x * sharp.x - 1.0, 0.0, 1.0);
    vec3 things = mix(behind, clothOf(fract(traits.z + thrown.y * 0.45)) * (0.1 + 0.9 * thrown.y), thing);
    things = mix(mix(behind, vec3(0.42, 0.3, 0.18), 0.45), things, clearness);
    return mix(things, vec3(0.08, 0.04, 0.02), inStripes(p.y, thingSize.y, 0.025, sharp.y));
}

// furnishedWall has wallpaper, a picture, and a bookcase or a dark doorway.
vec3 furnishedWall(vec2 p, Opening opening, float wallTrait, vec2 sharp) {
    vec3 paper = mix(vec3(0.85, 0.8, 0.68), clothOf(traitOf(opening, 29.0)), 0.25 + 0.6 * traitOf(opening, 41.0));
    paper *= 1.0 - 0.25 * step(0.6, traitOf(opening, 53.0)) * inStripes(p.x, 0.24, 0.05, sharp.x);
    float side = wallTrait < 0.5 ? 1.0 : -1.0;
    vec2 onPicture = p - vec2(0.55 * side, 1.85);
    vec2 pictureSize = vec2(0.22 + 0.25 * wallTrait, 0.3);
    paper = mix(paper, vec3(0.1, 0.05, 0.02), inSoftBox(onPicture, pictureSize + 0.05, sharp));
    paper = mix(paper, clothOf(fract(wallTrait * 5.0)) * (0.45 + onPicture.y), inSoftBox(onPicture, pictureSize, sharp));

    vec2 onCase = p - vec2(-0.85 * side, 1.1);
    bool hasBooks = fract(wallTrait * 3.0) < 0.6;
    vec3 inside = hasBooks ? withShelves(vec3(0.06, 0.03, 0.02), p, vec2(0.09, 0.36), opening.variety, sharp) : vec3(0.06, 0.04, 0.04);
    paper = mix(paper, hasBooks ? vec3(0.2, 0.09, 0.035) : vec3(0.9), inSoftBox(onCase, vec2(0.55, 1.15), sharp));
    return mix(paper, inside, inSoftBox(onCase, vec2(0.47, 1.07), sharp));
}

// innWall is panelled below, with a row of pictures above.
vec3 innWall(vec2 p, Opening opening, vec2 sharp) {
    vec3 plaster = mix(vec3(0.9, 0.8, 0.6), clothOf(traits.y), 0.2);
    float pictures = inStripes(p.x + opening.variety, 0.85, 0.2, sharp.x) * inBand(p.y - 2.05, 0.24, sharp.y);
    vec3 panels = vec3(0.3, 0.19, 0.08) * (1.0 - 0.5 * inStripes(p.x, 0.45, 0.02, sharp.x));
    return mix(mix(plaster, vec3(0.16, 0.11, 0.06), pictures), panels, inBand(p.y, 1.25, sharp.y));
}

// inTableSetting is 1 on a table with a bottle on it, and on the backs of its two chairs.
float inTableSetting(vec2 p, vec2 sharp) {
    float table = max(inSoftBox(p - vec2(0.0, 0.92), vec2(0.42, 0.03), sharp), inSoftBox(p - vec2(0.0, 0.45), vec2(0.04, 0.45), sharp));
    float bottle = inSoftBox(p - vec2(0.1, 1.1), vec2(p.y > 1.15 ? 0.015 : 0.04, 0.16), sharp);
    vec2 onChair = vec2(abs(p.x) - 0.68, p.y - 0.65);
    float chair = inArch(onChair, vec2(0.19, 0.6), 0.19, 0.0) - inArch(onChair - vec2(0.0, 0.28), vec2(0.15, 0.28), 0.15, 0.0);
    return max(max(table, bottle), chair);
}

// roomAt is the brightness of a lit room, about 1 on average. The ray slides sideways by so much in each metre of depth.
vec3 roomAt(vec2 entry, vec2 slide, Opening opening) {
    vec2 sharp = sharpness * 0.6;
    float halfWidth = opening.isShop ? 2.4 : 1.75;
    float ceiling = baySize.y - 0.25;
    float depth = 2.8 + 1.4 * traitOf(opening, 17.0);
    vec2 bound = vec2(slide.x > 0.0 ? halfWidth : -halfWidth, slide.y > 0.0 ? ceiling : 0.0);
    vec2 reach = abs(bound - entry) / max(abs(slide), 1e-4);
    float toWall = min(reach.x, depth);
    float z = min(toWall, reach.y);
    vec3 hit = vec3(entry + slide * z, z);

    bool isBack = depth < reach.x;
    vec2 onWall = vec2(isBack ? hit.x : hit.z - 1.7, hit.y);
    vec3 wall;
    if (opening.isInn) {
        wall = innWall(onWall, opening, sharp);
    } else if (opening.isShop) {
        vec3 lining = mix(vec3(0.8), clothOf(traits.y), 0.5);
        vec3 shelves = withShelves(lining * 0.3, onWall, vec2(0.14 + 0.2 * traits.x, 0.44), opening.variety, sharp);
        wall = mix(lining, shelves, inBand(hit.y - 1.3, 1.33, sharp.y) * inStripes(onWall.x, 1.5, 0.62, sharp.x));
    } else {
        wall = furnishedWall(onWall, opening, traitOf(opening, isBack ? 61.0 : 71.0), sharp) * (isBack ? 1.0 : 0.8);
    }
    vec3 level = slide.y > 0.0 ? vec3(0.8, 0.76, 0.68) : vec3(0.32, 0.17, 0.07);
    vec3 albedo = mix(wall, level, clamp((toWall - reach.y) * abs(slide.y) * sharp.y + 0.5, 0.0, 1.0));

    bool hangs = opening.isShop || traitOf(opening, 23.0) < 0.7;
    vec3 lamp = vec3((traitOf(opening, 31.0) - 0.5) * (hangs ? 1.0 : 2.2), hangs ? ceiling - 0.7 : 1.6, 1.1 + traitOf(opening, 37.0));
    vec3 toLamp = lamp - hit;
    vec3 room = albedo * (0.14 + 2.6 / (1.0 + dot(toLamp, toLamp) * 0.8));
    if (opening.isInn) {
        room *= 1.0 - 0.94 * inTableSetting(entry + slide * 0.7, sharp);
    }
    if (showsTelevision(opening) || lamp.z > z) {
        return room;
    }
    vec2 onShade = entry + slide * lamp.z - lamp.xy;
    room *= 1.0 - 0.85 * inSoftBox(onShade - vec2(0.0, hangs ? 0.8 : -0.8), vec2(0.012, 0.8), sharp);
    return mix(room, vec3(5.0, 5.5, 6.0), inSoftBox(onShade, vec2(max(0.17 - onShade.y * 0.6, 0.0), 0.11), sharp));
}

// arcadeAt is a vaulted walk that runs on past its bay, with a lamp in each vault and shop windows at the back.
vec3 arcadeAt(vec2 entry, vec2 slide) {
    const float depth = 2.8;
    vec2 sharp = sharpness * 0.6;
    float toLevel = abs((slide.y > 0.0 ? 3.4 : 0.0) - entry.y) / max(abs(slide.y), 1e-4);
    float z = min(depth, toLevel);
    vec2 hit = entry + slide * z;
    hit.x = (fract(hit.x / baySize.x + 0.5) - 0.5) * baySize.x;
    vec3 toLamp = vec3(0.0, 2.7, 1.3) - vec3(hit, z);
    float light = 0.06 + 1.3 / (1.0 + dot(toLamp, toLamp) * 1.2);
    bool isFloor = toLevel < depth && slide.y < 0.0;
    vec3 walk = (isFloor ? vec3(0.7) : vec3(0.85, 0.8, 0.7)) * light;
    vec2 onWindow = hit - vec2(0.0, 1.55);
    vec3 goods = withShelves(vec3(1.3), hit, vec2(0.22, 0.55), traits.x, sharp);
    walk = mix(walk, vec3(0.03), inSoftBox(onWindow, vec2(0.88, 0.95), sharp));
    return mix(walk, goods, inSoftBox(vec2(abs(onWindow.x) - 0.41, onWindow.y), vec2(0.38, 0.86), sharp));
}

// stainedGlassAt has panes of many colours, which blend from afar.
vec3 stainedGlassAt(vec2 p, Opening opening) {
    vec2 thrown = throwFor(floor(p * vec2(3.0, 2.0)) + 64.0, opening.variety * 255.0);
    return mix(vec3(0.5, 0.42, 0.4), clothOf(thrown.x) * vec3(1.0, 1.3, 2.4) * thrown.y * 1.6, clamp(sharpness.x * 0.2 - 0.5, 0.0, 1.0));
}

// hangingsAt is what stands just behind a window: nets, curtains, a blind or a plant. Its alpha is how much it covers.
vec4 hangingsAt(vec2 p, Opening opening) {
    vec2 halfSize = opening.shape.halfSize;
    vec2 share = p / halfSize;
    float pleats = 1.0 - 0.3 * clamp(sharpness.x * 0.04 - 0.6, 0.0, 1.0) * sin(p.x * 52.0 + 2.0 * sin(p.x * 13.0));

    float netTrait = traitOf(opening, 43.0);
    float netTop = netTrait < 0.25 ? 2.0 : netTrait < 0.5 ? -0.1 : -2.0;
    float net = 0.55 * clamp((netTop * halfSize.y - p.y) * sharpness.y, 0.0, 1.0);
    vec4 hangings = vec4(vec3(0.85) * pleats, 1.0) * net;

    float blindTrait = traitOf(opening, 47.0);
    float blindFoot = blindTrait < 0.16 ? blindTrait * 8.0 - 0.6 : 2.0;
    float blind = clamp((p.y - blindFoot * halfSize.y) * sharpness.y + 0.5, 0.0, 1.0);
    hangings = mix(hangings, vec4(vec3(0.8, 0.7, 0.5) * (1.0 - 0.5 * inStripes(p.y, 0.07, 0.01, sharpness.y)), 1.0), blind);

    float tiedBack = traitOf(opening, 59.0) < 0.5 ? 0.4 * smoothstep(-0.5, 1.1, share.y) : 0.15;
    float gap = 0.25 + 0.75 * traitOf(opening, 67.0) - tiedBack;
    float curtain = clamp((abs(p.x) - gap * halfSize.x) * sharpness.x + 0.5, 0.0, 1.0);
    hangings = mix(hangings, vec4(clothOf(traitOf(opening, 73.0)) * 0.62 * pleats, 1.0), curtain);

    if (traitOf(opening, 79.0) < 0.3) {
        vec2 onPlant = p - vec2(0.5 * halfSize.x * sign(traitOf(opening, 83.0) - 0.5), 0.24 - halfSize.y);
        float radius = 0.16 + 0.07 * sin(atan(onPlant.x, onPlant.y + 1e-4) * 9.0) * clamp(sharpness.x * 0.03 - 0.3, 0.0, 1.0);
        float leaves = clamp((radius - length(onPlant - vec2(0.0, 0.06))) * sharpness.x + 0.5, 0.0, 1.0);
        hangings = mix(hangings, vec4(0.03, 0.06, 0.02, 1.0), max(leaves, inBox(onPlant + vec2(0.0, 0.16), vec2(0.07, 0.09))));
    }
    return hangings;
}
